/* What is said of a subject, while its phrases are read one after another. */
#pragma once

#include "import/rules/reading.h"

typedef struct Predicate {
    Reading *reading;
    Referents subject;
    Referents focus;   /* what a bound is on: the subject, or after "길이가" its length */
    bool focus_closed; /* "인" has ended the phrase on the length */
    bool has_low;      /* a low bound was given, so 자연수 adds none */
} Predicate;

/* Takes one phrase and adds its facts. After a failure, the caller forgets those that it added. */
typedef bool PhraseReader(Predicate *predicate, const char **at);

/* What stands in a sentence for a tuple, a format or a size that was read already. */
#define READ_MARK "▣"
#define MADE_OF                                                                                    \
    "(들)? (만)? (으)? 로 (만)? (으로)? (만)? (이루어|이뤄|구성|채워|되어|된|돼|표현|표기)"
#define ONE_SPACE "(공백 (문자)? (하나|한 개|한 칸|1개)|(하나|한 개|한 칸|1개) 의 공백 (문자)?)"
#define NOT_GIVEN "(입력으로)? (주어지지 않|들어오지 않|존재하지 않|없)"
#define CASE_NOT_GIVEN "(경우|입력) (는|은) " NOT_GIVEN
#define ONLY_GIVEN "(경우|입력) 만 (입력으로)? (주어 (집|진)|들어 (옵|온))"
