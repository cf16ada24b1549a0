/* Not translated: words to look for in paths. */
#include "workflow/grade/infer/word_kind.h"

#include "base/json.h"
#include "base/text.h"
#include "identify/clue_path.h"
#include "lang/language.h"

#include <pthread.h>
#include <string.h>

static const struct {
    WordKind kind;
    const char *words;
} VOCABULARY[] = {
    {WORD_WEEK, "week weeks wk w round session 주차 회차 주 회 차 차시 라운드"},
    {WORD_LEVEL, "level levels lv lvl lev unrated bronze silver gold platinum diamond easy medium "
                 "hard tier ii iii iv 레벨 단계 난이도 난이도별 레벨별 단계별 브론즈 실버 골드 "
                 "플래티넘 입문 기초 초급 중급 고급"},
    /* Besides the words of the judge's own languages, which come from the registry. */
    {WORD_LANGUAGE, "pypy node nodejs typescript ts rust ruby scala sql mysql "
                    "oracle 자바 파이썬 자바스크립트 코틀린 스위프트"},
    {WORD_SEASON, "season 시즌 기 월"},
    {WORD_TEAM, "team group 팀 조 그룹"},
    {WORD_MEMBER, "student member user person 학생 멤버"},
    {WORD_TOPIC,
     "dfs bfs dfsbfs bfsdfs dp dynamic programming dynamicprogramming greedy graph graphs hash "
     "hashing hashmap heap sort sorting stack queue deque stackqueue string strings tree trie "
     "brute force bruteforce exhaustive binary search binarysearch simulation implementation math "
     "array backtracking recursion dijkstra floyd mst union find unionfind two pointer pointers "
     "twopointer sliding window prefix sum prefixsum bitmask priority shortest path data structure "
     "datastructure combination permutation kakao blind internship intern kit "
     "그리디 탐욕법 그래프 해시 힙 정렬 스택 큐 덱 스택큐 구현 완전탐색 완전 이분탐색 이진탐색 "
     "이분 "
     "탐색 동적계획법 다이나믹 문자열 트리 수학 배열 재귀 백트래킹 브루트포스 시뮬레이션 자료구조 "
     "다익스트라 최단경로 최단거리 투포인터 누적합 구간합 비트마스킹 정수론 조합론 유니온파인드 "
     "우선순위큐 깊이 너비 우선 깊이우선탐색 너비우선탐색 카카오 인턴 인턴십 고득점"},
    {WORD_FILLER,
     "solution solutions sol solve solved answer main src source code codes problem problems prob "
     "pro no lesson lessons question questions study studies algorithm algorithms algo ps coding "
     "test tests codingtest practice homework hw assignment assignments submission submissions "
     "members students users people hall of fame halloffame archive archives old new etc misc temp "
     "tmp docs doc scripts script utils util tools common lib boilerplate notes init "
     "tempcoderunnerfile template templates images img assets com org example "
     "examples sample weekly daily day chapter ch part step st nd rd th re retry review try "
     "again fix fixed final copy ver version refactor other another fail failed wrong fast slow "
     "naive first second third by and "
     "제 풀이 문제 문제풀이 번 번째 과제 숙제 정답 답안 제출 솔루션 코드 최종 수정 복사본 사본 "
     "연습 "
     "연습문제 테스트 코딩테스트 코테 알고리즘 스터디 복습 다시 재풀이 재도전 다른풀이 오답 실패 "
     "성공 기타 공통 개인 필수 선택 추가 유형 유형별 주제별 주차별 기출 기출문제 모의고사 명예의 "
     "전당 "
     "명예의전당 공지 양식 개념정리 년 일 일차"},
};

static const char FAMILY_NAMES[] =
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노"
    "하곽성차주우구민진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은"
    "편용예";

static json_t *kinds;

static void add_words(const List *words, WordKind kind) {
    for (size_t i = 0; i < words->count; i++)
        json_object_set_new(kinds, words->items[i], json_integer(kind));
}

static void index_vocabulary(void) {
    kinds = json_object();
    for (size_t i = 0; i < COUNT_OF(VOCABULARY); i++) {
        AUTO_LIST words = {0};
        list_split(&words, VOCABULARY[i].words, " ");
        add_words(&words, VOCABULARY[i].kind);
    }
    AUTO_LIST languages = {0};
    for (size_t i = 0; i < language_count(); i++)
        language_words(language_at(i), &languages);
    add_words(&languages, WORD_LANGUAGE);
    AUTO_LIST sites = {0};
    path_site_words(&sites);
    add_words(&sites, WORD_SITE);
}

WordKind word_kind_of(const char *word) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, index_vocabulary);
    const json_t *kind = json_object_get(kinds, word);
    if (kind)
        return (WordKind)json_integer_value(kind);
    if (text_ends_with(word, "팀") || (text_starts_with(word, "team") && strlen(word) == 5))
        return WORD_TEAM;
    return strlen(word) == 1 ? WORD_FILLER : WORD_FREE;
}

bool number_is_year(long number) {
    return number >= 2015 && number <= 2040;
}

bool word_is_korean_name(const char *word) {
    /* Titles and topics often end so, as in 이분법 and 배열의, and names seldom do. */
    static const char UNLIKELY_ENDINGS[] = "법별합론편팀반의는에을를";
    return strlen(word) == (size_t)3 * SYLLABLE_BYTES && (word[0] & 0x80) &&
           memmem(FAMILY_NAMES, sizeof FAMILY_NAMES, word, SYLLABLE_BYTES) &&
           !text_ends_with(word, "하기") &&
           !strstr(UNLIKELY_ENDINGS, word + (size_t)2 * SYLLABLE_BYTES);
}
