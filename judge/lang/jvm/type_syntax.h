/* Reads a type as Java or Kotlin spells it. */
#pragma once

#include "lang/scan.h"
#include "problem/type.h"

/* The type that the tokens from `first` up to `end` name: `int a[]`, `List<Integer>` and `IntArray`
 * are all int[]. Other words, such as modifiers, are passed over. False when they name none. */
bool jvm_read_type(const Token *first, const Token *end, Type *type);
