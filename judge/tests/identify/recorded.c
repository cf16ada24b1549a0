/* Finding the problem of an attempt in the history. */
#include "identify/recorded.h"

#include "tests/grade/group.h"

/* The problem's name and where it came from, or the error's message. */
static const char *identify(RecordedProblem recorded, const char *chosen_folder) {
    AUTO_SOURCE source = {0};
    source_from_bytes(&source, "a.c", language_named("c"), TWICE_RIGHT, strlen(TWICE_RIGHT));
    Error error;
    AUTO_PROBLEM *problem = identify_recorded(&recorded, chosen_folder, &source, &error);
    if (problem == NULL)
        return textf("%s", error_message(&error));
    return textf("%s %s", problem->name, problem->folder ? "in a folder" : "from a README");
}

TEST(the_folder_comes_first_then_the_catalog_then_the_readme) {
    group_set_up();
    const char *known = group_readme("옛 제목", "99001", 2),
               *unknown = group_readme("새 문제", "99777", 2);
    ck_assert_str_eq(identify((RecordedProblem){"twice", "두 배", "problems/negate", NULL}, NULL),
                     "negate in a folder");
    ck_assert_str_eq(identify((RecordedProblem){"twice", "두 배", "moved", NULL}, NULL),
                     "twice in a folder");
    ck_assert_str_eq(identify((RecordedProblem){"99001", "옛 제목", NULL, known}, NULL),
                     "twice in a folder");
    ck_assert_str_eq(identify((RecordedProblem){"99777", "새 문제", NULL, unknown}, NULL),
                     "99777 from a README");
}

TEST(another_problem_is_never_taken_for_the_recorded_one) {
    group_set_up();
    RecordedProblem recorded = {"twice", "다른 제목", "moved", NULL};
    assert_contains(identify(recorded, NULL), "no longer at moved");
    assert_contains(identify(recorded, "problems/negate"), "but -p names negate");
    ck_assert_str_eq(identify(recorded, "problems/twice"), "twice in a folder");
}
