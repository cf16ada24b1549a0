#include "report/sentences.h"

const Sentence REASON_SENTENCES[REASON_COUNT] = {
    [REASON_STORED_TEXT] = {.plain = {"{text}", "{text}"}},
    [REASON_JUDGE_ERROR] = {.plain = {"{text}", "{text}"}},
    [REASON_COMPILE_ERROR] = {.plain = {"", ""}},
    [REASON_SIGNATURE_MISMATCH] = {.plain = {"{path}: `solution` is missing or does not fit this "
                                             "problem. Expected:\n    {signature}\n",
                                             "{path}: solution 함수가 없거나 이 문제와 맞지 "
                                             "않습니다. 필요한 형태:\n    {signature}\n"}},
    [REASON_COMPILER_TIME_LIMIT] =
        {.plain = {"The compiler was stopped after {limit_s} s.\n",
                   "컴파일이 {limit_s}초 안에 끝나지 않아 중단했습니다.\n"}},
    [REASON_COMPILER_MEMORY_LIMIT] =
        {.plain = {"The compiler was stopped at {limit_mb} MB of memory.\n",
                   "컴파일러가 메모리를 {limit_mb}MB 넘게 써서 중단했습니다.\n"}},
    [REASON_COMPILER_STOPPED] =
        {.plain = {"The compiler was stopped: it wrote too much, or was killed.\n",
                   "컴파일러가 너무 많이 출력했거나 강제로 종료되었습니다.\n"}},
    [REASON_NO_FUNCTION] = {.plain = {"{path} defines no function called solution",
                                      "{path} 파일에 solution 함수가 없습니다"}},
    [REASON_NOT_A_FUNCTION] = {.plain = {"`solution` is not a function",
                                         "`solution`이 함수가 아닙니다"}},
    [REASON_TOO_FEW_PARAMETERS] = {.plain = {"solution: too many positional arguments",
                                             "solution의 매개변수가 문제의 것보다 적습니다"}},
    [REASON_EXTRA_PARAMETER] = {.plain = {"solution: missing a required argument: '{name}'",
                                          "solution에 문제에는 없는 매개변수가 있습니다: {name}"}},
    [REASON_UNFIT_METHOD] = {.plain = {"found: {method} in {class}",
                                       "찾은 메서드: {class} 클래스의 {method}"}},
    [REASON_NO_CONSTRUCTOR] =
        {.plain = {"found: {method} in {class}, which needs a constructor without parameters",
                   "찾은 메서드: {class} 클래스의 {method}. 이 클래스에는 매개변수가 없는 생성자가 "
                   "필요합니다"}},
    [REASON_TIME_LIMIT] = {.plain = {"ran for more than {limit_ms} ms",
                                     "실행 시간이 {limit_ms}ms를 넘었습니다"}},
    [REASON_BLOCKED] = {.plain = {"was asleep or blocked past the limit of {limit_ms} ms",
                                  "제한 시간 {limit_ms}ms가 지나도록 잠들어 있거나 대기했습니다"}},
    [REASON_MEMORY_LIMIT] = {.plain = {"used more than {limit_mb} MB",
                                       "메모리를 {limit_mb}MB 넘게 썼습니다"}},
    [REASON_ALLOCATION_REFUSED] =
        {.plain = {"asked for more memory than it can have (the limit is {limit_mb} MB)",
                   "받을 수 있는 양보다 많은 메모리를 요청했습니다 (제한 {limit_mb}MB)"}},
    [REASON_WRONG_AFTER_REFUSAL] = {.plain = {"gave a wrong answer after it was refused memory",
                                              "메모리 할당이 거부된 뒤 오답을 반환했습니다"}},
    [REASON_OUTPUT_LIMIT] = {.plain = {"printed more than {limit_kb} KB",
                                       "출력이 {limit_kb}KB를 넘었습니다"}},
    [REASON_ANSWER_LIMIT] = {.plain = {"returned more than {limit_mb} MB",
                                       "반환값이 {limit_mb}MB를 넘었습니다"}},
    [REASON_SCRATCH_LIMIT] =
        {.plain = {"wrote more than {limit_mb} MB, or too many files, to its scratch space",
                   "임시 공간에 {limit_mb}MB를 넘게 쓰거나 파일을 너무 많이 만들었습니다"}},
    [REASON_THREAD_LIMIT] = {.plain = {"started more than {limit} threads",
                                       "스레드를 {limit}개 넘게 만들었습니다"}},
    [REASON_EXCEPTION] = {.plain = {"", ""}},
    [REASON_UNCAUGHT_EXCEPTION] = {.plain = {"uncaught exception {text}",
                                             "처리되지 않은 예외 {text}"}},
    [REASON_UNCAUGHT_VALUE] = {.plain = {"uncaught {text}",
                                         "던진 값이 처리되지 않았습니다: {text}"}},
    [REASON_UNREADABLE_EXCEPTION] = {.plain = {"an exception whose own message could not be read",
                                               "예외가 발생했지만 그 메시지를 읽을 수 없습니다"}},
    [REASON_INPUT_EXCEEDS_INT] =
        {.plain = {"java.lang.ArithmeticException: the input {value} does not fit in an int; "
                   "declare a long",
                   "입력값이 int의 범위를 벗어납니다: {value}. long으로 선언하세요"}},
    [REASON_ARGUMENT_OUT_OF_RANGE] =
        {.plain = {"the argument {value} does not fit {type}, which solution declares for it",
                   "solution에 선언한 {type} 타입에 담을 수 없는 인자입니다: {value}"}},
    [REASON_ARGUMENT_TOO_LONG] =
        {.plain = {"an argument does not fit the array size in solution's declaration",
                   "인자가 solution의 선언에 적힌 배열 크기보다 큽니다"}},
    [REASON_RAGGED_ARGUMENT] =
        {.plain = {"`{name}` has rows of different lengths, which {type} cannot hold: declare it "
                   "as {instead}",
                   "`{name}`의 행마다 길이가 달라 {type} 타입에 담을 수 없습니다. {instead} "
                   "타입으로 선언하세요"}},
    [REASON_JUDGE_MEMORY_OVERWRITTEN] =
        {.plain = {"the solution has overwritten the judge's memory",
                   "풀이가 채점기의 메모리를 덮어썼습니다"}},
    [REASON_STACK_OVERFLOW] =
        {.plain = {"stack overflow: the recursion never ends or goes too deep. Check its base "
                   "case, and that what it visits is marked",
                   "스택 오버플로: 재귀가 끝나지 않거나 너무 깊습니다. 종료 조건과 방문 표시를 "
                   "확인하세요"}},
    [REASON_SEGMENTATION_FAULT] =
        {.plain = {"segmentation fault: an index out of range, or a bad pointer",
                   "세그멘테이션 오류: 인덱스가 범위를 벗어났거나 잘못된 포인터입니다"}},
    [REASON_NULL_POINTER] = {.plain = {"segmentation fault: a null pointer was used",
                                       "세그멘테이션 오류: 널 포인터를 사용했습니다"}},
    [REASON_UNREADABLE_ANSWER] = {.plain = {"segmentation fault while reading the answer: it is "
                                            "shorter than expected, or holds a bad pointer",
                                            "반환값을 읽다가 세그멘테이션 오류: 기댓값보다 짧거나 "
                                            "잘못된 포인터가 들어 있습니다"}},
    [REASON_BUS_ERROR] = {.plain = {"bus error: an index out of range, or a bad pointer",
                                    "버스 오류: 인덱스가 범위를 벗어났거나 잘못된 포인터입니다"}},
    [REASON_FAILED_ASSERTION] = {.plain = {"failed assertion", "assert 실패"}},
    [REASON_HEAP_CORRUPTION] =
        {.plain = {"heap corruption: a write past an allocation, or a bad or double free",
                   "힙 손상: 할당 범위를 넘어 썼거나 잘못 해제했습니다"}},
    [REASON_ABORTED] = {.plain = {"aborted", "abort로 중단되었습니다"}},
    [REASON_DIVISION_BY_ZERO] = {.plain = {"division by zero", "0으로 나누었습니다"}},
    [REASON_ILLEGAL_INSTRUCTION] =
        {.plain = {"a trap that the compiler set for a certain fault, such as division by zero",
                   "0으로 나누기처럼 컴파일러가 미리 알아챈 오류에 도달했습니다"}},
    [REASON_TRAP] =
        {.plain = {"a trap that the compiler set for a certain fault, such as a null pointer",
                   "널 포인터처럼 컴파일러가 미리 알아챈 오류에 도달했습니다"}},
    [REASON_KILLED] =
        {.plain =
             {"killed twice by SIGKILL: by itself, or by a machine that is out of memory",
              "두 번 모두 SIGKILL로 종료되었습니다: 스스로 보냈거나 컴퓨터의 메모리가 부족합니다"}},
    [REASON_SIGNAL] = {.plain = {"killed by signal {signal} ({name})",
                                 "시그널 {signal}({name})로 종료되었습니다"}},
    [REASON_EXITED] = {.plain = {"exited with status {status} instead of returning an answer",
                                 "답을 반환하지 않고 종료했습니다 (exit {status})"}},
    [REASON_GARBLED_REPLY] = {.plain = {"wrote to a descriptor that belongs to the judge",
                                        "채점기의 파일 디스크립터에 썼습니다"}},
    [REASON_WRONG_VALUE] = {.plain = {"", ""},
                            .nested = {"{at} is {actual}, expected {expected}",
                                       "{at}의 값이 {actual}입니다 (기댓값 {expected})"}},
    [REASON_WRONG_ELEMENT_COUNT] =
        {.plain = {"{actual} element{s:actual}, expected {expected}",
                   "원소가 {actual}개입니다 (기댓값 {expected}개)"},
         .nested = {"{at} has {actual} element{s:actual}, expected {expected}",
                    "{at}의 원소가 {actual}개입니다 (기댓값 {expected}개)"}},
    [REASON_WRONG_STRING_LENGTH] = {.plain = {"length {actual}, expected {expected}",
                                              "길이가 {actual}입니다 (기댓값 {expected})"},
                                    .nested = {"{at}: length {actual}, expected {expected}",
                                               "{at}: 길이가 {actual}입니다 (기댓값 {expected})"}},
    [REASON_WRONG_CHARACTER] =
        {.plain = {"the character at index {index} is {actual}, expected {expected}",
                   "인덱스 {index}의 문자가 {actual}입니다 (기댓값 {expected})"},
         .nested = {"{at}: the character at index {index} is {actual}, expected {expected}",
                    "{at}: 인덱스 {index}의 문자가 {actual}입니다 (기댓값 {expected})"}},
    [REASON_EXTRA_ELEMENT] = {.plain = {"one {element} too many, in any order",
                                        "{element}이(가) 더 있습니다 (순서 무관)"}},
    [REASON_MISSING_ELEMENT] = {.plain = {"one {element} is missing, in any order",
                                          "{element}이(가) 빠졌습니다 (순서 무관)"}},
    [REASON_WRONG_TYPE] =
        {.plain = {"returned {returned}, where the type must be {type}",
                   "반환 타입이 다릅니다: {returned} (필요한 타입: {type})"},
         .nested = {"returned {returned} at {at}, where the type must be {type}",
                    "반환 타입이 다릅니다: {returned}, 위치 {at} (필요한 타입: {type})"}},
    [REASON_WRONG_ELEMENT_TYPE] =
        {.plain = {"wrong type in the answer, which must be {type}: {mismatch}",
                   "반환 타입은 {type}이어야 하는데 다른 타입이 들어 있습니다: {mismatch}"}},
    [REASON_CHECKER_REJECTED] = {.plain = {"the checker rejects this answer",
                                           "체커가 오답으로 판정했습니다"}},
    [REASON_SHORT_ARRAY] =
        {.plain = {"the returned array has room for {actual} element{s:actual} ({bytes} "
                   "byte{s:bytes}), expected {expected}. Either elements are missing, or too "
                   "little was allocated: n elements need malloc(n * sizeof *answer)",
                   "반환한 배열에는 원소 {actual}개({bytes}바이트)만큼의 공간뿐입니다 (기댓값 "
                   "{expected}개). 원소가 빠졌거나 너무 적게 할당했습니다. 원소 n개에는 malloc(n * "
                   "sizeof *answer)가 필요합니다"},
         .nested = {"{at} has room for {actual} element{s:actual} ({bytes} byte{s:bytes}), "
                    "expected {expected}. Either elements are missing, or too little was "
                    "allocated: a row of n needs malloc(n * sizeof **answer)",
                    "{at}에는 원소 {actual}개({bytes}바이트)만큼의 공간뿐입니다 (기댓값 "
                    "{expected}개). 원소가 빠졌거나 너무 적게 할당했습니다. 원소 n개인 행에는 "
                    "malloc(n * sizeof **answer)가 필요합니다"}},
    [REASON_LENGTH_PAST_ARRAY] =
        {.plain = {"the returned array has room for {actual} element{s:actual} ({bytes} "
                   "byte{s:bytes}), but the solution set its length to {length}",
                   "반환한 배열에는 원소 {actual}개({bytes}바이트)만큼의 공간뿐인데 풀이가 정한 "
                   "길이는 {length}입니다"},
         .nested = {"{at} has room for {actual} element{s:actual} ({bytes} byte{s:bytes}), but "
                    "solution_cols is {length}",
                    "{at}에는 원소 {actual}개({bytes}바이트)만큼의 공간뿐인데 solution_cols는 "
                    "{length}입니다"}},
    [REASON_UNTERMINATED_STRING] =
        {.plain = {"the returned string has room for {bytes} byte{s:bytes}, with no '\\0' among "
                   "them. A string of n bytes needs malloc(n + 1), and a '\\0' at its end",
                   "반환한 문자열의 공간 {bytes}바이트 안에 '\\0'이 없습니다. n바이트 문자열에는 "
                   "malloc(n + 1)과 끝의 '\\0'이 필요합니다"},
         .nested = {"the string at {at} has room for {bytes} byte{s:bytes}, with no '\\0' among "
                    "them. A string of n bytes needs malloc(n + 1), and a '\\0' at its end",
                    "{at} 문자열의 공간 {bytes}바이트 안에 '\\0'이 없습니다. n바이트 문자열에는 "
                    "malloc(n + 1)과 끝의 '\\0'이 필요합니다"}},
    [REASON_NOTHING] = {.plain = {"nothing", "값 없음"}},
    [REASON_NOT_UTF8] = {.plain = {"a string that is not UTF-8, \"{text}\"",
                                   "UTF-8이 아닌 문자열 \"{text}\""}},
    [REASON_ARRAY_TOO_LARGE] = {.plain = {"an array too large or deep to compare",
                                          "비교하기에 너무 크거나 깊은 배열"}},
    [REASON_OBJECT] = {.plain = {"{noun}", "{noun} 타입의 값"}},
    [REASON_INSTANCE] = {.plain = {"an instance of {class}", "{class}의 인스턴스"}},
    [REASON_ARRAYS_TOO_DEEP] = {.plain = {"arrays nested too deeply", "너무 깊이 중첩된 배열"}},
    [REASON_LIST_TOO_DEEP] = {.plain = {"a list that is nested too deeply",
                                        "너무 깊이 중첩된 리스트"}},
    [REASON_INTEGER_TOO_LARGE] = {.plain = {"an integer beyond 64 bits", "64비트를 넘는 정수"}},
    [REASON_BIG_INTEGER_TOO_LARGE] = {.plain = {"a {type} of more than 64 bits",
                                                "64비트를 넘는 {type}"}},
    [REASON_NUMBER_OUT_OF_RANGE] = {.plain = {"{value} (no signed 64-bit integer holds it)",
                                              "부호 있는 64비트 정수에 담을 수 없는 {value}"}},
    [REASON_UNDEFINED_BEHAVIOUR] = {.plain = {"undefined behaviour: {text}",
                                              "정의되지 않은 동작: {text}"}},
    [REASON_HEAP_OUT_OF_BOUNDS] = {.plain = {"out of bounds of allocated memory ({kind})",
                                             "할당한 메모리의 범위를 벗어남 ({kind})"}},
    [REASON_LOCAL_OUT_OF_BOUNDS] = {.plain = {"out of bounds of a local array ({kind})",
                                              "지역 배열의 범위를 벗어남 ({kind})"}},
    [REASON_BEFORE_LOCAL_ARRAY] = {.plain = {"before the start of a local array ({kind})",
                                             "지역 배열의 시작보다 앞 ({kind})"}},
    [REASON_GLOBAL_OUT_OF_BOUNDS] = {.plain = {"out of bounds of a global array ({kind})",
                                               "전역 배열의 범위를 벗어남 ({kind})"}},
    [REASON_USE_AFTER_FREE] = {.plain = {"memory used after it was freed ({kind})",
                                         "해제한 메모리를 사용함 ({kind})"}},
    [REASON_USE_AFTER_RETURN] = {.plain = {"a local used after its function returned ({kind})",
                                           "함수가 끝난 뒤 지역 변수를 사용함 ({kind})"}},
    [REASON_USE_AFTER_SCOPE] = {.plain = {"a local used after its block ended ({kind})",
                                          "블록이 끝난 뒤 지역 변수를 사용함 ({kind})"}},
    [REASON_DOUBLE_FREE] = {.plain = {"memory freed twice ({kind})",
                                      "메모리를 두 번 해제함 ({kind})"}},
    [REASON_INVALID_FREE] = {.plain = {"a free of what malloc did not give ({kind})",
                                       "malloc이 주지 않은 주소를 해제함 ({kind})"}},
    [REASON_UNINITIALISED_READ] =
        {.plain = {"an uninitialised read: a value was used before anything was stored in it",
                   "초기화하지 않은 값을 읽음: 값을 넣기 전에 사용했습니다"}},
    [REASON_MEMORY_ERROR] = {.plain = {"{kind}", "{kind}"}},
};

const Postscript REASON_POSTSCRIPTS[] = {
    {"site_limit_ms",
     {" (the site allows {site_limit_ms} ms)", " (사이트의 제한은 {site_limit_ms}ms)"}},
    {"site_limit_unknown",
     {" (our estimate: the site keeps its efficiency limits secret)",
      " (추정한 제한입니다. 사이트는 효율성 제한을 공개하지 않습니다)"}},
    {"site_accepted_mb",
     {" (the site states no limit, and has accepted {site_accepted_mb} MB)",
      " (사이트는 제한을 밝히지 않으며 {site_accepted_mb}MB까지 통과시킨 적이 있습니다)"}},
    {"used_mb",
     {"\nit also held {used_mb} MB, over the memory limit of {limit_mb} MB: a runtime that is "
      "short of memory spends its time collecting garbage",
      "\n메모리도 {used_mb}MB로 제한 {limit_mb}MB를 넘었습니다. 메모리가 모자라면 런타임이 가비지 "
      "컬렉션에 시간을 씁니다"}},
    {"write_bytes", {": a write of {write_bytes} bytes", ": {write_bytes}바이트 쓰기"}},
    {"read_bytes", {": a read of {read_bytes} bytes", ": {read_bytes}바이트 읽기"}},
    {"detail", {"\n{detail}", "\n{detail}"}},
    {"frames", {"{frames}", "{frames}"}},
    {"address", {"\nthe address is {address}", "\n접근한 위치: {address}"}},
    {"variable", {"\nthe nearest variable is {variable}", "\n가장 가까운 변수: {variable}"}},
    {"unset_variable", {"\nthe variable is {unset_variable}", "\n읽은 변수: {unset_variable}"}},
    {"suspected",
     {"\nthe compiler suspects: {suspected}", "\n컴파일러가 의심하는 곳: {suspected}"}},
    {"freed_at", {"\nfreed at {freed_at}", "\n해제한 곳: {freed_at}"}},
    {"allocated_at", {"\nallocated at {allocated_at}", "\n할당한 곳: {allocated_at}"}},
    {"types_inferred",
     {"\nthe problem's types were inferred from its examples; if the site's differ, import it "
      "again with --signature",
      "\n이 문제의 타입은 예제에서 추론한 것입니다. 사이트와 다르면 --signature를 지정해 다시 "
      "가져오세요"}},
    {"actual_omitted", {"\n(value too long to keep)", "\n(값이 길어 생략함)"}},
    {"case_omitted",
     {"\n(input and expected value too long to keep)", "\n(입력과 기댓값이 길어 생략함)"}},
    {0},
};
