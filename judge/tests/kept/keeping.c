#include "tests/kept/keeping.h"

void keeping_write(void) {
    adding_write();
    write_file("almost.c", ALMOST_RIGHT);
}

void keep_for_adding(const char *input) {
    assert_status(JUDGE("run", "right.c", "-p", "adding", "--input", input, "--keep"), 0);
}

void write_subtracting_readme(const char *folder) {
    write_file(textf("%s/README.md", folder),
               "# [level 0] 빼기 - 99002\n\n"
               "[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/99002)\n\n"
               "### 문제 설명\n\n<p>앞의 것에서 뒤의 것을 뺍니다.</p>\n<h5>입출력 예</h5>\n"
               "<table><thead><tr><th>top</th><th>step</th><th>result</th></tr></thead>"
               "<tbody><tr><td>9</td><td>2</td><td>7</td></tr></tbody></table>\n");
}

json_t *json_of(const Process *judge, int status) {
    assert_status(judge, status);
    return parse_json(judge->out);
}

json_t *kept_listing(const char *problem) {
    return json_of(JUDGE("kept", problem, "--format", "json"), 0);
}
