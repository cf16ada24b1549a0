/* Groups and their case files, and what those files share with problem.json. */
#pragma once

#include "problem/problem.h"

#define EXAMPLES_GROUP "examples"
#define EFFICIENCY_GROUP "efficiency"

enum { FORMAT_VERSION = 1 };

/* Refuses an object whose `format` is not one that this judge reads. */
bool check_format_version(const json_t *object, Error *error);
/* Whether an optional text is left out: missing, null or "". */
bool is_left_out(const json_t *value);
/* Reads an optional true or false. */
bool read_flag(const json_t *object, const char *key, bool *flag, Error *error);

/* "accuracy" for "accuracy.json" or "dir/accuracy.cases.json". The caller frees it. */
NEVER_NULL char *group_name_of_file(const char *path);
/* The site's Korean name for a group, such as 정확성 for accuracy, or else `name`. */
const char *group_korean_name(const char *name);
/* Fills an empty group from the parsed content of a case file, whose list may be empty. */
bool group_read_cases(Group *group, json_t *content, const Signature *signature, Error *error);
void case_free(Case *entry);
void group_free(Group *group);

/* The group with this name, or NULL. */
Group *problem_group(const Problem *problem, const char *name);
/* Recomputes the scope, and the groups' scores unless problem.json gives them. */
void problem_groups_changed(Problem *problem);
