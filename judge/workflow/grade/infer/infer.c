#include "workflow/grade/infer/infer.h"

#include "base/locale.h"
#include "base/shell.h"
#include "workflow/grade/infer/analogy.h"
#include "workflow/grade/infer/containers.h"
#include "workflow/grade/infer/names.h"
#include "workflow/grade/infer/path_reader.h"
#include "workflow/grade/infer/patterns.h"
#include "workflow/grade/infer/trees.h"

bool infer_may_be_person(const Catalog *catalog, const char *name) {
    AUTO_PATH_WORDS words = path_words_of_name(name, catalog);
    return first_part_may_be_person(&words);
}

bool infer_is_plain_name(const char *name) {
    AUTO_PATH_WORDS words = path_words_of_name(name, NULL);
    return words.count == 1 && word_is_name_like(words.items);
}

/* The whole name of the first folder above the person that has a week in it. */
static LayoutSpan week_above_person(const SurveyedFile *file) {
    const PathWords *words = &file->words;
    for (const PathWord *word = words->items; word->part < words->items[file->first].part; word++)
        if (word->kind == WORD_WEEK)
            return (LayoutSpan){path_part_start(words, word), path_part_end(words, word)};
    return (LayoutSpan){0};
}

static void apply(const SurveyedFile *file) {
    Submission *submission = file->submission;
    if (file->placement == PLACED_BY_WORDS) {
        submission_set_match(submission, (LayoutMatch){.person = surveyed_person(file),
                                                       .week = week_above_person(file)});
    } else if (file->placement == PLACED_WITH_TREE) {
        submission_give_to_owner(submission, submission->tree->name);
    } else if (file->placement == PLACED_NOWHERE) {
        submission_set_match(submission, (LayoutMatch){0});
    }
}

static void warn_of_doubtful_folders(const Survey *survey, const NameEvidence *evidence,
                                     List *warnings) {
    AUTO_LIST folders = {0};
    for (const SurveyedFile *file = survey->files; file < survey->files + survey->count; file++) {
        const char *person = file->submission->person;
        if (person && file->submission->owns_folder && file->placement != PLACED_WITH_TREE &&
            file->words.count > 0 &&
            evidence_of(evidence, &file->words.items[file->first])->may_hold_people &&
            !list_contains(&folders, person))
            list_add(&folders, person);
    }
    AUTO_FREE char *shown = list_join(&folders, ", ");
    if (folders.count > 0)
        list_addf(warnings,
                  TR("Each of these folders is graded as one person, but may hold several: %s. "
                     "Which is it? Say so with --layout or a roster.",
                     "다음 폴더는 각각 한 사람으로 채점하지만 여러 사람이 들어 있을 수도 있습니다: "
                     "%s. --layout이나 명단(roster)으로 알려 주세요."),
                  shown);
}

static void describe_layouts(const Survey *survey, GradePlan *plan) {
    size_t misses = patterns_describe(survey, &plan->layouts);
    AUTO_BUFFER options = {0};
    for (size_t i = 0; i < plan->layouts.count; i++) {
        buffer_puts(&options, " --layout");
        shell_quote(&options, plan->layouts.items[i]);
    }
    list_addf(&plan->notes,
              TR("Worked out the layout from the tree. To keep it:%s",
                 "폴더 구조에서 레이아웃을 알아냈습니다. 계속 쓰려면:%s"),
              buffer_text(&options));
    if (misses > 0)
        list_addf(&plan->notes,
                  TR("No layout fits every file, and this misses %zu of %zu. To keep those too, "
                     "list the people as a \"roster\" in --config instead.",
                     "모든 파일에 맞는 레이아웃은 없어서 %zu/%zu개가 빠집니다. 그 파일까지 "
                     "고정하려면 대신 --config의 \"roster\"에 이름을 적으세요."),
                  misses, survey->count);
}

void infer_people(GradePlan *plan, const GradeConfig *config) {
    AUTO_SURVEY survey = survey_make(plan, config);
    if (survey.count == 0)
        return;
    AUTO_EVIDENCE evidence = evidence_gather(&survey);
    containers_find(&survey, &evidence);
    names_place_files(&survey, &evidence);
    trees_settle(&survey, &evidence, &plan->warnings);
    analogy_place_files(&survey, &evidence);
    bool is_corrected = false;
    for (size_t i = 0; i < survey.count; i++) {
        apply(&survey.files[i]);
        is_corrected |= survey.files[i].placement == PLACED_BY_WORDS;
    }
    warn_of_doubtful_folders(&survey, &evidence, &plan->warnings);
    if (is_corrected)
        describe_layouts(&survey, plan);
}
