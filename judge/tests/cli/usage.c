#include "tests/cli/adding.h"

static const struct {
    const char *arguments;
    const char *message;
} MISTAKES[] = {
    {"", "Usage: judge COMMAND"},
    {"--no-cache", "no command given"},
    {"rnu right.c", "did you mean 'run'?"},
    {"help comprae", "did you mean 'compare'?"},
    {"'my file.c' -p adding", "judge run 'my file.c' -p adding"},
    {"xyzzy", "`judge --help` lists the commands"},
    {"run", "missing operand"},
    {"run right.c wrong.c", "unexpected operand 'wrong.c'"},
    {"run right.c --exmaples", "did you mean '--examples'?"},
    {"--fromat json run right.c", "did you mean '--format'?"},
    {"run right.c --baseline x", "belongs to `judge compare`"},
    {"run right.c -z", "unknown option '-z'"},
    {"run right.c --only", "--only needs a value"},
    {"run right.c -p", "--problem needs a value"},
    {"run right.c --examples=yes", "--examples takes no value"},
    {"run right.c -p a -p b", "give -p once"},
    {"run right.c --time-limit 2", "write it as 500ms or 2s"},
    {"run right.c --time-limit 0s", "--time-limit"},
    {"run right.c --time-limit -1s", "--time-limit"},
    {"run right.c --time-limit nans", "--time-limit"},
    {"run right.c --memory-limit 64X", "write it as 64M"},
    {"run right.c -j 0", "from 1 to 1024"},
    {"run right.c -j 99999999999999999999", "from 1 to 1024"},
    {"run right.c --lang cobol", "use one of c"},
    {"run right.c --format yaml", "unknown format 'yaml'"},
    {"doctor --format html", "writes text or json"},
    {"run right.c --locale fr", "use en or ko"},
    {"run right.c --color=pink", "auto, always or never"},
    {"run missing.c -p adding", "missing.c"},
    {"run right.c -p adding --expect 3", "--input, which is missing"},
    {"run right.c -p adding --input 1,2 --examples", "leave out --examples"},
    {"run right.c -p adding --input 1,2 --input 3,4", "takes one input"},
    {"run right.c -p adding --input '1, ?'", "--input:1:4"},
    {"run right.c -p adding --input '1, \"2\"'", "right"},
    {"run right.c -p adding --input 1,2 --expect true", "--expect"},
    {"run right.c -p adding --only negatve", "did you mean \"negative\"?"},
    {"run right.c -p adding --cases absent.json", "absent.json"},
    {"\"$(printf 'a\\033[2Jb')\"", "a\\x1b[2Jb"},
};

TEST_EACH(bad_usage_is_explained, MISTAKES) {
    adding_write();
    Process *judge = SHELL(textf("\"$JUDGE\" %s", MISTAKES[row].arguments));
    assert_status(judge, 2);
    assert_contains(judge->err, MISTAKES[row].message);
    ck_assert_str_eq(judge->out, "");
}

static const struct {
    const char *arguments;
    const char *message;
} KOREAN_MISTAKES[] = {
    {"--no-cache", "명령을 지정하지 않았습니다"},
    {"rnu right.c", "혹시 'run' 명령인가요?"},
    {"help comprae", "혹시 'compare' 명령인가요?"},
    {"right.c", "채점하려면: judge run "},
    {"xyzzy", "'xyzzy' 명령은 없습니다"},
    {"run", "사용법: judge run [옵션] FILE"},
    {"run right.c -p 단어 변환", "따옴표로 묶으세요"},
    {"run right.c --exmaples", "혹시 '--examples' 옵션인가요?"},
    {"--xyzzy run", "'--xyzzy' 옵션은 없습니다"},
    {"run right.c --baseline x", "`judge compare` 명령의 옵션입니다"},
    {"run right.c -z", "'-z' 옵션은 없습니다"},
    {"run right.c --examples=yes", "값을 받지 않습니다"},
    {"run right.c -p a -p b", "-p를 한 번만"},
    {"run right.c -p ''", "문제의 이름이나 폴더"},
    {"run right.c -o ''", "파일 이름을 지정하세요"},
    {"run right.c --time-limit 2", "500ms나 2s처럼"},
    {"run right.c --memory-limit 64X", "64M이나 1G처럼"},
    {"run right.c -j 0", "1 이상 1024 이하의 정수"},
    {"run right.c -j", "--jobs"},
    {"run right.c --lang cobol", "'cobol' 언어는 지원하지 않습니다"},
    {"run right.c --format yaml", "junit, html 중 하나"},
    {"doctor --format html", "text와 json 형식만"},
    {"run right.c --locale fr", "en이나 ko"},
    {"run right.c --color=pink", "auto, always, never 중 하나"},
    {"show", "문제를 하나만 지정하세요"},
    {"new network python", "--lang python 옵션을 쓰세요"},
};

TEST_EACH(bad_usage_is_explained_in_korean_wherever_the_locale_is_chosen, KOREAN_MISTAKES) {
    const char *arguments = KOREAN_MISTAKES[row].arguments;
    const char *const lines[] = {
        textf("\"$JUDGE\" --locale ko %s", arguments),
        textf("\"$JUDGE\" %s --locale ko", arguments),
        textf("\"$JUDGE\" %s --locale=ko", arguments),
        textf("LC_ALL= LANG=ko_KR.UTF-8 \"$JUDGE\" %s", arguments),
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Process *judge = SHELL(lines[i]);
        assert_status(judge, 2);
        assert_contains(judge->err, KOREAN_MISTAKES[row].message);
        ck_assert(strstr(judge->err, "니다") || strstr(judge->err, "세요"));
    }
}

TEST(the_last_locale_before_the_end_of_options_decides_a_mistakes_language) {
    assert_contains(JUDGE("--locale", "ko", "rnu", "--locale", "en")->err, "unknown command");
    assert_contains(JUDGE("rnu", "--", "--locale", "ko")->err, "unknown command");
    assert_contains(SHELL("LC_ALL=ko_KR \"$JUDGE\" rnu --locale en")->err, "unknown command");
}

static const char *const ORDERS[] = {
    "run right.c -p adding --only small --format json",
    "run --format=json --only small -padding right.c",
    "--format json --only small -p adding --color never run right.c",
    "-p adding run --color --only small --format json -- right.c",
};

TEST_EACH(options_go_anywhere, ORDERS) {
    adding_write();
    Process *judge = SHELL(textf("POSIXLY_CORRECT=1 \"$JUDGE\" %s", ORDERS[row]));
    assert_status(judge, 0);
    ck_assert_str_eq(json_at(parse_json(judge->out), "total"), "1");
}

TEST(limits_take_units) {
    adding_write();
    json_t *result = parse_json(JUDGE("run", "right.c", "-p", "adding", "--format", "json",
                                      "--time-limit", "1.5s", "--memory-limit", "1GiB")
                                    ->out);
    ck_assert_str_eq(json_at(result, "groups.1.limits.time_ms"), "1500");
    ck_assert_str_eq(json_at(result, "groups.1.limits.memory_mb"), "1024");
}

TEST(help_and_version_succeed) {
    Process *version = JUDGE("--version");
    assert_status(version, 0);
    assert_contains(version->out, "judge 0.");
    assert_status(JUDGE("help"), 0);
    ck_assert_str_eq(JUDGE("help")->out, JUDGE("--help")->out);
    Process *help = JUDGE("run", "--help");
    assert_status(help, 0);
    assert_contains(help->out, "Usage: judge run [OPTIONS] FILE");
    ck_assert_str_eq(JUDGE("help", "run")->out, help->out);
}

TEST(doctor_shows_a_toolchain_and_the_sandbox) {
    Process *text = JUDGE("doctor", "--lang", "c");
    assert_status(text, 0);
    assert_contains(text->out, "-O2");
    assert_contains(text->out, "landlock");
    json_t *json = parse_json(JUDGE("doctor", "--lang", "c", "--format", "json")->out);
    ck_assert_str_eq(json_at(json, "toolchains.0.found"), "true");
    ck_assert_str_eq(json_at(json, "toolchains.1"), "(missing)");
}

TEST(a_missing_toolchain_comes_with_the_way_to_install_it) {
    adding_write();
    Process *doctor = SHELL("PATH=/nowhere \"$JUDGE\" doctor --lang c");
    assert_status(doctor, 3);
    assert_contains(doctor->out, "missing");
    assert_contains(doctor->out, "install");
    Process *run = SHELL("PATH=/nowhere \"$JUDGE\" run right.c -p adding");
    assert_status(run, 3);
    assert_contains(run->err, "install");
}
