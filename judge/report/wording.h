/* The words and numbers that every format shares, in the current locale. */
#pragma once

#include "report/report.h"

/* A short text that needs no freeing. It lasts to the end of the expression that made it, unless it
 * is assigned. */
typedef struct Label {
    char text[96];
} Label;

PRINTF_LIKE(1, 2) Label label_printf(const char *format, ...);
Label label_time(double ms);
Label label_memory(long kb);
/* With one decimal. A score just short of full is never rounded up to it. */
Label label_score(double score, double full_score);
Label label_limits(Limits limits);
/* The verdict with the score, or else with the cases passed and a * for examples only. */
Label label_result(const Result *result);
/* What label_result ends with when a pass rests on an assumed length. */
#define LENGTH_MARK "?"
/* "AC (accepted)", or words that claim less when less was checked. */
Label label_outcome(const Result *result);
/* What follows it: ": 3 of 4 passed", of the cases that count. Empty when that would say nothing.
 */
Label label_passed(const Result *result);

/* What kind of text it is. Each format chooses its own colour or weight for it. */
typedef enum Tone { TONE_PLAIN, TONE_GOOD, TONE_BAD, TONE_WARNING, TONE_QUIET, TONE_STRONG } Tone;

Tone wording_tone(Verdict verdict);
/* The same for a case, where a failed challenge that does not count is quiet. */
Tone wording_case_tone(const Result *result, const CaseResult *entry);
/* What follows a challenge's name; empty for another case. */
const char *wording_challenge_mark(const CaseResult *entry);
/* What a challenge is. */
const char *wording_challenges(void);
/* "wrong answer", "시간 초과". */
const char *wording_verdict(Verdict verdict);
/* The site's name for a group that it has, in Korean. */
const char *wording_group(const char *name);
/* The name in English and the title in Korean, unless the name is only an id. */
const char *wording_problem(const char *name, const char *title);
const char *wording_not_submitted(void);
/* Adds a line for each way in which the check was less than complete, such as only some cases run
 * or a length assumed. A line that is in the list already is not added again. */
void wording_caveats(const Result *result, List *lines);
/* The one of those that says when the solution's types replaced guessed ones. */
void wording_own_types(const Result *result, List *lines);
/* Adds the one of them that says how a source was read, unless that was as valid UTF-8. */
void wording_encoding(const char *path, const char *encoding, bool has_invalid_bytes, List *lines);
/* Adds the warning for a problem_has_loose_tolerance. */
void wording_loose_tolerance(double tolerance, List *lines);

/* Over the cases that count. */
typedef struct ResultUsage {
    double total_ms;
    const CaseResult *slowest; /* NULL when no case ran */
    long peak_kb;
} ResultUsage;

ResultUsage result_usage(const Result *result);
/* What the result's groups add up to. */
double full_score_of(const Result *result);
