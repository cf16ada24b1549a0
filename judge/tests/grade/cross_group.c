#include "tests/grade/cross_group.h"

#include <stdlib.h>

void cross_write_problem(const char *name, const char *returns, const char *answer,
                         const char *more) {
    write_file(textf("problems/%s/problem.json", name),
               textf("{\"returns\": \"%s\", \"parameters\": [{\"name\": \"a\", \"type\": \"int[]\","
                     " \"length\": [1, 8], \"items\": {\"range\": [-9, 9]}}]%s}",
                     returns, more));
    write_file(textf("problems/%s/examples.json", name),
               textf("[{\"input\": [[3, -1]], \"expected\": %s}]", answer));
    AUTO_FREE char *folder = realpath("problems", NULL);
    setenv("JUDGE_PATH", folder, 1);
}

void cross_set_up(const char *more) {
    cross_write_problem("largest", "int", "3", more);
}

void cross_set_up_three(const char *more) {
    cross_set_up(more);
    write_file("group/ahn/largest.c", LARGEST_C);
    write_file("group/bae/largest.c", LARGEST_WITH("", "-100"));
    write_file("group/cho/largest.c", LARGEST_FROM_ZERO);
}

const char *cross_readme(const char *range, int answer) {
    return textf("# [level 1] 가장 큰 수 찾기 - 99003 \n\n"
                 "[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/99003) \n\n"
                 "### 문제 설명\n\n<p>정수 배열 a에서 가장 큰 수를 찾으세요.</p>\n"
                 "<h5>제한사항</h5>\n<ul><li>1 ≤ a의 길이 ≤ 8</li><li>%s</li><li>%s</li></ul>\n"
                 "<h5>입출력 예</h5>\n<table><thead><tr><th>a</th><th>result</th></tr></thead>"
                 "<tbody><tr><td>[3, 1]</td><td>%d</td></tr></tbody></table>\n",
                 range, CROSS_UNREAD_SENTENCE, answer);
}

const char *cross_dissenters(const Process *process) {
    assert_status(process, 0);
    const json_t *json = parse_json(process->out), *results = json_object_get(json, "results");
    ck_assert_str_eq(json_at(json, "cross_check.0.skipped"), "null");
    const char *text = "";
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        if (json_object_get(result, "counterexample"))
            text = textf("%s%s:%s ", text, json_at(result, "user"),
                         json_at(result, "counterexample.verdict"));
    }
    return text;
}
