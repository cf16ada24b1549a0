#include "import/rules/cues.h"

#include "import/rules/scan.h"

static const char RESTRICTING[] =
    "≤|≥|<|>|≠|=|~|이상|이하|이내|미만|초과|보다|넘지|범위|최대|최소|적어도|항상|반드시|무조건|"
    "오직|"
    "언제나|절대|유일|중복|겹치|겹쳐|서로|동일|같(습|다|으|은|고|게|아|음)|다릅|다르|정렬|오름차순|"
    "내림차순|증가하|감소하|홀수|짝수|배수|소수|자연수|양수|음수|양의|음이|대문자|소문자|알파벳|"
    "정사각|직사각|대칭|트리|사이클|순열|이루어|구성되|구성된|형식|형태|중 하나|하나씩|하나만|"
    "하나뿐|한 번씩|한 번만|한 개씩|뿐|고정|올바|유효|정확히|포함|존재|등장|연속|로만|만 "
    "(있|사용|가)|"
    "없(습|다|으|고|음|어야)|않(습|다|으|고|음|아야|도록)|아닙|아니(다|며|고|어야)|야 "
    "(합|한|하며|함)|"
    "부터 시작|까지|공백|자리|자릿수|진수|팰린드롬|회문";

static const char PROMISING[] =
    "만 (입력으로)? (주어|들어오|들어옵|들어온|제공(됩|된|되))|주어지지 "
    "않(습|는|으|고|음)|들어오지 않(습|는|으|고|음)|입력되지 않|"
    "보장(됩|된|되|합|한|하)|"
    "경우 (는|도|가|또한|등은|역시) (존재하지|발생하지) "
    "않(습|는다$|으며|으므로|으니|고|음|기|도록|게)|경우(는|도|가|또한|등은|역시) "
    "없(습|다|으며|고|음)|입력(은|이|도) 없|도록 (입력이)? 주어|게 주어(집|진다|지)|"
    "항상 (존재|주어)|반드시 (존재|주어)|이상 존재";

bool cues_restrict(const char *text) {
    return scan_find(text, RESTRICTING) || cues_promise(text);
}

bool cues_promise(const char *text) {
    return scan_find(text, PROMISING);
}

bool cues_answer(const char *text) {
    return scan_find(text, "return|Return|retrun|리턴|반환|출력(합|하|한|해)");
}

bool cues_condition(const char *text) {
    return scan_find(text, "경우|만약|만일|때$|때(는|에)|라면|다면|이면|으면|하면|되면|크면");
}

bool cues_illustrate(const char *text) {
    return scan_sees(text,
                     "\\(? (예를 들|예시|예제|예 :|예\\)|예컨대|가령|ex (.|:|\\))|반면에|위 그림|"
                     "아래 그림|위 예|위의 예|입출력 예)");
}

bool cues_prove(const char *text) {
    return scan_find(text, "증명(할|될) 수 있습니다 #") && !scan_find(text, "주어|입력|이며|이고");
}
