/* Groups and their case files. */
#pragma once

#include "problem/problem.h"

#define EXAMPLES_GROUP "examples"

enum { FILE_FORMAT = 1 };

/* Refuses an object whose `format` is not one that this judge reads. */
bool format_check(const json_t *object, Error *error);
/* Whether an optional text is left out: missing, null or "". */
bool format_is_blank(const json_t *value);
/* Parses a file of at most `max_size` bytes. NULL on failure. */
json_t *format_read_file(const char *path, size_t max_size, Error *error);

/* "accuracy" for "accuracy.json" or "dir/accuracy.cases.json". The caller frees it. */
NEVER_NULL char *group_name_of_file(const char *path);
/* The site's word for a group, or else `name`. */
const char *group_korean_name(const char *name);
/* Reads the parsed content of a case file, which may hold no cases, into a group without any. */
bool group_read_cases(Group *group, json_t *content, const Signature *signature, Error *error);
void case_free(Case *entry);
void group_free(Group *group);

/* The group with this name, or NULL. */
Group *problem_group(const Problem *problem, const char *name);
/* Brings the scope, and scores that follow from the numbers of cases, in step with the groups. */
void problem_regroup(Problem *problem);
