/* Flaws that are found, with a legal input, from nothing but an imported README. */
#include "tests/inputs/spaces.h"

typedef struct ImportedFlaw {
    const char *story, *rules, *parameters, *examples; /* the last are rows of a table */
    const char *right, *wrong;                         /* Python expressions */
    const char *smallest;
} ImportedFlaw;

static const ImportedFlaw FLAWS[] = {
    /* Only the story says that one list is drawn from the other, and no example repeats a title. */
    {"빌려 간 책의 목록 lent와 그중 돌아온 책의 목록 back이 주어집니다.",
     "- 1 ≤ lent의 길이 ≤ 1,000\n- 1 ≤ back의 길이 ≤ 1,000\n"
     "- 1 ≤ lent의 원소의 길이 ≤ 10\n- 1 ≤ back의 원소의 길이 ≤ 10",
     "lent, back",
     "| [\"emma\", \"dune\", \"kim\"] | [\"kim\", \"emma\"] | 1 |\n"
     "| [\"odes\", \"ulysses\"] | [\"ulysses\", \"odes\"] | 0 |",
     "sum(lent.count(b) - back.count(b) for b in set(lent))", "len(set(lent) - set(back))",
     "{'lent': ['a', 'a'], 'back': ['a']}"},
    /* The examples are sorted by chance. */
    {"기온의 폭을 구합니다.", "- 1 ≤ days의 길이 ≤ 100\n- 0 ≤ days의 원소 ≤ 40", "days",
     "| [1, 5, 9, 12, 20, 31] | 30 |\n| [3, 4] | 1 |", "max(days) - min(days)",
     "days[-1] - days[0]", "{'days': [1, 0]}"},
    /* A count of two digits. */
    {"글을 글자와 횟수로 줄입니다.",
     "- 1 ≤ text의 길이 ≤ 1,000\n- text는 알파벳 소문자로만 이루어져 있습니다.", "text",
     "| \"aabccc\" | 6 |\n| \"xyz\" | 6 |",
     "sum(1 + len(str(len(list(g)))) for _, g in groupby(text))", "2 * len(list(groupby(text)))",
     "{'text': 'aaaaaaaaaa'}"},
    /* One value in a thousand million. */
    {"배송비를 구합니다.", "- 1 ≤ price ≤ 1,000,000,000", "price", "| 100 | 25 |\n| 900000 | 0 |",
     "0 if price >= 73500 else 25", "0 if price > 73500 else 25", "{'price': 73500}"},
    /* Equally long lists, of which nothing says so. */
    {"화분마다 남은 물과 하루에 마르는 양이 주어집니다.",
     "- 1 ≤ water의 길이 ≤ 50\n- 1 ≤ loss의 길이 ≤ 50\n- 1 ≤ water의 원소 ≤ 99\n"
     "- 1 ≤ loss의 원소 ≤ 99",
     "water, loss", "| [8, 6, 9] | [2, 3, 3] | 4 |\n| [10] | [5] | 2 |",
     "max(-(-water[i] // loss[i]) for i in range(len(water)))",
     "max(w // l for w, l in zip(water, loss))", "{'water': [1], 'loss': [2]}"},
};

static Process *stress_imported(const ImportedFlaw *flaw, const char *format) {
    AUTO_BUFFER columns = {0};
    buffer_puts(&columns, flaw->parameters);
    buffer_replace(&columns, ",", " |");
    write_file("hub/README.md",
               textf("# [level 1] 연습 - 990001\n\n### 문제 설명\n\n%s\n\n##### 제한사항\n\n%s\n\n"
                     "##### 입출력 예\n\n| %s | result |\n|%s---|---|\n%s\n",
                     flaw->story, flaw->rules, columns.data,
                     strchr(flaw->parameters, ',') ? "---|" : "", flaw->examples));
    assert_status(JUDGE("import", "hub/README.md"), 0);
    const char *start =
        textf("from itertools import groupby\ndef solution(%s):\n    return", flaw->parameters);
    write_file("right.py", textf("%s %s\n", start, flaw->right));
    write_file("wrong.py", textf("%s %s\n", start, flaw->wrong));
    return JUDGE("stress", "wrong.py", "--against", "right.py", "-p", "990001", "--format", format);
}

TEST_EACH(a_flaw_is_found_from_the_readme_alone, FLAWS) {
    need_language("python");
    Process *stress = stress_imported(&FLAWS[row], "json");
    assert_status(stress, 1);
    json_t *report = parse_json(stress->out);
    ck_assert_str_eq(json_line(json_object_get(json_object_get(report, "counterexample"), "input")),
                     FLAWS[row].smallest);
    ck_assert_str_eq(json_at(report, "maybe_illegal"), "false");
    ck_assert_str_eq(json_at(report, "skipped"), "0");
}

TEST(a_finding_that_breaks_what_the_story_hints_at_has_a_warning) {
    need_language("python");
    ImportedFlaw flaw = FLAWS[1];
    flaw.story = "정렬된 표를 보고 기온의 폭을 구합니다.";
    Process *stress = stress_imported(&flaw, "text");
    assert_status(stress, 1);
    assert_contains(stress->out, "days = [1, 0]");
    assert_contains(textf("%s%s", stress->out, stress->err), "differs from all the examples");
}
