/* The encodings and line ends that the released docs promise, for sources and for problems. */
#include "tests/harness/harness.h"

typedef struct Encoding {
    const char *name; /* for iconv */
    bool has_mark, for_sources;
} Encoding;

static const Encoding ENCODINGS[] = {
    {"UTF-8", false, true},     {"UTF-8", true, true},      {"CP949", false, true},
    {"UTF-16LE", false, true},  {"UTF-16LE", true, true},   {"UTF-16BE", false, true},
    {"UTF-16BE", true, true},   {"UTF-32LE", false, false}, {"UTF-32LE", true, false},
    {"UTF-32BE", false, false}, {"UTF-32BE", true, false},
};

static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r"};

/* 똠 is in CP949, but not in EUC-KR. */
#define WORD "똠방각하"

static const char PROBLEM[] = "{\"title\": \"" WORD "\",\n"
                              "\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}],\n"
                              "\"returns\": \"string\"}\n";
static const char CASES[] = "[\n{\"input\": [1], \"expected\": \"" WORD "\"}\n]\n";

/* Each starts with a comment, which would swallow the code if its line end were missed. */
static const char C_SOURCE[] = "// 한글 주석\n"
                               "#include <string.h>\n"
                               "char *solution(int n) { return strdup(\"" WORD "\"); }\n";
static const char PYTHON_SOURCE[] = "#한글로만쓴주석\ndef solution(n):\n    return '" WORD "'\n";

static void write_as(const char *path, const char *text, const Encoding *encoding,
                     const char *line_end) {
    AUTO_LIST lines = {0};
    list_split(&lines, text, "\n");
    AUTO_FREE char *joined = list_join(&lines, line_end);
    write_file("plain.txt", textf("%s%s%s", encoding->has_mark ? "\uFEFF" : "", joined, line_end));
    assert_status(COMMAND("iconv", "-f", "UTF-8", "-t", encoding->name, "-o", path, "plain.txt"),
                  0);
}

static void assert_accepted(const char *source) {
    const Process *judge = JUDGE("run", source, "--format=json");
    assert_status(judge, 0);
    ck_assert_str_eq(json_at(parse_json(judge->out), "title"), WORD);
}

TEST_EACH(problem_and_case_files_open_in_each_released_encoding, ENCODINGS) {
    write_file("mine.c", C_SOURCE);
    for (size_t i = 0; i < COUNT_OF(LINE_ENDS); i++) {
        write_as("problem.json", PROBLEM, &ENCODINGS[row], LINE_ENDS[i]);
        write_as("examples.json", CASES, &ENCODINGS[row], LINE_ENDS[i]);
        assert_accepted("mine.c");
    }
}

static void assert_accepted_in_each_encoding(const char *path, const char *source) {
    write_file("problem.json", PROBLEM);
    write_file("examples.json", CASES);
    for (size_t i = 0; i < COUNT_OF(ENCODINGS); i++) {
        for (size_t end = 0; ENCODINGS[i].for_sources && end < COUNT_OF(LINE_ENDS); end++) {
            /* The name says which file it was, when one fails. */
            const char *name = textf("%s%s-%zu-%s", ENCODINGS[i].name,
                                     ENCODINGS[i].has_mark ? "-mark" : "", end, path);
            write_as(name, source, &ENCODINGS[i], LINE_ENDS[end]);
            assert_accepted(name);
        }
    }
}

TEST(a_compiled_source_runs_in_each_released_encoding) {
    assert_accepted_in_each_encoding("mine.c", C_SOURCE);
}

TEST(an_interpreted_source_runs_in_each_released_encoding) {
    need_language("python");
    assert_accepted_in_each_encoding("mine.py", PYTHON_SOURCE);
}
