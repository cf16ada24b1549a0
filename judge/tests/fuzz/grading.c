/* Targets for what `judge grade` reads of a group: its config, its paths and its README. */
#include "base/file.h"
#include "base/path.h"
#include "base/text.h"
#include "base/timezone.h"
#include "report/grade.h"
#include "report/print.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"
#include "workflow/grade/infer/path_reader.h"
#include "workflow/grade/planning.h"
#include "workflow/grade/readme_section.h"

/* A shard carries the weeks in this way. */
static void require_schedule_read_back(const Schedule *schedule) {
    AUTO_JSON *written = json_object();
    AUTO_JSON *rewritten = json_object();
    AUTO(schedule_free) Schedule again = {0};
    Error error;
    schedule_to_json(schedule, written);
    require(schedule_read(&again, written, &error));
    schedule_to_json(&again, rewritten);
    require(json_equal(written, rewritten));
}

int fuzz_config(const char *bytes, size_t size) {
    AUTO_GRADE_CONFIG config = {0};
    Error error;
    if (!config_read(&config, fuzz_write("group.json", bytes, size), &error)) {
        require_bad_input(&error);
        return false;
    }
    require_schedule_read_back(&config.schedule);
    for (const Week *week = config.schedule.weeks;
         week < config.schedule.weeks + config.schedule.count; week++)
        require(schedule_find(&config.schedule, week->name) == week);
    for (size_t i = 0; i < config.aliases.count; i++)
        require(config_person(&config, config.aliases.items[i]) != NULL);
    return true;
}

/* The first line is a date, and the second a zone. A moment is read back as it is written. */
int fuzz_date(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    char *rest = text;
    const char *date = fuzz_next_line(&rest), *zone = fuzz_next_line(&rest);
    Error error;
    int64_t moment, again;
    if (!timezone_check(zone, &error) || !time_parse(date, zone, &moment))
        return false;
    require(time_parse(time_in_utc(moment).text, zone, &again) && again == moment);
    require(time_in_zone(moment, zone).text[0] != '\0');
    return true;
}

static void require_one_name(const char *path, LayoutSpan span) {
    require(span.start <= span.end && span.end <= strlen(path));
    AUTO_FREE char *name = layout_text(path, span);
    require(!strchr(name, '/') && text_is_utf8(name, strlen(name)));
}

/* The first line is a layout, and the second a path. */
int fuzz_layout(const char *bytes, size_t size) {
    AUTO_FREE char *text = fuzz_composed_text(bytes, size);
    char *rest = text;
    const char *pattern = fuzz_next_line(&rest), *path = fuzz_next_line(&rest);
    Error error;
    LayoutMatch match;
    if (!layout_check(pattern, &error) || !layout_match(pattern, path, &match))
        return false;
    require(match.person.end > match.person.start);
    require_one_name(path, match.person);
    require_one_name(path, match.problem);
    require_one_name(path, match.week);
    return true;
}

/* A path's words come in order, and each lies within the name that it is part of. */
int fuzz_path_words(const char *bytes, size_t size) {
    AUTO_FREE char *path = fuzz_composed_text(bytes, size);
    AUTO_PATH_WORDS words = path_words_of(path, fuzz_catalog());
    size_t end = 0;
    for (const PathWord *word = words.items; word < words.items + words.count; word++) {
        require(word->start >= end && word->end > word->start);
        end = word->end;
        require(path_part_start(&words, word) <= word->start && end <= path_part_end(&words, word));
        require_one_name(path, (LayoutSpan){word->start, end});
    }
    WeekNumber number = schedule_week_number(path);
    require(number.week >= -1 && number.season >= -1);
    return words.count > 0;
}

static void make_files(const char *root, const List *paths) {
    static const char SOLUTION[] = "def solution(n):\n    return n\n";
    for (size_t i = 0; i < paths->count; i++) {
        AUTO_FREE char *path = path_resolve_within(root, paths->items[i]);
        AUTO_FREE char *folder = path ? path_folder(path) : NULL;
        Error ignored; /* a name may be too long, or be both a file's and a folder's */
        if (path && !strstr(paths->items[i], ".git") && folder_make(folder, &ignored))
            file_write(path, SOLUTION, strlen(SOLUTION), &ignored);
    }
}

/* Each line is the path of a file in a group's folder, whose layout has to be inferred. The layouts
 * that are offered are valid, and everybody who has handed in is listed. */
int fuzz_group_paths(const char *bytes, size_t size) {
    AUTO_FREE char *text = xstrndup(bytes, size);
    AUTO_FREE char *root = fuzz_empty_folder("group");
    AUTO_LIST files = {0};
    AUTO_LIST paths = {0};
    list_split(&files, text, "\n");
    make_files(root, &files);
    list_add(&paths, "group");
    AUTO_GRADE_CONFIG config = {0};
    AUTO(grade_plan_free) GradePlan plan = {0};
    Error error;
    if (!grade_plan_make(&plan, &(PlanRequest){&paths, &config, .jobs = 1}, &error)) {
        require_bad_input(&error);
        return false;
    }
    for (size_t i = 0; i < plan.layouts.count; i++)
        require(layout_check(plan.layouts.items[i], &error));
    for (size_t i = 0; i < plan.submission_count; i++)
        require(!submission_is_hand_in(&plan.submissions[i]) ||
                list_contains(&plan.people, plan.submissions[i].person));
    AUTO_BUFFER preview = {0};
    Output output = print_to_buffer(&preview, false);
    grade_write_preview(&output, FORMAT_TEXT, &plan, (Shard){0}, false);
    fclose(output.stream);
    require_printable(preview.data, preview.size);
    return plan.people.count > 0;
}

/* Writing the table once more changes nothing, and a README without markers only grows. */
int fuzz_readme_table(const char *bytes, size_t size) {
    static const char TABLE[] = "| a |\n|---|\n";
    const char *path = fuzz_write("README.md", bytes, size);
    Error error;
    bool changed, is_taken = readme_section_check(path, &error);
    require(readme_section_write(path, TABLE, &changed, &error) == is_taken);
    AUTO_BUFFER after = {0};
    require(file_read(path, SIZE_MAX, &after, &error));
    if (!is_taken || !memmem(bytes, size, README_START, strlen(README_START)))
        require(after.size >= size && memcmp(buffer_text(&after), bytes, size) == 0);
    if (is_taken)
        require(strstr(after.data, "|---|") &&
                readme_section_write(path, TABLE, &changed, &error) && !changed);
    return is_taken;
}
