#include "inputs/infer/phrasing.h"

#include <ctype.h>
#include <string.h>

enum { MAX_TOPIC_WORDS = 13 };

typedef struct TopicWords {
    const char *plain[MAX_TOPIC_WORDS];  /* telling wherever they stand */
    const char *common[MAX_TOPIC_WORDS]; /* telling only in an unread sentence */
} TopicWords;

static const TopicWords TOPICS[TOPIC_COUNT] = {
    [TOPIC_DISTINCT] = {{"서로 다른", "중복되지", "중복 없", "유일", "고유"},
                        {"중복", "다릅", "다르", "≠", "겹치", "한 번", "두 번", "여러 번", "같은",
                         "같을 수 없", "달라서", "겹칠"}},
    [TOPIC_SORTED] = {{"정렬되어", "정렬된"}, {"정렬", "오름차순", "내림차순", "순서", "순으로"}},
    [TOPIC_SAME_LENGTH] = {{"길이가 같", "크기가 같", "같은 길이", "직사각", "격자"},
                           {"길이", "크기", "개수"}},
    [TOPIC_SQUARE] = {{"정사각", "n x n", "n × n", "nxn", "n×n"}, {"한 변"}},
    [TOPIC_FORM] = {.common = {"형태", "형식", "구조", "좌표", "중 하나", "중 한"}},
    [TOPIC_LISTED] = {.common = {"아래", "다음"}},
    [TOPIC_MEMBER] = {.common = {"존재하는", "포함", "등장", "들어있", "속하", "중 하나", "있는"}},
    [TOPIC_CONNECTED] = {{"트리", "연결되어"}, {"연결", "경로", "이동", "도달"}},
    [TOPIC_TREE] = {.common = {"트리", "사이클", "순환"}},
    [TOPIC_REACHABLE] = {.common = {"도착", "도달", "경로", "탈출"}},
    [TOPIC_ORDER] = {{"구간"}, {"<", "≤", "보다", "작거나", "크거나", "이전", "앞"}},
    [TOPIC_BETWEEN] = {.common = {"사이", "까지", "이하", "범위", "~", "≤"}},
    [TOPIC_INDEX] = {{"인덱스"}, {"<", "≤", "보다", "이하", "미만", "범위", "넘"}},
    [TOPIC_MULTIPLE] = {.common = {"배수", "배 수", "약수", "단위", "나누어 떨어", "나누어떨어"}},
    [TOPIC_PARITY] = {.common = {"홀수", "짝수"}},
    [TOPIC_POWER] = {.common = {"거듭", "지수", "2^"}},
    [TOPIC_SUBSTRING] = {.common = {"부분 문자열", "포함"}},
    [TOPIC_EXCLUDED] = {.common = {"아닙", "겹치", "동시에", "다릅", "≠"}},
    [TOPIC_ONCE] = {.common = {"하나", "한 개", "한 번", "1개", "유일"}},
    [TOPIC_AT_LEAST_ONE] = {.common = {"적어도", "최소", "하나 이상", "한 개 이상", "1개 이상",
                                       "한 번 이상"}},
    [TOPIC_BALANCED] = {{"균형"}, {"개수", "짝"}},
    [TOPIC_CORNERS] = {{"출발", "시작"}, {"도착", "처음"}},
    [TOPIC_SPACING] = {{"공백으로 구분", "공백으로 나"}, {"공백", "시작", "첫", "연속", "끝"}},
    [TOPIC_START] = {.common = {"맨 앞", "로 시작하"}},
    [TOPIC_ZERO] = {.common = {"0으로 시작", "0이 아", "0은 "}},
};

static const char *const EXAMPLE_HEADINGS[] = {"입출력 예", "예제 입출력", "입출력예"};

static bool is_name_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool names(const char *sentence, const char *name) {
    for (const char *at = sentence; *name && (at = strcasestr(at, name)); at++)
        if ((at == sentence || !is_name_letter(at[-1])) && !is_name_letter(at[strlen(name)]))
            return true;
    return false;
}

static bool names_a_column(const char *sentence, const Constraint *rule) {
    for (; rule; rule = rule->items)
        for (size_t i = 0; i < rule->column_count; i++)
            if (rule->columns[i].name && names(sentence, rule->columns[i].name))
                return true;
    return false;
}

static uint32_t concerns_of(const char *sentence, const Problem *problem) {
    const Signature *signature = &problem->signature;
    uint32_t named = 0;
    for (size_t i = 0; i < signature->count; i++)
        named |= (uint32_t)names(sentence, signature->parameters[i].name) << i;
    for (size_t i = 0; named && i < signature->count; i++)
        named |= (uint32_t)names_a_column(sentence, &problem->constraints.parameters[i]) << i;
    return named ? named : signature->count == 1 ? 1 : UINT32_MAX;
}

char *phrasing_read_story(const Problem *problem) {
    AUTO_BUFFER text = {0};
    Error ignored;
    if (!problem_read_statement(problem, &text, &ignored))
        return xstrdup("");
    for (size_t i = 0; i < COUNT_OF(EXAMPLE_HEADINGS); i++) {
        const char *heading = strstr(buffer_text(&text), EXAMPLE_HEADINGS[i]);
        if (heading)
            buffer_resize(&text, (size_t)(heading - text.data));
    }
    return buffer_take(&text);
}

void phrasing_init(Phrasing *phrasing, const Problem *problem) {
    const List *unread = &problem->unread;
    *phrasing = (Phrasing){unread, xcalloc(unread->count + 1, sizeof(uint32_t)),
                           phrasing_read_story(problem)};
    for (size_t i = 0; i < unread->count; i++)
        phrasing->concerns[i] = concerns_of(unread->items[i], problem);
}

void phrasing_free(Phrasing *phrasing) {
    free(phrasing->concerns);
    free(phrasing->story);
}

static bool has_any(const char *text, const char *const *words) {
    for (; *words; words++)
        if (strcasestr(text, *words))
            return true;
    return false;
}

bool phrasing_has_word(const char *sentence, Topic topic) {
    return has_any(sentence, TOPICS[topic].plain) || has_any(sentence, TOPICS[topic].common);
}

Suspicion phrasing_suspicion(const Phrasing *phrasing, uint32_t parameters, Topic topic) {
    const TopicWords *words = &TOPICS[topic];
    bool some = false;
    for (size_t i = 0; i < phrasing->unread->count; i++) {
        const char *sentence = phrasing->unread->items[i];
        uint32_t concerned = phrasing->concerns[i] & parameters;
        if (concerned == parameters && phrasing_has_word(sentence, topic))
            return SUSPICION_HIGH;
        some |= concerned != 0;
    }
    return some || has_any(phrasing->story, words->plain) ? SUSPICION_SOME : SUSPICION_NONE;
}

bool phrasing_supports(const Phrasing *phrasing, size_t parameter, Topic topic) {
    for (size_t i = 0; i < phrasing->unread->count; i++) {
        const char *sentence = phrasing->unread->items[i];
        if (phrasing->concerns[i] != UINT32_MAX && phrasing->concerns[i] >> parameter & 1 &&
            phrasing_has_word(sentence, topic))
            return true;
    }
    return false;
}

void phrasing_add_unread(const Phrasing *phrasing, size_t parameter, Dictionary *dictionary) {
    for (size_t i = 0; i < phrasing->unread->count; i++)
        if (phrasing->concerns[i] >> parameter & 1)
            dictionary_add_text(dictionary, phrasing->unread->items[i]);
}
