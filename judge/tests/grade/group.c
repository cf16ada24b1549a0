#include "tests/grade/group.h"

#include "base/text.h"

#include <stdlib.h>
#include <sys/stat.h>

static void write_problem(const char *name, const char *title, const char *id,
                          const char *parameter, int factor) {
    write_file(textf("problems/%s/problem.json", name),
               textf("{\"title\": \"%s\", \"aliases\": [\"%s\"], \"returns\": \"int\","
                     " \"parameters\": [{\"name\": \"%s\", \"type\": \"int\"}],"
                     " \"groups\": [{\"file\": \"examples.json\", \"score\": 0},"
                     " {\"file\": \"accuracy.json\", \"score\": 100}]}",
                     title, id, parameter));
    write_file(textf("problems/%s/examples.json", name),
               textf("[{\"name\": \"one\", \"input\": [1], \"expected\": %d}]", factor));
    write_file(
        textf("problems/%s/accuracy.json", name),
        textf("[{\"name\": \"two\", \"input\": [2], \"expected\": %d},"
              " {\"name\": \"three\", \"input\": [3], \"expected\": %d},"
              " {\"name\": \"ten\", \"input\": [10], \"expected\": %d, \"hint\": \"Digits\"},"
              " {\"name\": \"fifty\", \"input\": [50], \"expected\": %d}]",
              2 * factor, 3 * factor, 10 * factor, 50 * factor));
}

void group_set_up(void) {
    write_problem("twice", "두 배", "99001", "n", 2);
    write_problem("negate", "부호 반전", "99002", "value", -1);
    AUTO_FREE char *folder = realpath("problems", NULL);
    setenv("JUDGE_PATH", folder, 1);
}

void group_set_up_failures_with_words(void) {
    need_language("cpp");
    group_set_up();
    write_file(
        "problems/twice/accuracy.json",
        "[{\"input\": [10], \"expected\": 20, \"hint\": \"Digits\", \"hint_ko\": \"자릿수\"}]");
    write_file("group/a/twice.c", "#include <stdlib.h>\nint solution(int n) { exit(3); }\n");
    write_file("group/b/twice.cpp", "int solution(int n) { throw n; }\n");
    write_file("group/c/twice.c", "int answer(int n) { return n; }\n");
}

void group_use_own_cache(void) {
    ck_assert_int_eq(mkdir("cache", 0700), 0);
    AUTO_FREE char *cache = realpath("cache", NULL);
    setenv("XDG_CACHE_HOME", cache, 1);
}

const char *group_readme(const char *title, const char *id, int answer) {
    return textf("# [level 1] %s - %s \n\n"
                 "[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/%s) \n\n"
                 "### 문제 설명\n\n<p>수를 바꾸는 solution 함수를 완성하세요.</p>\n"
                 "<h5>입출력 예</h5>\n<table><thead><tr><th>n</th><th>result</th></tr></thead>"
                 "<tbody><tr><td>1</td><td>%d</td></tr></tbody></table>\n",
                 title, id, id, answer);
}

const char *group_plan(const Process *process) {
    assert_status(process, 0);
    const json_t *files = json_object_get(parse_json(process->out), "files");
    const char *text = "";
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        if (json_is_null(json_object_get(file, "skipped")))
            text = textf("%s%s:%s ", text, json_at(file, "person"), json_at(file, "problem"));
        else
            text = textf("%s%s ", text, json_at(file, "skipped"));
    }
    return text;
}

const char *group_verdicts(const Process *process) {
    ck_assert_msg(process->out_size > 0, "status %d: %s", process->status, process->err);
    const json_t *results = json_object_get(parse_json(process->out), "results");
    const char *text = "";
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        bool superseded = json_is_true(json_object_get(result, "superseded"));
        text = textf("%s%s%s:%s:%s%s ", text, superseded ? "(" : "", json_at(result, "user"),
                     json_at(result, "problem"), json_at(result, "verdict"), superseded ? ")" : "");
    }
    return text;
}

const char *group_failure_texts(const Process *process) {
    assert_status(process, 0);
    const json_t *results = json_object_get(parse_json(process->out), "results");
    const char *text = "";
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        text = textf("%s%s\n%s\n%s\n", text, json_at(result, "compiler_output"),
                     json_at(result, "cases.1.message"), json_at(result, "cases.1.hint"));
    }
    return text;
}

void hand_in(const char *path) {
    static const char *const SOURCES[][2] = {
        {".py", "def solution(x):\n    return x\n"},
        {".java", "class Solution { public int solution(int x) { return x; } }\n"},
    };
    const char *source = "int solution(int x) { return x; }\n";
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++)
        if (text_ends_with(path, SOURCES[i][0]))
            source = SOURCES[i][1];
    write_file(textf("group/%s", path), source);
}

const char *group_column(const Process *process, const char *array, const char *key) {
    ck_assert_msg(process->out_size > 0, "status %d: %s", process->status, process->err);
    const json_t *items = json_object_get(parse_json(process->out), array);
    const char *text = "";
    for (size_t i = 0; i < json_array_size(items); i++)
        text = textf("%s%s%s", text, i ? " " : "", json_at(json_array_get(items, i), key));
    return text;
}
