/* What the languages share in reading and writing the declaration of `solution`. A set of words is
 * one string, with a space between them. */
#pragma once

#include "lang/language.h"
#include "lang/scan.h"

bool token_is_among(const Token *token, const char *words);
/* Finds the scalar type that the token names, given a set of words for each. */
bool token_read_scalar(const Token *token, const char *const words[SCALAR_COUNT], Scalar *scalar);

/* As signature_add. With a NULL `name`, the parameter is named for its position. */
bool declaration_add_parameter(Signature *signature, const Token *name, Type type);
/* Adds the parameter that lies from `first` up to `end`, and says how much of it was declared. */
typedef SignatureDetail ParameterReader(const Token *first, const Token *end, Signature *signature);
/* Reads the parameters from `first` up to `close`, and gives the least detail of any of them and of
 * the return type. It stops at one with a default, which is not the problem's. */
SignatureDetail declaration_read_parameters(const Token *first, const Token *close,
                                            bool has_return_type, ParameterReader *read,
                                            Signature *signature);

/* A parameter's name, with an underscore after one that is reserved. The caller frees it. */
char *declaration_name(const Parameter *parameter, const char *reserved_words);
/* Appends the parameters, with commas between them, each in a `pattern` like "{type} {name}".
 * `write_type` is NULL for a pattern without a type. */
void declaration_write_parameters(Buffer *out, const Signature *signature, const char *pattern,
                                  void (*write_type)(Buffer *out, Type type),
                                  const char *reserved_words);
