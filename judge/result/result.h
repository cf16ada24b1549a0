/* The result of judging one solution. A result owns all that it points to, so it outlives its
 * problem, and every report is a view of it. */
#pragma once

#include "problem/problem.h"
#include "result/reason.h"

typedef enum Verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_RE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_JE,
    VERDICT_SKIP,
} Verdict;

enum { VERDICT_COUNT = VERDICT_SKIP + 1 };

/* "AC", "WA" and so on. */
const char *verdict_code(Verdict verdict);
/* Ignores case. */
bool verdict_parse(const char *code, Verdict *verdict);
/* Neither AC nor SKIP. */
bool verdict_is_failure(Verdict verdict);
/* The exit status that a solution with this verdict calls for. */
Status verdict_status(Verdict verdict);

/* What only a failing case carries. Any pointer may be NULL. */
typedef struct Failure {
    json_t *input; /* an object keyed by parameter name */
    json_t *expected;
    json_t *actual; /* NULL when nothing came back or JSON cannot hold it; `reason` then says */
    /* For a stored case, the short forms of the long values above, which a recipe then lacks: see
     * short_form.h. */
    json_t *short_input; /* an object of them, by parameter */
    json_t *short_expected, *short_actual;
    json_t *show_command; /* a string: the command that writes a stored case out whole */
    json_t *reason;       /* see reason.h */
    json_t *hint;    /* see translation_to_json; a plain string from a result that kept only one */
    int signal;      /* that the solution died of by its own doing, or 0 */
    Buffer out, err; /* what it printed: any bytes, cut in the middle when long */
} Failure;

typedef struct CaseResult {
    char *name;
    size_t group;   /* an index into Result.groups */
    size_t dropped; /* as in Case, to show it under its usual number; not stored */
    Verdict verdict;
    bool challenge;
    bool illegal;
    bool unchecked; /* there is no expected answer, so AC means only that a value came back */
    bool warm;      /* it passed in a runtime that had served other cases: see engine/warm.h */
    double time_ms;
    double call_ms;
    long memory_kb;
    Failure *failure; /* NULL unless the verdict is a failure, or details were asked for */
} CaseResult;

typedef struct GroupResult {
    char *name;
    double score; /* earned, out of `full_score` */
    double full_score;
    size_t passed, total;
    bool kept;     /* the user's kept cases, which count for the verdict and not for the score */
    Limits limits; /* in this solution's language */
} GroupResult;

typedef struct Result {
    char *problem;
    char *title;
    char *solution; /* its path */
    char *language;
    char *user; /* NULL outside grade and history */
    Verdict verdict;
    Scope scope;
    bool has_score;
    double score;
    size_t passed, total; /* of all cases, challenges too */
    bool counts_challenges;
    Digest cases_fingerprint;
    List sandbox;
    bool length_assumed;
    bool types_differ;      /* the solution's own types were taken in place of guessed ones */
    char *encoding;         /* that the source was read in; NULL for UTF-8 */
    bool has_invalid_bytes; /* it fitted no encoding, and some of its bytes were replaced */
    char *compiler_output;  /* warnings, or the errors of a stored CE without a reason; or NULL */
    json_t *reason;         /* for a CE, or a JE that belongs to no case; otherwise NULL */
    GroupResult *groups;
    size_t group_count;
    CaseResult *cases; /* `total` of them; all SKIP after a failed build */
    size_t case_count;
} Result;

#define AUTO_RESULT AUTO(result_release) Result

/* A result with the problem's groups and cases, all SKIP. */
Result *result_new(const Problem *problem, const char *solution, const char *language);
/* Works out verdict, counts and scores from the cases. A CE or JE on the whole stays. */
void result_tally(Result *result);
/* Whether the user has kept the case. */
bool result_is_kept(const Result *result, const CaseResult *entry);
/* Whether the case has a say in the verdict and, unless it is kept, the score. */
bool result_counts_case(const Result *result, const CaseResult *entry);
/* Whether the case failed, and counts. */
bool result_fails_at(const Result *result, const CaseResult *entry);

typedef struct CaseCounts {
    size_t passed, failed, total;
} CaseCounts;

/* Of the cases that count, and of the challenges that do not. */
CaseCounts result_counted_cases(const Result *result);
CaseCounts result_uncounted_cases(const Result *result);
CaseCounts result_kept_cases(const Result *result);

/* The first case that failed and counts, or NULL. */
const CaseResult *result_first_failure(const Result *result);
/* Whether some case passed only on the assumption that its answer had the expected length. */
bool result_rests_on_length(const Result *result);
/* Whether some case had no expected answer. */
bool result_is_unchecked(const Result *result);
/* Whether it is an AC that may not be called one, for want of expected answers. An unchecked case
 * that the user has kept takes nothing from the checked ones beside it. */
bool result_only_ran(const Result *result);
/* Whether the first failure is on an input that is illegal, and that nobody gave an answer for. */
bool result_blames_input(const Result *result);
/* The exit status that the result calls for. */
Status result_status(const Result *result);
/* Whether it is a CE, or a JE that belongs to no case: then no case ran. */
bool result_is_unbuilt(const Result *result);
/* The reason for a result's JE, which need not be its first failure. May be NULL. */
const json_t *result_why_undecided(const Result *result);
/* Makes a new result the JE that an error stands for. */
void result_fail(Result *result, const Error *error);
/* "group/case". The caller frees it. */
NEVER_NULL char *case_path_of(const Result *result, const CaseResult *entry);
void result_free(Result *result);
void result_release(Result **result);
void failure_free(Failure *failure);
