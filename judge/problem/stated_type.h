/* What the words of a Korean statement say about types: "문자열 s가 주어질 때", "개수를 return". */
#pragma once

#include "problem/type.h"

/* The scalar of the parameter with this name, or of the answer when `name` is NULL. SCALAR_INT
 * stands for any whole number. False when the statement does not say, or says two things. */
bool stated_scalar(const char *statement, const char *name, Scalar *scalar);
