#include "workflow/grade/infer/survey.h"

#include "base/parallel.h"
#include "base/table.h"
#include "problem/name.h"
#include "workflow/grade/infer/path_reader.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_WORDS_IN_NAME = 4,
    MIN_PARAMETER_BYTES = 7, /* shorter lists, such as "s" or "a b", serve many problems */
};

/* A name that the organiser has listed is one word, whatever else it may look like. */
static void join_listed_names(SurveyedFile *file, const GradeConfig *config, json_t *listed) {
    PathWords *words = &file->words;
    for (size_t first = 0; first < words->count; first++) {
        for (size_t last = first + MAX_WORDS_IN_NAME; last-- > first;) {
            if (last >= words->count || words->items[last].part != words->items[first].part)
                continue;
            AUTO_FREE char *name = layout_text(
                words->path, (LayoutSpan){words->items[first].start, words->items[last].end});
            if (config_person(config, name) == NULL)
                continue;
            path_words_join(words, first, last, WORD_FREE);
            table_mark(listed, words->items[first].text);
            break;
        }
    }
}

static char *problem_in_words(const PathWords *words) {
    const PathWord *title = NULL;
    for (size_t i = words->count; i-- > 0;) {
        const PathWord *word = &words->items[i];
        if (title && word->part < title->part)
            break;
        if (word->kind == WORD_ID)
            return xstrdup(word->entry ? word->entry->name : word->text);
        if (word->kind == WORD_TITLE && !(title && title->entry))
            title = word;
    }
    return title ? xstrdup(title->entry ? title->entry->name : title->text) : NULL;
}

/* In 1회차/A팀/kim/Solution01.java, the round and the file's number make the problem. */
static char *problem_in_round(const PathWords *words) {
    const PathWord *week = NULL, *number = NULL;
    for (size_t i = 0; i < words->count; i++) {
        const PathWord *word = &words->items[i];
        bool is_in_name = word->part == words->last_part;
        if (word->kind == WORD_FREE && (week == NULL || is_in_name))
            return NULL;
        week = word->kind == WORD_WEEK && week == NULL ? word : week;
        number = word->kind == WORD_NUMBER && is_in_name && number == NULL ? word : number;
    }
    return week && number ? xasprintf("%.*s/%s", (int)week->end, words->path, number->text) : NULL;
}

/* Solutions to one problem start from the same parameters, so those stand in for its name. */
static char *problem_in_source(const Submission *submission) {
    AUTO_SOURCE source = {0};
    Error ignored;
    if (submission->skip != SKIP_NONE ||
        !walk_read_source(submission->file, submission->language, &source, &ignored))
        return NULL;
    Signature signature = {0};
    AUTO_BUFFER names = {0};
    submission->language->read_signature(buffer_text(&source.text), &signature);
    for (size_t i = 0; i < signature.count; i++)
        buffer_printf(&names, " %s", signature.parameters[i].name);
    return names.size >= MIN_PARAMETER_BYTES ? buffer_take(&names) : NULL;
}

typedef struct SurveyWork {
    Survey *survey;
    const Catalog *catalog;
    char **problems; /* one for each file */
    atomic_size_t next;
} SurveyWork;

static void read_some(void *context, int worker) {
    (void)worker;
    SurveyWork *work = context;
    for (size_t i; (i = atomic_fetch_add(&work->next, 1)) < work->survey->count;) {
        SurveyedFile *file = &work->survey->files[i];
        file->words = path_words_of(file->submission->file->relative, work->catalog);
        work->problems[i] = problem_in_words(&file->words);
        if (work->problems[i] == NULL)
            work->problems[i] = problem_in_round(&file->words);
        if (work->problems[i] == NULL)
            work->problems[i] = problem_in_source(file->submission);
    }
}

/* Counts from 1, in the order in which texts are first seen. 0 for NULL. */
static size_t number_of(json_t *numbers, const char *text) {
    if (text && json_object_get(numbers, text) == NULL)
        json_object_set_new_nocheck(numbers, text,
                                    json_integer((json_int_t)json_object_size(numbers) + 1));
    return text ? (size_t)json_integer_value(json_object_get(numbers, text)) : 0;
}

static void add_author_name(json_t *names, const char *text, size_t size) {
    AUTO_FREE char *name = xstrndup(text, size);
    FoldedName folded;
    name_fold(name, &folded);
    table_mark(names, folded.text);
}

/* Authors are only a clue, so a repository that git cannot read gives none. */
static void find_authors(Survey *survey, GitReader *git) {
    AUTO_JSON *numbers = json_object();
    for (SurveyedFile *file = survey->files; file < survey->files + survey->count; file++) {
        AUTO_FREE char *path = submission_full_path(file->submission);
        FileHistory history;
        Error ignored;
        if (!git_file_history(git, path, &history, &ignored) || history.dating != DATING_KNOWN)
            continue;
        file->author = number_of(numbers, history.email[0] ? history.email : history.author);
        if (file->author <= survey->author_count)
            continue;
        survey->author_count = file->author;
        /* GitHub's private addresses are NUMBER+USER@users.noreply.github.com. */
        const char *plus = strchr(history.email, '+'), *user = plus ? plus + 1 : history.email;
        add_author_name(survey->author_names, history.author, strlen(history.author));
        add_author_name(survey->author_names, user, strcspn(user, "@"));
    }
}

/* A member may be called ruby or kit. */
static void take_author_names_as_free(const Survey *survey) {
    for (const SurveyedFile *file = survey->files; file < survey->files + survey->count; file++)
        for (PathWord *word = file->words.items; word < file->words.items + file->words.count;
             word++)
            if ((word->kind == WORD_LANGUAGE || word->kind == WORD_TOPIC) &&
                json_object_get(survey->author_names, word->text))
                word->kind = WORD_FREE;
}

Survey survey_make(GradePlan *plan, const GradeConfig *config) {
    Survey survey = {.listed = json_object(), .author_names = json_object()};
    for (size_t i = 0; i < plan->submission_count; i++)
        if (submission_is_solution(&plan->submissions[i]))
            ARRAY_PUSH(survey.files, survey.count)->submission = &plan->submissions[i];
    if (survey.count == 0)
        return survey;
    AUTO_FREE char **problems = xcalloc(survey.count, sizeof *problems);
    parallel_run(plan->jobs, read_some,
                 &(SurveyWork){&survey, &plan->problem_set.catalog, .problems = problems});
    AUTO_JSON *numbers = json_object();
    for (size_t i = 0; i < survey.count; i++) {
        survey.files[i].problem = number_of(numbers, problems[i]);
        free(problems[i]);
        if (config->roster.count + config->aliases.count > 0)
            join_listed_names(&survey.files[i], config, survey.listed);
    }
    find_authors(&survey, plan->git);
    take_author_names_as_free(&survey);
    return survey;
}

void survey_free(Survey *survey) {
    for (size_t i = 0; i < survey->count; i++)
        path_words_free(&survey->files[i].words);
    free(survey->files);
    json_decref(survey->listed);
    json_decref(survey->author_names);
}

LayoutSpan surveyed_person(const SurveyedFile *file) {
    return (LayoutSpan){file->words.items[file->first].start, file->words.items[file->last].end};
}

bool surveyed_is_loose(const SurveyedFile *file) {
    return file->words.last_part == 0;
}
