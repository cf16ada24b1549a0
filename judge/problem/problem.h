/* A problem and its cases, in memory. Nothing changes it once the engine has prepared it. */
#pragma once

#include "base/hash.h"
#include "base/list.h"
#include "problem/case.h"
#include "problem/constraint.h"
#include "problem/second_solution.h"
#include "problem/tags.h"
#include "problem/value.h"

enum { MAX_MANIFEST_BYTES = 1 << 20, MAX_CASE_FILE_BYTES = 128 << 20, MAX_GROUPS = 256 };

/* In an override, 0 leaves that limit as it is. */
typedef struct Limits {
    long time_ms;
    long memory_mb;
    long output_kb;
} Limits;

typedef struct Group {
    char *name;
    char *path;    /* of its case file; NULL when the cases came from elsewhere */
    double score;  /* shared equally among its cases; a problem's groups add up to the full score */
    Limits limits; /* the problem's, with the group's own on top */
    json_t *time_factors; /* see limits.h */
    bool beyond_site;     /* the site has no tests like these */
    char *kept_key;       /* NULL unless these are the user's kept cases: see kept_store.h */
    Case *cases;
    size_t case_count;
} Group;

/* How much of a problem's cases a run covers. */
typedef enum Scope { SCOPE_FULL, SCOPE_EXAMPLES, SCOPE_PARTIAL } Scope;

/* Slow work on a problem's cases, whose results then stay in the cache. */
typedef struct CaseProgress {
    const char *problem;
    const char *group;   /* or the path of a large case file that is being read */
    const char *name;    /* of the case that is being made; NULL for such a file */
    size_t begun, total; /* of the cases to make */
} CaseProgress;

/* {0} is one thread, and no word of progress. */
typedef struct CaseMaking {
    int jobs;
    /* Calls may come from any thread, but never overlap. NULL says that the work is over. */
    void (*on_progress)(const CaseProgress *progress);
} CaseMaking;

typedef struct Problem {
    char *name;      /* the folder's */
    char *title;     /* the name when there is none */
    char *folder;    /* NULL for a problem that exists only in memory */
    char *url;       /* of the statement on the site, or NULL */
    char *statement; /* of a problem with no folder, or NULL */
    List aliases;
    Tags tags;
    bool lenient_detection; /* see CatalogEntry.cautious */
    Signature signature;
    bool types_inferred; /* guessed from example values, not declared anywhere */
    Constraints constraints;
    /* They were read from the statement, so they may leave gaps, and the examples may follow a rule
     * that no sentence states. problem.json says so by having `unread`, even an empty one. */
    bool constraints_from_statement;
    List unread;  /* sentences that may restrict the input, and that the constraints do not cover */
    json_t *view; /* see view.h; NULL when there is none */
    Comparison comparison;
    Limits limits;
    json_t *time_factors; /* see limits.h */
    /* Paths that can be opened as they are, or NULL. */
    char *reference, *validator, *generator, *checker, *solutions, *illegal_inputs;
    SecondSolution second;
    Group *groups;
    size_t group_count;
    bool scored; /* problem.json gives the groups' scores; otherwise all cases weigh the same */
    Scope scope; /* SCOPE_EXAMPLES from the start when the problem has nothing else */
    bool has_other_groups;            /* than the examples, to which it was narrowed */
    bool has_users_cases;             /* its own were dropped for those of --cases or --input */
    bool counts_challenges;           /* --challenge */
    const char *_Atomic command_name; /* NULL until problem_command_name has worked it out */
    CaseMaking making;
} Problem;

#define AUTO_PROBLEM AUTO(problem_release) Problem

/* Reads problem.json alone: the groups have no cases yet. NULL on failure. */
Problem *problem_open(const char *folder, Error *error);
/* Reads the case files, unless that is done. Recipes stay unmade: see engine_prepare. */
bool problem_load_cases(Problem *problem, Error *error);
/* A problem in memory, with the default limits and comparison, and no groups. */
Problem *problem_new(const char *name, const Signature *signature);
void problem_free(Problem *problem);
void problem_release(Problem **problem);

/* Adds a group from the parsed content of a case file; `origin` is for messages. */
bool problem_add_group(Problem *problem, const char *name, json_t *cases, const char *origin,
                       Error *error);
/* Adds a group from a case file anywhere, named after the file. */
bool problem_add_case_file(Problem *problem, const char *path, Error *error);
/* Drops every group and makes the scope partial, for --cases and --input. */
void problem_drop_groups(Problem *problem);
/* Each drops the other cases and narrows the scope. A name is "case", "group/case", "group/number"
 * or "group", and the group's may be in Korean. */
bool problem_keep_examples(Problem *problem, Error *error);
bool problem_keep_named(Problem *problem, const List *names, Error *error);
/* Applies to the problem and to every group. A time given here holds for every language. */
void problem_override_limits(Problem *problem, Limits override);

/* The path of a file that exists and, after following links, lies in the problem's folder.
 * Otherwise NULL, as bad input. The caller frees it. */
char *problem_file(const Problem *problem, const char *name, Error *error);
/* Its `url`, or else the site's page for its id, or NULL. The caller frees it. */
char *problem_url(const Problem *problem);
/* Whether it is one of the site's problems, going by its id or its `url`. */
bool problem_is_on_site(const Problem *problem);
/* The statement in the current locale, or else in the other. Appends nothing when there is none. */
bool problem_read_statement(const Problem *problem, Buffer *text, Error *error);

/* Calls CaseMaking.on_progress, if there is one. */
void problem_notify(const Problem *problem, const CaseProgress *progress);

size_t problem_case_count(const Problem *problem);
/* Whether the case has a say in the verdict and the score. */
bool problem_counts_case(const Problem *problem, const Case *entry);
/* Whether doubles are compared so loosely that a plainly wrong answer would pass. */
bool problem_has_loose_tolerance(const Problem *problem);
/* Changes whenever a verdict or score could: signature, cases, limits, comparison, checker. */
Digest problem_fingerprint(const Problem *problem);

/* A new object that can be pasted into a case file. It has a recipe only while that is unmade. An
 * input with no answer is marked "unchecked". */
json_t *case_to_json(const Case *entry, const Signature *signature);
/* The same for a case that is not prepared yet, whose answer the reference may still supply. */
json_t *case_as_read_to_json(const Case *entry, const Signature *signature);
/* Adds a case to a case file, which need not exist yet. The file is replaced atomically, under a
 * lock. A name that is taken gets a number; a case that is already there is not added again. */
bool case_file_append(const char *path, const Case *entry, const Signature *signature,
                      Error *error);
