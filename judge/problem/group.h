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
/* Whether that content is one case, and no list. */
bool is_single_case(const json_t *content);
/* One case of such a list. A failure may leave part of it to free. */
bool case_read(json_t *raw, const Signature *signature, Case *entry, Error *error);
/* Only its name, its hints and its flags. */
bool case_read_labels(const json_t *raw, Case *entry, Error *error);
/* Waits for the right to replace a case file. It lasts until the descriptor is closed; -1 on
 * failure. */
int case_file_lock(const char *path, Error *error);
/* Puts the case's file and name before the message. */
bool fail_in_case(const Group *group, const Case *entry, Error *error);
void group_drop_cases(Group *group);
void group_free(Group *group);

/* Adds a group with the problem's limits, and takes over all that it holds. A name that is taken
 * gets a number. */
void problem_take_group(Problem *problem, const char *name, Group group);
/* The group with this name, or NULL. */
Group *problem_group(const Problem *problem, const char *name);
/* The group of the user's kept cases, which comes last; or NULL. */
Group *problem_kept_group(const Problem *problem);
/* Recomputes the scope, and the groups' scores unless problem.json gives them. */
void problem_groups_changed(Problem *problem);
