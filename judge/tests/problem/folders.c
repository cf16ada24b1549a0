#include "tests/problem/folders.h"

#include "tests/problem/korean.h"

const char *requoted(const char *text) {
    AUTO_BUFFER copy = {0};
    buffer_puts(&copy, text);
    buffer_replace(&copy, "'", "\"");
    return textf("%s", buffer_text(&copy));
}

void write_problem(const char *folder, const char *members, const char *cases) {
    write_file(textf("%s/problem.json", folder), requoted(textf("{%s}", members)));
    if (cases)
        write_file(textf("%s/examples.json", folder), requoted(cases));
}

Problem *load_problem(const char *folder) {
    Error error;
    Problem *problem = problem_open(folder, &error);
    ck_assert_msg(problem && problem_load_cases(problem, &error), "%s", error_message(&error));
    return problem;
}

static Error load_error(const char *folder, Locale locale) {
    locale_set(locale);
    Error error;
    AUTO_PROBLEM *problem = problem_open(folder, &error);
    ck_assert_msg(!problem || !problem_load_cases(problem, &error), "%s was accepted", folder);
    ck_assert_int_eq(error.status, STATUS_BAD_INPUT);
    return error;
}

const char *load_failure(const char *folder) {
    Error in_korean = load_error(folder, LOCALE_KO);
    Error in_english = load_error(folder, LOCALE_EN);
    assert_bilingual(&in_english, &in_korean);
    return textf("%s", error_message(&in_english));
}
