#include "cli/commands.h"

#include "base/path.h"
#include "base/text.h"

#include <string.h>

const Option CASE_OPTIONS[] = {
    {"cases", "FILE", VALUE_FILE,
     .help = {"use the cases of FILE, not the problem's (repeatable)",
              "문제의 테스트 대신 FILE의 테스트를 씁니다 (여러 번 지정 가능)"}},
    {"input", "ARGUMENTS",
     .help = {"use one input, written as in code, in the site's table or in a report",
              "입력 하나만 실행합니다. 코드, 입출력 예 표, 채점 결과에 적힌 대로 쓰세요"}},
    {"expect", "VALUE",
     .help = {"the answer to --input (default: the reference's)",
              "--input의 기댓값 (기본값: 기준 풀이의 답)"}},
    {"only", "NAME",
     .help = {"run one case, group/case or group (repeatable)",
              "테스트, 그룹/테스트 또는 그룹 하나만 실행합니다 (여러 번 지정 가능)"}},
    {"examples", .help = {"run only the examples", "예제만 실행합니다"}},
    {"challenge", .help = {"let the challenge cases count for the verdict and the score",
                           "도전 테스트도 판정과 점수에 반영합니다"}},
    {"fail-fast", .help = {"stop at the first failing case", "처음 실패한 테스트에서 멈춥니다"}},
    {0},
};

static const Option FRESH_OPTIONS[] = {
    {"fresh", .help = {"start a new process for every case, and reuse no runtime",
                       "런타임을 다시 쓰지 않고 테스트마다 새 프로세스를 시작합니다"}},
    {0},
};

static const Option RUN_OPTIONS[] = {
    {"keep", .help = {"keep the case of --input, so that later runs include it",
                      "--input의 테스트를 보관하여 다음부터 함께 실행합니다"}},
    {"all-cases", .help = {"on a terminal, go on after three cases have run out of time",
                           "터미널에서 시간 초과가 세 번 나도 끝까지 실행합니다"}},
    {"watch",
     .help = {"judge again whenever the file is saved", "파일을 저장할 때마다 다시 채점합니다"}},
    {0},
};

static const Command command_run = {
    .name = "run",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .operand_kind = VALUE_FILE,
    .summary = {"Judge one solution", "풀이 하나를 채점합니다"},
    .details = {"Without -p, the problem is worked out from a problem.json beside the file, its\n"
                "path, a link in it or in the README beside it, or the parameters of `solution`.",
                "-p가 없으면 파일 옆의 problem.json, 파일의 경로, 파일이나 그 옆 README에\n"
                "있는 링크, `solution`의 매개변수로 문제를 알아냅니다."},
    .options = {CASE_OPTIONS, RUN_OPTIONS, FRESH_OPTIONS},
    .all_formats = true,
    .run = cmd_run,
    /* Not translated: command lines. */
    .examples = {"solution.c", "solution.py --examples --watch",
                 "solution.c --input '\"abc\", [1, 2]' --expect 3"},
};

static const Option SUBMIT_OPTIONS[] = {
    {"user", "NAME",
     .help = {"whose attempt this is; by default your login name",
              "제출하는 사람 (기본값: 로그인 이름)"}},
    {0},
};

static const Command command_submit = {
    .name = "submit",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .operand_kind = VALUE_FILE,
    .summary = {"Judge one solution, and record the attempt",
                "풀이 하나를 채점하고 제출 기록을 남깁니다"},
    .details = {"Says how the attempt compares with your last one. See `judge history`.",
                "지난 제출과 비교한 결과도 알려 줍니다. `judge history`를 참고하세요."},
    .options = {SUBMIT_OPTIONS, CASE_OPTIONS, FRESH_OPTIONS},
    .run = cmd_submit,
};

static const Option HISTORY_OPTIONS[] = {
    {"source", .help = {"write the source of attempt ID, byte for byte",
                        "제출 ID의 소스 코드를 바이트 그대로 출력합니다"}},
    {"user", "NAME", .help = {"only this user's attempts", "이 사용자의 제출만 보여 줍니다"}},
    {"verdict", "CODE", VALUE_VERDICT,
     .help = {"only attempts with this verdict, such as AC or WA",
              "AC, WA 등 이 판정을 받은 제출만 보여 줍니다"}},
    {"rejudge", .help = {"judge the attempts again on today's cases; the old results are kept",
                         "제출을 현재의 테스트로 다시 채점합니다. 이전 결과는 남겨 둡니다"}},
    {0},
};

static const Command command_history = {
    .name = "history",
    .operands = "[ID]",
    .max_operands = 1,
    .summary = {"List recorded attempts, or show one",
                "제출 기록을 나열하거나 그중 하나를 보여 줍니다"},
    .details = {"-p and --lang narrow the list too. Of an attempt that was rejudged, the latest\n"
                "result counts.",
                "-p와 --lang으로도 목록을 좁힐 수 있습니다. 다시 채점한 제출은 가장 최근\n"
                "결과를 따릅니다."},
    .options = {HISTORY_OPTIONS},
    .run = cmd_history,
};

static const Option GRADE_OPTIONS[] = {
    {"layout", "PATTERN",
     .help = {"where a path names the person, as in '**/{person}/*'; repeatable",
              "경로에서 사람 이름이 있는 자리. 예: '**/{person}/*' (여러 번 지정 가능)"}},
    {"config", "FILE", VALUE_FILE,
     .help = {"JSON with weeks, timezone, roster, aliases, layouts and assignment",
              "weeks, timezone, roster, aliases, layouts, assignment를 담은 JSON"}},
    {"week", "NAME", .help = {"grade only this week", "이 주차만 채점합니다"}},
    {"person", "NAME",
     .help = {"write one member's feedback, with the smallest failing inputs",
              "한 사람의 피드백을 가장 작은 반례와 함께 출력합니다"}},
    {"changed", "REF",
     .help = {"judge only the files that changed since this branch left REF",
              "이 브랜치가 REF에서 갈라진 뒤에 바뀐 파일만 채점합니다"}},
    {"update-readme", "FILE", VALUE_FILE,
     .help = {"keep a ranked progress table between two markers in this file",
              "이 파일의 두 표시 사이에 순위와 진행 현황 표를 씁니다"}},
    {"dry-run", .help = {"show each file's person, problem and language, and judge nothing",
                         "채점하지 않고 파일마다 사람, 문제, 언어만 보여 줍니다"}},
    {"strict", .help = {"exit with 1 when a solution that counts fails",
                        "성적에 반영되는 풀이가 실패하면 종료 상태 1로 끝납니다"}},
    {"cross-check",
     .help = {"where a problem has only examples, let the solutions check each other",
              "예제만 있는 문제에서 풀이끼리 답을 비교해 다수와 다른 입력을 찾습니다"}},
    {"seed", "N",
     .help = {"choose other inputs for --cross-check (default 1)",
              "--cross-check에 쓸 다른 입력을 고릅니다 (기본값: 1)"}},
    {"count", "N",
     .help = {"inputs that --cross-check tries on each problem (default up to 1000)",
              "--cross-check가 문제마다 시도할 입력의 수 (기본값: 최대 1000)"}},
    {"shard", "K/N",
     .help = {"judge only the K-th of N parts, and write it as JSON",
              "N개로 나눈 샤드 중 K번째만 채점하여 JSON으로 출력합니다"}},
    {"merge", .help = {"join shards: each PATH is their JSON, or - for standard input",
                       "샤드를 합칩니다. PATH는 각 샤드의 JSON이며, -는 표준 입력입니다"}},
    {0},
};

static const Command command_grade = {
    .name = "grade",
    .operands = "PATH...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .operand_kind = VALUE_FILE,
    .summary = {"Judge every solution below the paths, and write a gradebook",
                "경로 아래의 모든 풀이를 채점하여 성적표를 만듭니다"},
    .details = {"The judge works out from each path whose file it is, and for which problem and\n"
                "week; --dry-run shows how. To say it yourself give --layout, in which {person},\n"
                "{problem} and {week} mark those names, * is any part of a name, and ** any\n"
                "folders. -p repeats and names the assignment; --lang keeps to one language.",
                "경로를 보고 누구의 파일이며 어느 문제, 어느 주차인지 알아냅니다. 그 결과는\n"
                "--dry-run으로 볼 수 있습니다. 직접 정하려면 --layout을 지정하세요. {person},\n"
                "{problem}, {week}는 사람, 문제, 주차 이름의 자리이고, *는 이름의 일부, **는\n"
                "여러 단계의 폴더입니다. -p를 여러 번 써서 과제를 정하고, --lang으로 한 언어만\n"
                "채점할 수 있습니다."},
    .options = {GRADE_OPTIONS, FRESH_OPTIONS},
    .all_formats = true,
    .many_problems = true,
    .run = cmd_grade,
};

static const Option COMPARE_OPTIONS[] = {
    {"baseline", "RESULT.json", VALUE_FILE,
     .help = {"fail only on what is new since this JSON of run or compare",
              "run이나 compare가 만든 이 JSON과 비교하여, 새로 생긴 실패만 실패로 봅니다"}},
    {0},
};

static const Command command_compare = {
    .name = "compare",
    .operands = "FILE...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .operand_kind = VALUE_FILE,
    .summary = {"Show solutions side by side, case by case",
                "여러 풀이를 테스트별로 나란히 비교합니다"},
    .details = {"A folder stands for the solution files below it. All must solve one problem.",
                "폴더를 지정하면 그 아래의 풀이 파일을 모두 비교합니다. 모두 같은 문제의\n"
                "풀이여야 합니다."},
    .options = {COMPARE_OPTIONS, CASE_OPTIONS, FRESH_OPTIONS},
    .all_formats = true,
    .run = cmd_compare,
    /* Not translated: command lines. */
    .examples = {"bfs.c dfs.py", "solutions -o before.json", "solutions --baseline before.json"},
};

static const Option VERIFY_OPTIONS[] = {
    {"pin", .help = {"write the recipes' missing or changed digests into the case files",
                     "레시피의 다이제스트가 없거나 달라졌으면 테스트 파일에 씁니다"}},
    {"mutate", .help = {"also see which small changes to a C reference the cases miss",
                        "C 기준 풀이를 조금씩 바꾼 변이 중 테스트가 놓치는 것도 찾습니다"}},
    {"count", "N",
     .help = {"inputs to try on each surviving mutant (default 1000)",
              "살아남은 변이마다 시도할 입력의 수 (기본값: 1000)"}},
    {"seed", "N", .help = {"seed of those inputs (default 1)", "그 입력의 시드 (기본값: 1)"}},
    {"save", "FILE", VALUE_FILE,
     .help = {"add the proposed cases to this case file",
              "제안된 테스트를 이 테스트 파일에 추가합니다"}},
    {0},
};

static const Command command_verify = {
    .name = "verify",
    .operands = "[PROBLEM...]",
    .max_operands = SIZE_MAX,
    .operand_kind = VALUE_PROBLEM,
    .summary = {"Check problems: their cases, reference and known solutions",
                "문제의 테스트, 기준 풀이, 알려진 풀이를 검사합니다"},
    .details = {"Every case must obey the constraints and the validator, the reference must agree\n"
                "with it, and each known solution must get the verdict that its folder names.\n"
                "Without a PROBLEM, it checks all that `judge list` shows.",
                "모든 테스트는 제한사항과 검증기를 통과하고 기준 풀이의 답과 일치해야 하며,\n"
                "알려진 풀이는 폴더 이름이 나타내는 판정을 받아야 합니다. PROBLEM이 없으면\n"
                "`judge list`에 나오는 문제를 모두 검사합니다."},
    .options = {VERIFY_OPTIONS},
    .many_problems = true,
    .run = cmd_verify,
};

static const Option STRESS_OPTIONS[] = {
    {"against", "PATH", VALUE_FILE,
     .help = {"compare with this solution, or a folder of them, in any language (repeatable)",
              "이 풀이나 폴더 안의 풀이들과 비교합니다. 언어는 달라도 됩니다 (반복 가능)"}},
    {"seed", "N",
     .help = {"choose other inputs; the same seed gives the same ones (default 1)",
              "다른 입력을 고릅니다. 시드가 같으면 입력도 같습니다 (기본값: 1)"}},
    {"count", "N",
     .help = {"how many inputs to try (default 5000, or fewer large ones)",
              "시도할 입력의 수 (기본값: 5000, 큰 입력은 그보다 적게)"}},
    {"save", "FILE", VALUE_FILE,
     .help = {"add the counterexample to this case file, which may be new",
              "반례를 이 테스트 파일에 추가합니다. 파일이 없으면 만듭니다"}},
    {"keep", .help = {"keep the counterexample, so that later runs include it",
                      "반례를 보관하여 앞으로 함께 실행합니다"}},
    {0},
};

static const Command command_stress = {
    .name = "stress",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .operand_kind = VALUE_FILE,
    .summary = {"Find an input that breaks a solution, and shrink it",
                "풀이가 실패하는 입력을 찾아 작게 줄입니다"},
    .details = {"Answers are compared with the reference's or, with --against, with what two\n"
                "thirds of the other solutions agree on. With neither, only crashes and limits\n"
                "are checked. Inputs come from the problem's generator, constraints or examples.\n"
                "The exit status is 1 when one of them breaks FILE.",
                "답은 기준 풀이와 비교하고, --against를 주면 다른 풀이의 3분의 2 이상이 낸 답과\n"
                "비교합니다. 둘 다 없으면 런타임 에러와 제한 초과만 찾습니다. 입력은 문제의\n"
                "생성기, 제한사항, 예제로 만듭니다. FILE이 실패하는 입력을 찾으면 종료 상태는\n"
                "1입니다."},
    /* Not translated: command lines. */
    .examples = {"mine.py", "mine.py --against brute.py --keep", "mine.py --against study/"},
    .options = {STRESS_OPTIONS},
    .run = cmd_stress,
};

static const Option DEBUG_OPTIONS[] = {
    {"gdb", .help = {"stop in gdb at solution, with that case's arguments (C and C++)",
                     "그 테스트의 인자로 gdb를 실행하여 solution에서 멈춥니다 (C, C++)"}},
    {0},
};

static const Command command_debug = {
    .name = "debug",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .operand_kind = VALUE_FILE,
    .summary = {"Explain a failing case", "테스트가 실패한 이유를 설명합니다"},
    .details = {"Runs the first failing case again. C and C++ run under AddressSanitizer and\n"
                "UndefinedBehaviorSanitizer, on every case when all pass. A solution that is\n"
                "out of time is asked where it was.",
                "처음 실패한 테스트를 다시 실행합니다. C와 C++는 AddressSanitizer와\n"
                "UndefinedBehaviorSanitizer를 켜고 실행하며, 모두 통과하면 모든 테스트를\n"
                "이렇게 실행합니다. 시간을 초과한 풀이는 어디를 실행하고 있었는지 보여\n"
                "줍니다."},
    .options = {CASE_OPTIONS, DEBUG_OPTIONS},
    .run = cmd_debug,
    /* Not translated: command lines. */
    .examples = {"solution.c", "solution.cpp --only example-2 --gdb"},
};

static const Option KEPT_OPTIONS[] = {
    {"remove", "NAME", VALUE_KEPT_CASE,
     .help = {"remove this kept case (repeatable)",
              "보관한 이 테스트를 지웁니다 (여러 번 지정 가능)"}},
    {"clear",
     .help = {"remove all of the problem's kept cases", "그 문제에 보관한 테스트를 모두 지웁니다"}},
    {0},
};

static const Command command_kept = {
    .name = "kept",
    .operands = "[PROBLEM|FILE]",
    .max_operands = SIZE_MAX,
    .operand_kind = VALUE_KEPT_PROBLEM,
    .summary = {"List or remove the cases that you have kept",
                "보관한 테스트를 나열하거나 지웁니다"},
    .details = {"--keep of run and stress keeps a case. run, submit, debug and compare then\n"
                "include it in the group mine, which counts for the verdict and not for the\n"
                "score. FILE is a solution, and stands for its problem. With neither, the\n"
                "problems that have kept cases are listed.",
                "run이나 stress에 --keep을 주면 테스트를 보관합니다. 그 뒤로 run, submit,\n"
                "debug, compare가 mine 그룹으로 함께 실행하며, 판정에는 반영하고 점수에는\n"
                "반영하지 않습니다. FILE은 풀이 파일이며 그 풀이의 문제를 뜻합니다. 둘 다\n"
                "없으면 테스트를 보관한 문제를 나열합니다."},
    .options = {KEPT_OPTIONS},
    .run = cmd_kept,
    /* Not translated: command lines. */
    .examples = {"solution.py", "43163 --remove case-1f0c83d2", "43163 --clear"},
};

static const Option IMPORT_OPTIONS[] = {
    {"into", "DIR", VALUE_FOLDER,
     .help = {"where to write; by default, among the imported problems",
              "저장할 폴더 (기본값: 가져온 문제의 폴더)"}},
    {"signature", "TYPES",
     .help = {"'(string s, int[] a) -> int', or a pasted declaration",
              "'(string s, int[] a) -> int' 또는 복사한 함수 선언"}},
    {"id", "N", .help = {"the number that ends the problem's address", "문제 주소 끝에 있는 번호"}},
    {"title", "TEXT", .help = {"the problem's title", "문제의 제목"}},
    {0},
};

static const Command command_import = {
    .name = "import",
    .operands = "[PATH...]",
    .max_operands = SIZE_MAX,
    .operand_kind = VALUE_FILE,
    .summary = {"Turn saved pages, or a repository of solutions, into problems",
                "저장한 페이지나 풀이 저장소에서 문제를 가져옵니다"},
    .details =
        {"A PATH is a saved problem page, a BaekjoonHub README, or a folder of either. With\n"
         "no PATH, or -, an example table copied from the browser is read from standard\n"
         "input. Types come from --signature, else from a solution beside the page, else\n"
         "from the values. Importing again never overwrites a file that you have edited.",
         "PATH는 저장한 문제 페이지, BaekjoonHub README 또는 그런 파일이 든\n"
         "폴더입니다. PATH가 없거나 -이면 브라우저에서 복사한 입출력 예 표를 표준\n"
         "입력에서 읽습니다. 타입은 --signature, 페이지 옆의 풀이, 예제의 값 순서로\n"
         "알아냅니다. 다시 가져와도 직접 고친 파일은 덮어쓰지 않습니다."},
    .options = {IMPORT_OPTIONS},
    .run = cmd_import,
};

static const Option LIST_OPTIONS[] = {
    {"level", "N", VALUE_LEVEL,
     .help = {"only this level, or a range such as 2-3; repeatable",
              "이 레벨만 보여 줍니다. 2-3 같은 범위도 됩니다 (여러 번 지정 가능)"}},
    {"topic", "TOPIC", VALUE_TOPIC,
     .help = {"only this topic, such as hash or dfs; repeatable",
              "해시, 완전탐색 등 이 유형만 보여 줍니다 (여러 번 지정 가능)"}},
    {"collection", "NAME", VALUE_COLLECTION,
     .help = {"only this collection, such as kit; repeatable",
              "kit 등 이 문제집만 보여 줍니다 (여러 번 지정 가능)"}},
    {"user", "NAME",
     .help = {"mark what this user has solved (default: the login name)",
              "이 사용자가 해결한 문제를 표시합니다 (기본값: 로그인 이름)"}},
    {0},
};

static const Command command_list = {
    .name = "list",
    .operands = "[WORD...]",
    .max_operands = SIZE_MAX,
    .operand_kind = VALUE_TOPIC,
    .summary = {"List the problems that the judge can find",
                "채점기가 찾을 수 있는 문제를 나열합니다"},
    .details = {"It looks in $JUDGE_PATH, ./cases, the bundled problems and the imported ones.\n"
                "Each WORD has to be in a problem's name, id, title, topic or collection, or be\n"
                "its level, as in lv2. Problems that `judge submit` has accepted are marked.",
                "$JUDGE_PATH, ./cases, 기본 제공 문제, 가져온 문제에서 찾습니다. WORD를\n"
                "지정하면 이름, 번호, 제목, 유형, 문제집에 그 말이 들어 있거나 lv2처럼 레벨이\n"
                "같은 문제만 보여 줍니다. `judge submit`으로 해결한 문제에는 표시가 붙습니다."},
    .examples = {"dfs", "--collection kit --level 1-2"},
    .options = {LIST_OPTIONS},
    .run = cmd_list,
};

static const Option SHOW_OPTIONS[] = {
    {"case", "NAME",
     .help = {"write a case, group/case or group out whole, as a case file (repeatable)",
              "테스트, 그룹/테스트 또는 그룹 전체를 테스트 파일로 씁니다 (여러 번 지정 가능)"}},
    {"cases", "FILE", VALUE_FILE,
     .help = {"take those cases from FILE, not from the problem",
              "그 테스트를 문제가 아니라 FILE에서 가져옵니다"}},
    {0},
};

static const Command command_show = {
    .name = "show",
    .operands = "PROBLEM",
    .max_operands = SIZE_MAX,
    .operand_kind = VALUE_PROBLEM,
    .summary = {"Show a problem's statement, signature and limits",
                "문제의 설명, 함수 선언, 제한을 보여 줍니다"},
    .details = {"PROBLEM is a name, id, title or folder. With --lang, the signature is in that\n"
                "language.",
                "PROBLEM은 이름, 번호, 제목 또는 폴더입니다. --lang을 지정하면 함수 선언을 그\n"
                "언어로 보여 줍니다."},
    .options = {SHOW_OPTIONS},
    .run = cmd_show,
};

static const Command command_new = {
    .name = "new",
    .operands = "PROBLEM [FILE]",
    .max_operands = SIZE_MAX,
    .operand_kind = VALUE_PROBLEM,
    .ends_in_file = true,
    .summary = {"Write a starter file for a problem", "문제의 시작 코드 파일을 만듭니다"},
    .details = {"The file is named after the problem, unless FILE or -o names it; - is standard\n"
                "output. The language is that of --lang or of FILE's extension, and otherwise C.\n"
                "A file that exists is never overwritten.",
                "FILE이나 -o가 없으면 문제 이름을 파일 이름으로 쓰며, -는 표준 출력입니다.\n"
                "언어는 --lang이나 FILE의 확장자를 따르고, 둘 다 없으면 C입니다. 이미 있는\n"
                "파일은 덮어쓰지 않습니다."},
    .own_output = true,
    .run = cmd_new,
};

static const Option SERVE_OPTIONS[] = {
    {"port", "N",
     .help = {"listen on this port; 0 picks one (default: 4316)",
              "이 포트에서 연결을 받습니다. 0이면 아무 포트나 씁니다 (기본값: 4316)"}},
    {"no-open", .help = {"do not open the browser", "브라우저를 열지 않습니다"}},
    {"user", "NAME",
     .help = {"whose attempts these are; by default your login name",
              "제출하는 사람 (기본값: 로그인 이름)"}},
    {0},
};

static const Command command_serve = {
    .name = "serve",
    .operands = "[FOLDER]",
    .max_operands = 1,
    .operand_kind = VALUE_FOLDER,
    .summary = {"Practise and sit mock exams in your browser",
                "브라우저에서 문제를 풀고 모의고사를 봅니다"},
    .details = {"Solutions are saved as files in FOLDER, by default the working folder. The first\n"
                "line of output is the page's address, which only this machine can reach.",
                "풀이는 FOLDER(기본값: 현재 폴더)에 파일로 저장됩니다. 출력의 첫 줄이 페이지\n"
                "주소이며, 이 컴퓨터에서만 열 수 있습니다."},
    .options = {SERVE_OPTIONS},
    .run = cmd_serve,
    /* Not translated: command lines. */
    .examples = {"~/practice", "--port 0 --no-open"},
};

static const Command command_doctor = {
    .name = "doctor",
    .operands = "",
    .summary = {"Check for toolchains and sandbox layers; say how to add missing ones",
                "컴파일러와 샌드박스를 점검하고, 없는 것을 설치하는 방법을 알려 줍니다"},
    .details = {"With --lang, only that toolchain is looked for. The exit status is 3 when no\n"
                "toolchain was found.",
                "--lang을 지정하면 그 언어의 컴파일러나 인터프리터만 찾습니다. 하나도 찾지\n"
                "못하면 종료 상태는 3입니다."},
    .run = cmd_doctor,
};

/* In the order of the help. */
static const Command *const COMMANDS[] = {
    &command_run,    &command_submit, &command_history, &command_grade, &command_compare,
    &command_verify, &command_stress, &command_debug,   &command_kept,  &command_import,
    &command_list,   &command_show,   &command_new,     &command_serve, &command_doctor,
};

size_t command_count(void) {
    return COUNT_OF(COMMANDS);
}

const Command *command_at(size_t index) {
    return COMMANDS[index];
}

const Command *command_named(const char *name, Error *error) {
    const char *names[COUNT_OF(COMMANDS)];
    size_t count = command_count();
    for (size_t i = 0; i < count; i++) {
        names[i] = command_at(i)->name;
        if (strcmp(names[i], name) == 0)
            return command_at(i);
    }
    if (!source_check_language_is_judged(path_extension(name), error)) {
        fail_at(error, "%s", name);
        return NULL;
    }
    const char *near = text_nearest(name, names, count);
    if (near)
        fail_input(error, "unknown command '%s'; did you mean '%s'?",
                   "'%s' 명령은 없습니다. 혹시 '%s' 명령인가요?", name, near);
    else
        fail_input(error, "unknown command '%s'; `judge --help` lists the commands",
                   "'%s' 명령은 없습니다. 명령 목록은 `judge --help`로 볼 수 있습니다", name);
    return NULL;
}

const Option *command_option_at(const Command *command, size_t index) {
    for (size_t i = 0; i < MAX_OPTION_TABLES; i++)
        for (const Option *option = command->options[i]; option && option->name; option++)
            if (index-- == 0)
                return option;
    return NULL;
}

const Option *command_option_named(const Command *command, const char *name) {
    for (size_t i = 0;; i++) {
        const Option *option = command_option_at(command, i);
        if (!option || strcmp(option->name, name) == 0)
            return option;
    }
}
