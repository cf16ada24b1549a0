#include "import/rules/harmless.h"

#include "import/rules/cues.h"
#include "import/rules/names.h"

#include <string.h>

/* What restricts even in a clause that explains or permits. */
static const char FIRM[] = "≤|≥|≠|<|>|이하|이내|미만|초과|넘지|범위의|사이의 (정수|자연수|수)|자연수|"
                           "정렬(된|되어 있(습|으|고|다))|오름차순|내림차순|중 하나|이루어|로만|"
                           "만 (있|올|사용|포함|존재|들어|나타|나올|등장)";

static const char PERMITS[] =
    "수 (도)? 있(습|다|으|고|음|지만)|도 (됩|된다|좋)|상관 없|관계 없|무관|정해져 있지 않|무제한|무한|"
    "신경 쓰지|고려하지|무시|구분(합|한|하지)|구별(합|한|하지)|취급|간주|것으로 (봅|처리)|"
    "주의|유의|필요합|보장(되|하)지 않|제한 (사항)? (은|이)? 없|(아래|다음)(와|과) 같(습|다)";

static const char EXPLAINS[] = "의미|뜻(입|이|합|하)|나타(냅|내며|내고|낸다)|표현(합|한다|하며)|"
                               "가리(킵|킨|키)|말(합|한다)|설명(입|이)|라고 (할|했을) 때";

/* "n은 소수입니다" restricts, and "n은 학생의 번호입니다" does not. */
static const char PLAIN_NOUNS[] =
    "시간|시각|시점|번호|개수|갯수|의 (총)? 수|횟수|비용|가격|금액|점수|정보|좌표|위치|이름|길이|크기|무게|높이|"
    "거리|구간|명령|량(입|이)|종류|상태|방향|끝점|번째|번 |인 노래|정답";

static bool has_digit(const char *text) {
    for (const char *at = text; (at = strpbrk(at, "0123456789")); at++)
        if (scan_starts_word(text, at) && !scan_sees(at, "(0|1|2) (번|차원|])"))
            return true;
    return false;
}

static bool has_numeric_bound(const char *text) {
    return scan_find(text, FIRM) || (has_digit(text) && scan_find(text, "이상|최대|최소|까지|~"));
}

bool harmless_to_the_end(const char *text) {
    if (cues_illustrate(text))
        return true;
    if (cues_promise(text))
        return false;
    if (cues_answer(text))
        return !scan_find(text, "이하(입|이|의|인 (정수|자연수))|미만(입|이)|넘지 않|≤|범위") ||
               scan_find(text, "주세요|(return|리턴|반환) (합|하면|하세|한다)");
    return scan_find(text, "다는 (의미|뜻|것을)|라는 (의미|뜻)") && !scan_find(text, "≤|이며|이고 ");
}

bool harmless_clause(const Reading *reading, const char *clause) {
    bool promises = cues_promise(clause) && !scan_find(clause, "보장(되|하)지 않");
    if (promises || has_numeric_bound(clause))
        return false;
    if (scan_find(clause, PERMITS))
        return true;
    if (scan_find(clause, EXPLAINS))
        return !scan_find(clause, "서로 다른|중복|형태|형식|항상|반드시|부터");
    if (cues_restrict(clause))
        return scan_find(clause, "수 없(습|다|으)") && !names_mentioned(reading, clause) &&
               !scan_find(clause, "올 수|될 수|같을 수|있을 수|가질 수|나올 수|중복|시작|존재|포함");
    uint32_t mentioned = names_mentioned(reading, clause);
    bool names_several = mentioned & (mentioned - 1);
    if (scan_find(clause, "입니다|이다|이며|이고"))
        return !names_several && (mentioned || !has_digit(clause)) &&
               (scan_find(clause, PLAIN_NOUNS) || !mentioned) &&
               !scan_find(clause, "0 (입|이)|1 (입|이)|개 (입|이)|\" (입|이)|' (입|이)");
    return !has_digit(clause) && !names_several &&
           (!mentioned || scan_find(clause, "들어 있|담(고|겨) 있|적혀 있|저장되어|순서대로"));
}
