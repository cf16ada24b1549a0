/* Starting, sitting and ending a mock exam. Judging one is a job. */
#include "serve/api/handlers.h"

#include "base/clock.h"
#include "report/exam.h"
#include "serve/api/fields.h"
#include "workflow/exam_draw.h"

json_t *api_exams(ApiCall *call, Error *error) {
    AUTO_EXAMS exams = {0};
    return exams_list(call->who, &exams, error) ? json_pack("{so}", "exams", exams_to_json(&exams))
                                                : NULL;
}

json_t *api_exam(ApiCall *call, Error *error) {
    (void)error;
    return exam_to_json(&call->exam);
}

static bool read_levels(const json_t *draw, unsigned *levels, Error *error) {
    const json_t *given = field_value(draw, "levels");
    bool is_valid = !given || json_is_array(given);
    for (size_t i = 0; is_valid && i < json_array_size(given); i++) {
        const json_t *level = json_array_get(given, i);
        json_int_t number = json_integer_value(level);
        is_valid = json_is_integer(level) && number >= 0 && number <= MAX_LEVEL;
        *levels |= is_valid ? 1U << number : 0;
    }
    return is_valid || fail_input(error, "levels: expected an array of levels from 0 to %d",
                                  "levels: 0 이상 %d 이하인 레벨의 배열이어야 합니다", MAX_LEVEL);
}

static bool draw_problems(const ApiCall *call, const json_t *draw, List *folders, Error *error) {
    static const char *const KEYS[] = {"count", "levels", "topics", NULL};
    AUTO_LIST topics = {0};
    int64_t count = 0;
    unsigned levels = 0;
    if (!json_check_keys(draw, KEYS, error) ||
        !field_required_integer(draw, "count", 1, MAX_EXAM_PROBLEMS, &count, error) ||
        !read_levels(draw, &levels, error) || !field_texts(draw, "topics", &topics, error))
        return false;
    ListRequest request = {&(List){0}, levels, topics, .database = call->who.database,
                           .user = call->who.user};
    return exam_draw(&request, (size_t)count, clock_date_ms(), folders, error);
}

static bool choose_problems(ApiCall *call, List *folders, Error *error) {
    const json_t *draw = field_value(call->body, "draw");
    if (!draw == !field_value(call->body, "problems"))
        return fail_input(error, "give either `problems` or `draw`",
                          "`problems`와 `draw` 중 하나만 지정하세요");
    if (draw)
        return draw_problems(call, draw, folders, error);
    AUTO_LIST names = {0};
    if (!field_texts(call->body, "problems", &names, error))
        return false;
    /* One past the most is enough for exam_plan to refuse. */
    for (size_t i = 0; i < names.count && i <= MAX_EXAM_PROBLEMS; i++) {
        AUTO_PROBLEM *problem = call_find_problem(call, names.items[i], error);
        if (!problem)
            return false;
        list_add(folders, problem->folder);
    }
    return true;
}

json_t *api_start_exam(ApiCall *call, Error *error) {
    static const char *const KEYS[] = {"minutes", "problems", "draw", NULL};
    int64_t minutes = 0;
    AUTO_LIST folders = {0};
    if (!json_check_keys(call->body, KEYS, error) ||
        !field_required_integer(call->body, "minutes", 1, MAX_EXAM_MINUTES, &minutes, error) ||
        !choose_problems(call, &folders, error))
        return NULL;
    AUTO_EXAM exam = {0};
    if (!exam_plan(call->who, &folders, minutes, &exam, error))
        return NULL;
    if (exam_start(call->who, &exam, error))
        return exam_to_json(&exam);
    AUTO_EXAM running = {0};
    Error ignored;
    if (exam_find_running(call->who, &running, &ignored) && running.id != 0)
        call_refuse(call, HTTP_CONFLICT);
    return NULL;
}

json_t *api_focus_exam(ApiCall *call, Error *error) {
    static const char *const KEYS[] = {"problem", NULL};
    const char *name = NULL;
    int64_t position = NO_PROBLEM;
    bool is_noted = json_check_keys(call->body, KEYS, error) &&
                    field_text(call->body, "problem", &name, error) &&
                    (!name || ((call->problem = call_find_problem(call, name, error)) &&
                               call_find_position(call, &position, error))) &&
                    exam_focus(call->who, &call->exam, position, error);
    return is_noted ? api_exam(call, error) : NULL;
}

json_t *api_hand_in(ApiCall *call, Error *error) {
    static const char *const KEYS[] = {"language", "source", NULL};
    int64_t position = 0;
    AUTO_SOURCE source = {0};
    if (!json_check_keys(call->body, KEYS, error) || !call_source(call, &source, error) ||
        !call_find_position(call, &position, error))
        return NULL;
    if (exam_hand_in(call->who, &call->exam, position, &source, error))
        return api_exam(call, error);
    if (exam_state(&call->exam) != EXAM_RUNNING)
        call_refuse(call, HTTP_CONFLICT);
    return NULL;
}

json_t *api_end_exam(ApiCall *call, Error *error) {
    return exam_end(call->who, &call->exam, error) ? api_exam(call, error) : NULL;
}
