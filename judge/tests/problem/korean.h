/* Checks that a message is wholly in Korean. */
#pragma once

#include "base/error.h"

/* Fails the test unless the text has Korean and no two English words in a row. What is in quotation
 * marks or backticks is left out, since that is code or the user's own text. */
void assert_korean(const char *text);
/* For one failure, produced once in each locale: both hold the same two texts, and the Korean one
 * passes assert_korean. */
void assert_bilingual(const Error *in_english, const Error *in_korean);
