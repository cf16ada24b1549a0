#include "workflow/grade/cross_members.h"

#include "base/parallel.h"
#include "base/table.h"
#include "engine/engine.h"
#include "engine/guessed_types.h"
#include "import/statement_constraints.h"
#include "workflow/grade/cross_readme.h"
#include "workflow/grade/workers.h"

#include <ctype.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* NULL for a problem that only READMEs supply. */
static Problem *organisers_problem(const ProblemSet *set, const char *name) {
    for (size_t i = 0; i < set->catalog.count; i++)
        if (set->problems[i] && strcmp(set->problems[i]->name, name) == 0)
            return set->problems[i];
    return NULL;
}

static void collect(Entrants *entrants, const GradePlan *plan, Grades *grades, const char *name) {
    GradedFile *graded = grades->graded;
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (!submission_is_judged(submission))
            continue;
        if (graded->result->verdict == VERDICT_AC && strcmp(submission->problem->name, name) == 0)
            *ARRAY_PUSH(entrants->items, entrants->count) = (Entrant){submission, .graded = graded};
        graded++;
    }
}

static size_t count_people(const Entrants *entrants) {
    AUTO_JSON *people = json_object();
    for (size_t i = 0; i < entrants->count; i++)
        table_mark(people, entrants->items[i].submission->person);
    return json_object_size(people);
}

/* Leaves out blank lines and the spaces that end a line, which copying and pasting changes. */
static Digest digest_code(const Source *source) {
    Hash hash;
    hash_begin(&hash);
    for (const char *line = buffer_text(&source->text); *line;) {
        const char *end = strchrnul(line, '\n');
        size_t size = (size_t)(end - line);
        while (size > 0 && isspace((unsigned char)line[size - 1]))
            size--;
        if (size > 0)
            hash_add(&hash, line, size);
        line = *end ? end + 1 : end;
    }
    return hash_end(&hash);
}

/* One vote for a person, and one for a text. */
static void give_votes(Entrants *entrants) {
    AUTO_JSON *people = json_object();
    AUTO_JSON *texts = json_object();
    for (Entrant *entrant = entrants->items; entrant < entrants->items + entrants->count;
         entrant++) {
        if (entrant->role == ROLE_LEFT_OUT)
            continue;
        if (json_object_get(people, entrant->submission->person))
            entrant->role = ROLE_SECOND_FILE;
        else if (!table_mark(texts, digest_code(&entrant->source).hex))
            entrant->role = ROLE_COPY;
        else
            table_mark(people, entrant->submission->person);
    }
}

typedef struct EntrantBuilds {
    Entrants *entrants;
    Digest fingerprint; /* of their problem */
    Error *errors;      /* one for each; STATUS_OK unless the judge could not build it */
    atomic_size_t next;
} EntrantBuilds;

/* A file that was judged by another README has yet to pass the examples of the chosen one. */
static bool passes_examples(const EntrantBuilds *builds, const Entrant *entrant) {
    if (strcmp(entrant->graded->result->cases_fingerprint.hex, builds->fingerprint.hex) == 0)
        return program_compiled(entrant->program);
    AUTO_RESULT *result = engine_judge_program(builds->entrants->problem, entrant->program,
                                               &(JudgeOptions){.fail_fast = true, .warm = true});
    return result->verdict == VERDICT_AC;
}

static void build_some(void *context, int worker) {
    (void)worker;
    EntrantBuilds *builds = context;
    for (size_t i; (i = atomic_fetch_add(&builds->next, 1)) < builds->entrants->count;) {
        Entrant *entrant = &builds->entrants->items[i];
        Error error;
        if (workers_read_again(entrant->submission, &entrant->source, &error))
            entrant->program = guessed_types_build(builds->entrants->problem, &entrant->source,
                                                   BUILD_PLAIN, &error);
        if (entrant->program == NULL) {
            builds->errors[i] = error;
        } else if (!passes_examples(builds, entrant)) {
            program_release(&entrant->program);
            entrant->role = ROLE_LEFT_OUT;
        }
    }
}

/* A new reason for the first file that the judge could not build, or NULL. */
static json_t *build_all(Entrants *entrants, int jobs) {
    AUTO_FREE Error *errors = xcalloc(entrants->count, sizeof *errors);
    EntrantBuilds builds = {entrants, problem_fingerprint(entrants->problem), .errors = errors};
    parallel_run((int)MIN((size_t)jobs, entrants->count), build_some, &builds);
    for (size_t i = 0; i < entrants->count; i++)
        if (errors[i].status != STATUS_OK)
            return reason_of_error(&errors[i]);
    return NULL;
}

static void choose_readme(Entrants *entrants, GroupCheck *check) {
    AUTO_FREE const Submission **submissions = xcalloc(entrants->count, sizeof(const Submission *));
    for (size_t i = 0; i < entrants->count; i++)
        submissions[i] = entrants->items[i].submission;
    size_t chosen = cross_readme_choose(submissions, entrants->count);
    entrants->problem = submissions[chosen]->problem;
    check->readme_of = entrants->items[chosen].graded->result->user;
}

static CrossState get_ready(Entrants *entrants, int jobs, GroupCheck *check) {
    if (count_people(entrants) < MIN_CROSS_PEOPLE)
        return CROSS_TOO_FEW;
    if (entrants->problem == NULL)
        choose_readme(entrants, check);
    else
        statement_constraints_supply(entrants->problem);
    check->error = build_all(entrants, jobs);
    if (check->error)
        return CROSS_FAILED;
    give_votes(entrants);
    size_t voters = 0;
    for (size_t i = 0; i < entrants->count; i++)
        voters += entrants->items[i].role == ROLE_VOTER;
    return voters < 2 ? CROSS_TOO_FEW_VOTERS : CROSS_CHECKED;
}

void entrants_gather(Entrants *entrants, const GradePlan *plan, Grades *grades, int jobs,
                     GroupCheck *check) {
    entrants->problem = organisers_problem(&plan->problem_set, check->problem);
    if (entrants->problem && entrants->problem->scope != SCOPE_EXAMPLES) {
        check->state = CROSS_HAS_CASES;
        return;
    }
    collect(entrants, plan, grades, check->problem);
    check->state = get_ready(entrants, jobs, check);
    for (size_t i = 0; i < entrants->count; i++)
        *ARRAY_PUSH(check->members, check->member_count) =
            (CrossMember){entrants->items[i].graded->result, .role = entrants->items[i].role};
}

void entrants_free(Entrants *entrants) {
    for (size_t i = 0; i < entrants->count; i++) {
        program_release(&entrants->items[i].program);
        source_free(&entrants->items[i].source);
    }
    free(entrants->items);
}
