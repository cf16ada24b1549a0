/* Short ways for the tests in this folder to ask judge/git. Paths are relative, and each question
 * gets a new reader. */
#pragma once

#include "git/git.h"
#include "tests/git/repository.h"

const char *absolute_path(const char *path);
/* Thirty lines that no other `word` shares, so that git takes a small edit for the same file. */
const char *long_text(const char *word);
void append_line(const char *path, const char *line);

/* "<author> <added> <changed>", perhaps with " edited"; "uncommitted", "shallow" or "no
 * repository"; or the error, as "error <status>: <message>". */
const char *history_from(GitReader *reader, const char *path);
const char *history_of(const char *path);
/* "changed", "same", or the error likewise. */
const char *change_from(GitReader *reader, const char *path, const char *ref);
const char *change_of(const char *path, const char *ref);

#define assert_history(path, expected) ck_assert_str_eq(history_of(path), expected)
#define assert_change(path, ref, expected) ck_assert_str_eq(change_of(path, ref), expected)
