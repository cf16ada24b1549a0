/* Completion for every shell. The scripts in scripts/completion know no command or option: they
 * run `judge __complete WORD...`, with the words after `judge` up to the cursor. It writes:
 *
 *   line 1    "files", "folders" or "none": the paths that the shell should offer as well
 *   line 2    what precedes the value in the last word, such as "--lang="; may be empty
 *   the rest  a candidate each, and after a tab its description, if it has one
 *
 * The shell picks the candidates that fit, by its own rules of matching. */
#pragma once

#include <stdio.h>

#define COMPLETE_COMMAND "__complete"

/* The last of `words` is the one being typed, and may be "". There is at least one. */
void complete_write(FILE *stream, char *const *words, size_t count);
