#include "workflow/grade/grade.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/parallel.h"
#include "engine/engine.h"
#include "result/serialize.h"
#include "workflow/grade/details.h"
#include "workflow/grade/prepare.h"
#include "workflow/grade/resume.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_KEPT_SOURCE_BYTES = 32 << 10 };

typedef struct Workers {
    const Grading *grading;
    const Task *tasks; /* one for each of grades->graded */
    Grades *grades;
    JudgeOptions judging;
    size_t budget;
    atomic_size_t next;
    pthread_mutex_t mutex; /* for the grades's pool and what follows */
    GradeProgress progress;
    double start_ms;
} Workers;

/* The plan holds no sources, so the file is read again, and has to be the one that was planned. */
static bool read_again(const Submission *submission, Source *source, Error *error) {
    AUTO_BUFFER bytes = {0};
    if (!file_read(submission->file->path, WALK_MAX_FILE_BYTES, &bytes, error))
        return false;
    if (strcmp(hash_bytes(buffer_text(&bytes), bytes.size).hex, submission->digest.hex) != 0)
        return fail_judge(error, "%s changed while grading; run the command again",
                          "%s changed while grading; run the command again",
                          submission->file->shown);
    source_from_bytes(source, submission->file->shown, submission->language, buffer_text(&bytes),
                      bytes.size);
    return true;
}

static Result *undecided(const Submission *submission, const Error *error) {
    Result *result =
        result_new(submission->problem, submission->file->shown, submission->language->name);
    result_fail(result, error);
    return result;
}

/* JSON rounds times and repairs text. Going through it at once makes a result the same whether it
 * is fresh, resumed or merged. */
static Result *through_json(Result *result) {
    AUTO_JSON *json = result_to_json(result);
    Error ignored;
    Result *copy = result_from_json(json, &ignored);
    if (copy == NULL)
        return result;
    result_free(result);
    return copy;
}

static Result *judge_or_resume(const Workers *workers, const Task *task, const Source *source,
                               bool *resumed) {
    Digest key;
    bool keyed = resume_key(&task->problem, source, workers->budget, &key);
    Result *result = keyed ? resume_find(&key) : NULL;
    *resumed = result != NULL;
    if (*resumed)
        return result;
    result = engine_judge(task->submission->problem, source, &workers->judging);
    details_strip(result);
    details_trim(result, workers->budget);
    if (keyed)
        resume_keep(&key, result);
    return through_json(result);
}

static char *source_to_keep(const Source *source) {
    const char *text = buffer_text(&source->text);
    if (source->text.size <= MAX_KEPT_SOURCE_BYTES)
        return xstrdup(text);
    int size = MAX_KEPT_SOURCE_BYTES;
    while ((text[size] & 0xc0) == 0x80)
        size--;
    return xasprintf("%.*s\n…\n", size, text);
}

static void report_progress(Workers *workers) {
    GradeProgress *progress = &workers->progress;
    size_t judged = progress->done - progress->resumed;
    double elapsed_ms = clock_now_ms() - workers->start_ms;
    progress->remaining_ms =
        judged ? elapsed_ms / (double)judged * (double)(progress->total - progress->done) : -1;
    workers->grading->on_progress(workers->grading->context, progress);
}

static void grade_one(Workers *workers, const Task *task, Graded *graded) {
    AUTO_SOURCE source = {0};
    Error error;
    bool resumed = false;
    Result *result = read_again(task->submission, &source, &error)
                         ? judge_or_resume(workers, task, &source, &resumed)
                         : undecided(task->submission, &error);
    result->user = xstrdup(task->submission->person);
    details_restore(result, task->submission->problem);
    graded->result = result;
    if (workers->grading->keep_sources && result->verdict != VERDICT_AC)
        graded->source = source_to_keep(&source);

    pthread_mutex_lock(&workers->mutex);
    details_share(result, workers->grades->pool);
    workers->progress.done++;
    workers->progress.resumed += resumed;
    report_progress(workers);
    pthread_mutex_unlock(&workers->mutex);
}

static void work(void *context, int worker) {
    (void)worker;
    Workers *workers = context;
    for (size_t i; (i = atomic_fetch_add(&workers->next, 1)) < workers->grades->graded_count;)
        grade_one(workers, &workers->tasks[i], &workers->grades->graded[i]);
}

bool grade_run(GradePlan *plan, const Grading *grading, Grades *grades, Error *error) {
    AUTO_FREE Task *tasks = prepare_tasks(plan, grades, error);
    if (tasks == NULL)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < grades->total; i++)
        if (shard_takes(grading->shard, i))
            tasks[count++] = tasks[i];
    grades->shard = grading->shard;
    grades->pool = json_object();
    grades->graded = xcalloc(count, sizeof *grades->graded);
    grades->graded_count = count;
    if (count == 0)
        return true;

    /* Compiling is most of the work, so files are spread before cases are. */
    int threads = count < (size_t)grading->jobs ? (int)count : grading->jobs;
    Workers workers = {.grading = grading,
                       .tasks = tasks,
                       .grades = grades,
                       .judging = {.jobs = grading->jobs / threads},
                       .budget = details_budget(grades->total),
                       .mutex = PTHREAD_MUTEX_INITIALIZER,
                       .progress = {.total = count},
                       .start_ms = clock_now_ms()};
    report_progress(&workers);
    parallel_run(threads, work, &workers);
    return true;
}
