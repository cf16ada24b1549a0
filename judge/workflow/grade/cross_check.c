#include "workflow/grade/cross_check.h"

#include "base/table.h"
#include "workflow/grade/cross_dissent.h"
#include "workflow/grade/cross_poll.h"

static bool run_check(CrossJob *job, GroupCheck *check, Error *error) {
    const Problem *problem = job->entrants.problem;
    input_source_init(&job->inputs, problem, job->options->seed);
    for (size_t i = 0; i < job->entrants.count; i++)
        if (job->entrants.items[i].program)
            input_source_add_solution(&job->inputs, job->entrants.items[i].program);
    list_extend(&check->unread, &problem->unread);
    check->maybe_illegal = problem->unread.count > 0 ||
                           (!job->inputs.has_rules && job->inputs.origin != INPUTS_GENERATOR);
    AUTO_ANSWER_KEY key = {0};
    bool done = answer_key_make(&key, job, check, error);
    if (done && check->state == CROSS_CHECKED && key.split)
        done = poll_split(job, key.split, check, error);
    if (done && check->state == CROSS_CHECKED)
        dissenters_find(job, &key, check);
    input_source_free(&job->inputs);
    return done;
}

static void check_problem(const GradePlan *plan, const CrossOptions *options, Grades *grades,
                          size_t column) {
    GroupCheck *check = &grades->cross_checks[column];
    *check = (GroupCheck){grades->problems.items[column], grades->titles.items[column],
                          .seed = options->seed};
    CrossJob job = {
        options, .mutex = PTHREAD_MUTEX_INITIALIZER,
        .progress = {check->problem, column + 1, .problem_count = grades->problems.count}};
    cross_begin_stage(&job, CROSS_BUILDING, 0);
    entrants_gather(&job.entrants, plan, grades, options->jobs, check);
    Error error;
    if (check->state == CROSS_CHECKED && !run_check(&job, check, &error)) {
        check->state = CROSS_FAILED;
        check->error = reason_of_error(&error);
    }
    entrants_free(&job.entrants);
}

void cross_check_grades(const GradePlan *plan, const CrossOptions *options, Grades *grades) {
    grades->cross_checks = xcalloc(grades->problems.count + 1, sizeof(GroupCheck));
    for (size_t i = 0; i < grades->problems.count; i++)
        check_problem(plan, options, grades, i);
}

void cross_check_candidates(const GradePlan *plan, List *names) {
    AUTO_JSON *people_of = json_object();
    for (size_t i = 0; i < plan->submission_count; i++) {
        const Submission *submission = &plan->submissions[i];
        if (!submission_is_judged(submission) || submission->problem->scope != SCOPE_EXAMPLES)
            continue;
        const char *name = submission->problem->name;
        json_t *people = table_within(people_of, name);
        table_mark(people, submission->person);
        if (json_object_size(people) >= MIN_CROSS_PEOPLE && !list_contains(names, name))
            list_add(names, name);
    }
}
