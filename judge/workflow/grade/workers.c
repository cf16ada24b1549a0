#include "workflow/grade/workers.h"

#include "base/clock.h"
#include "base/parallel.h"
#include "base/text.h"
#include "engine/engine.h"
#include "result/serialize.h"
#include "result/trim.h"
#include "workflow/grade/compact.h"
#include "workflow/grade/resume.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

enum { MAX_KEPT_SOURCE_BYTES = 32 << 10 };

typedef struct Workers {
    const WorkOptions *options;
    const Submission **submissions; /* one for each of grades->graded */
    Grades *grades;
    JudgeOptions judging;
    size_t budget;
    atomic_size_t next;
    pthread_mutex_t mutex; /* guards `progress`, and the case pool and `resumed` of `grades` */
    GradeProgress progress;
    double start_ms;
} Workers;

bool workers_read_again(const Submission *submission, Source *source, Error *error) {
    if (!walk_read_source(submission->file, submission->language, source, error))
        return false;
    Digest digest = hash_bytes(buffer_text(&source->bytes), source->bytes.size);
    if (strcmp(digest.hex, submission->digest.hex) == 0)
        return true;
    source_free(source);
    return fail_judge(error, "%s changed while grading; run the command again",
                      "%s 파일이 채점 도중에 바뀌었습니다. 명령을 다시 실행하세요",
                      submission->file->display_path);
}

static Result *judge_error_result(const Submission *submission, const Error *error) {
    Result *result =
        result_new(submission->problem, submission->file->display_path, submission->language->name);
    result_fail(result, error);
    return result;
}

/* JSON rounds times and repairs text. Going through it at once makes a result the same whether it
 * is fresh, resumed or merged. */
static Result *round_trip_json(Result *result) {
    AUTO_JSON *json = result_to_json(result);
    Error ignored;
    Result *copy = result_from_json(json, &ignored);
    if (copy == NULL)
        return result;
    result_free(result);
    return copy;
}

static Result *judge_or_resume(const Workers *workers, const Submission *submission,
                               const Source *source, bool *resumed) {
    Digest key;
    bool keyed = resume_key(&submission->problem_digest, source, workers->budget,
                            workers->judging.warm, &key);
    Result *result = keyed ? resume_find(&key) : NULL;
    *resumed = result != NULL;
    if (*resumed)
        return result;
    result = engine_judge(submission->problem, source, &workers->judging);
    compact_drop_cases(result);
    result_trim(result, workers->budget);
    if (keyed)
        resume_keep(&key, result);
    return round_trip_json(result);
}

char *workers_source_to_keep(const Source *source) {
    const char *text = buffer_text(&source->text);
    if (source->text.size <= MAX_KEPT_SOURCE_BYTES)
        return xstrdup(text);
    int size = (int)text_character_start(text, MAX_KEPT_SOURCE_BYTES);
    return xasprintf("%.*s\n…\n", size, text);
}

static void report_progress(Workers *workers) {
    if (workers->options->on_progress == NULL)
        return;
    GradeProgress *progress = &workers->progress;
    size_t judged = progress->done - workers->grades->resumed;
    double elapsed_ms = clock_now_ms() - workers->start_ms;
    progress->remaining_ms =
        judged ? elapsed_ms / (double)judged * (double)(progress->total - progress->done) : -1;
    workers->options->on_progress(workers->options->context, progress);
}

static void grade_one(Workers *workers, const Submission *submission, GradedFile *graded) {
    AUTO_SOURCE source = {0};
    Error error;
    bool resumed = false;
    Result *result = workers_read_again(submission, &source, &error)
                         ? judge_or_resume(workers, submission, &source, &resumed)
                         : judge_error_result(submission, &error);
    result->user = xstrdup(submission->person);
    compact_restore_cases(result, submission->problem);
    graded->result = result;
    graded->hand_in = hand_in_copy(&submission->hand_in);
    graded->is_voter = submission->is_voter;
    if (workers->options->keep_sources && result->verdict != VERDICT_AC)
        graded->source = workers_source_to_keep(&source);

    pthread_mutex_lock(&workers->mutex);
    compact_share_cases(result, workers->grades->case_pool);
    workers->progress.done++;
    workers->grades->resumed += resumed;
    report_progress(workers);
    pthread_mutex_unlock(&workers->mutex);
}

static void work(void *context, int worker) {
    (void)worker;
    Workers *workers = context;
    for (size_t i; (i = atomic_fetch_add(&workers->next, 1)) < workers->grades->graded_count;)
        grade_one(workers, workers->submissions[i], &workers->grades->graded[i]);
}

void workers_judge(const GradePlan *plan, const WorkOptions *options, Grades *grades) {
    AUTO_FREE const Submission **submissions = NULL;
    size_t count = 0, position = 0;
    for (size_t i = 0; i < plan->submission_count; i++)
        if (submission_is_judged(&plan->submissions[i]) && shard_takes(options->shard, position++))
            *ARRAY_PUSH(submissions, count) = &plan->submissions[i];
    grades->shard = options->shard;
    grades->case_pool = json_object();
    grades->graded = xcalloc(count, sizeof *grades->graded);
    grades->graded_count = count;
    if (count == 0)
        return;

    /* Compiling is most of the work, so each job takes a file. Only jobs that are left over run one
     * file's cases side by side. */
    int threads = count < (size_t)options->jobs ? (int)count : options->jobs;
    Workers workers = {.options = options,
                       .submissions = submissions,
                       .grades = grades,
                       .judging = {.jobs = options->jobs / threads, .warm = options->warm},
                       .budget = compact_budget(grades->total),
                       .mutex = PTHREAD_MUTEX_INITIALIZER,
                       .progress = {.total = count},
                       .start_ms = clock_now_ms()};
    report_progress(&workers);
    parallel_run(threads, work, &workers);
}
