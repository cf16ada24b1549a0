#include "import/rules/forms.h"

#include "import/rules/amount.h"
#include "import/rules/cues.h"
#include "import/rules/phrases.h"
#include "import/rules/predicate.h"
#include "import/rules/subject.h"
#include "import/rules/value_phrases.h"

#include <string.h>

typedef struct FormMatch {
    Reading *reading;
    const char *clause;
    const char *start, *end; /* of the form's first wording */
    const char *argument;
} FormMatch;

static bool take_prefix(const FormMatch *match, Referents *subject) {
    for (const char *at = match->clause; at < match->start; at++) {
        const char *next = at;
        if (scan_take(&next, "의|에|에는|은|는|이|가") && scan_spaces(next) == match->start &&
            subject_resolve(match->reading, match->clause, (size_t)(at - match->clause), false,
                            subject))
            return true;
    }
    return false;
}

static bool add_spacing(const FormMatch *match) {
    Reading *reading = match->reading;
    Referents strings = subject_strings(reading);
    if (match->start > match->clause ? !take_prefix(match, &strings) : strings.count != 1)
        return false;
    for (size_t i = 0; i < strings.count; i++) {
        Referent string = referent_leaf(reading, strings.items[i]);
        if (!referent_is_string(reading, string) ||
            !reading_add_fact(reading, FACT_SPACING, string, json_string(match->argument)))
            return false;
    }
    return true;
}

static bool is_table_of_edges(const Reading *reading, int parameter) {
    Type type = reading->signature->parameters[parameter].type;
    if (type.depth != 2 || !type_is_number(type))
        return false;
    AUTO_JSON *rows = reading_example_values(reading, referent_element(referent_of(parameter)));
    for (size_t i = 0; i < json_array_size(rows); i++) {
        size_t width = json_array_size(json_array_get(rows, i));
        if (width < 2 || width > 3 || width != json_array_size(json_array_get(rows, 0)))
            return false;
    }
    return true;
}

/* The graph is the topic, or else the first table that could hold edges. */
static bool add_graph(const FormMatch *match) {
    Reading *reading = match->reading;
    Referents topic = subject_topic(reading);
    int parameter = 0, count = (int)reading->signature->count;
    if (topic.count > 0 && is_table_of_edges(reading, topic.items[0].parameter))
        parameter = topic.items[0].parameter;
    while (parameter < count && !is_table_of_edges(reading, parameter))
        parameter++;
    if (parameter == count ||
        scan_find(match->clause, "이진|제외|루트|이하($|의|입|이|인|로)|깊이|최대 2"))
        return false;
    return reading_add_fact(reading, FACT_GRAPH, referent_of(parameter),
                            *match->argument ? json_pack("{ss}", "kind", match->argument)
                                             : json_pack("{sb}", "repeats", false));
}

/* "m과 n이 모두 1인 경우". */
static bool add_not_both(const FormMatch *match) {
    Reading *reading = match->reading;
    const char *at = match->end;
    Referents both;
    Amount value;
    AUTO_BUFFER sum = {0};
    if (!take_prefix(match, &both) || both.count != 2 || !amount_take(reading, &at, &value) ||
        value.kind != AMOUNT_NUMBER || !scan_sees(at, "인 경우"))
        return false;
    for (size_t i = 0; i < both.count; i++) {
        Amount difference = amount_of(both.items[i]);
        AUTO_BUFFER text = {0};
        difference.number = -value.number;
        if (!amount_write(reading, &difference, &text))
            return false;
        buffer_printf(&sum, "%s(%s) * (%s)", i ? " + " : "", text.data, text.data);
    }
    return reading_add_fact(reading, FACT_REQUIRE, both.items[0], json_sprintf("%s > 0", sum.data));
}

/* "i ≠ j 이면 a[i] ≠ a[j]". */
static bool add_unique(const FormMatch *match) {
    const char *sign = scan_find(match->end, "≠|!=");
    Referents elements;
    return sign &&
           subject_resolve(match->reading, match->end, (size_t)(sign - match->end), false,
                           &elements) &&
           elements.items[0].depth == 1 &&
           reading_add_fact(match->reading, FACT_RULE, referent_parent(elements.items[0]),
                            json_pack("{sb}", "unique", true));
}

/* "a[i] < a[i+1]". */
static bool add_order(const FormMatch *match) {
    Reading *reading = match->reading;
    Referents earlier, later;
    const char *last = strrchr(match->end, '[');
    if (!last || !scan_is(last, "[i + 1] (입니다)? .?") ||
        !subject_resolve(reading, match->clause, (size_t)(match->start - match->clause), false,
                         &earlier) ||
        !subject_resolve(reading, match->end, (size_t)(last - match->end), false, &later) ||
        earlier.count != 1 || !referent_equal(earlier.items[0], later.items[0]) ||
        !referent_is_array(reading, earlier.items[0]))
        return false;
    bool is_strict = strchr("<>", match->end[-1]);
    return reading_add_fact(
        reading, FACT_RULE, earlier.items[0],
        json_pack("{ss sO*}", "sorted", match->argument, "unique", is_strict ? json_true() : NULL));
}

/* "s의 첫 글자는 0이 아닙니다". */
static bool add_first(const FormMatch *match) {
    Reading *reading = match->reading;
    Referents strings;
    char text[MAX_WORD_BYTES];
    const char *at = match->end;
    if (!take_prefix(match, &strings) || strings.count != 1 ||
        !referent_is_string(reading, strings.items[0]) || !value_take_literal(reading, &at, text) ||
        text[1] || !scan_sees(at, "(이|가|은|는) (아닙|아니|오지 않|올 수 없)"))
        return false;
    return reading_add_fact(reading, FACT_FIRST, strings.items[0], json_text_or_null(text));
}

/* "이름과 점수는 공백 하나로 구분되어 있습니다" says again what a format has shown. */
static bool repeat_format(const FormMatch *match) {
    Reading *reading = match->reading;
    Referents strings = subject_strings(reading);
    const Fact *format =
        strings.count == 1 ? reading_find_fact(reading, FACT_FORMAT, strings.items[0]) : NULL;
    AUTO_FREE char *subject = xstrndup(match->clause, (size_t)(match->start - match->clause));
    for (size_t i = 2; format && i + 1 < json_array_size(format->value); i += 2)
        if (*json_string_value(json_array_get(format->value, i)) != ' ')
            return false;
    return format && !cues_restrict(subject) && !cues_condition(subject) &&
           reading_add_fact(reading, FACT_FORMAT, format->referent, json_incref(format->value));
}

/* The only array, if it is a table of edges. */
static int only_edges(const Reading *reading) {
    int found = NOWHERE, arrays = 0;
    for (int i = 0; i < (int)reading->signature->count; i++) {
        arrays += referent_is_array(reading, referent_of(i));
        found = is_table_of_edges(reading, i) ? i : found;
    }
    return arrays == 1 ? found : NOWHERE;
}

/* "마을 번호는 1부터 n까지입니다" bounds the ends of the edges. */
static bool add_numbering(const FormMatch *match) {
    Reading *reading = match->reading;
    Referent end = {only_edges(reading), 2, 0, NOWHERE, ASPECT_VALUE};
    const char *at = match->end;
    Amount last;
    if (end.parameter == NOWHERE || !strstr(match->clause, "번호") ||
        scan_find(match->clause, "중복|서로|연속|씩") || !amount_take(reading, &at, &last))
        return false;
    for (; end.column < 2; end.column++)
        if (!amount_relate(reading, amount_of(end), RELATION_AT_MOST, last) ||
            !amount_relate(reading, amount_of(end), RELATION_AT_LEAST,
                           amount_number(*match->start - '0')))
            return false;
    return true;
}

/* "자기 자신으로 가는 길은 없습니다". */
static bool add_no_loops(const FormMatch *match) {
    Reading *reading = match->reading;
    for (int i = 0; i < (int)reading->signature->count; i++)
        if (is_table_of_edges(reading, i))
            return amount_relate(reading, amount_of((Referent){i, 2, 0, NOWHERE, ASPECT_VALUE}),
                                 RELATION_UNEQUAL,
                                 amount_of((Referent){i, 2, 1, NOWHERE, ASPECT_VALUE}));
    return false;
}

/* "두 화분의 위치가 같은 경우는 없습니다", below a bullet on the list of those. */
static bool add_no_equal_pair(const FormMatch *match) {
    Reading *reading = match->reading;
    Referents topic = subject_topic(reading);
    if (topic.count != 1 || match->start != match->clause ||
        !scan_sees(scan_spaces(match->end), "@@* 의 (위치|번호|이름)"))
        return false;
    Referent list = referent_of(topic.items[0].parameter);
    const char *description = reading->descriptions[list.parameter];
    return referent_type(reading, list).depth == 1 && description &&
           strstr(description, match->argument) &&
           reading_add_fact(reading, FACT_RULE, list, json_pack("{sb}", "unique", true));
}

#define PAIR(noun)                                                                                 \
    {                                                                                              \
        "서로 다른 두|두$", "의 " noun " (이|가) (서로)? 같은 " CASE_NOT_GIVEN, add_no_equal_pair, \
            noun                                                                                   \
    }
#define EDGE "(간선|도로|길|다리|통로)"

/* A clause has the first wording, and after it ends in the second. */
static const struct {
    const char *first, *last;
    bool (*add)(const FormMatch *match);
    const char *argument;
} FORMS[] = {
    {"시작과 끝|처음과 끝|처음과 마지막|앞과 뒤|맨 앞과 (맨)? 뒤|앞뒤|양 끝|첫 (문자|글자) 와 "
     "마지막",
     "(에|에는|은|는)? (문자|글자)? (은|는)? 공백 (문자)? (이|은|가) (없|아닙|아니|존재하지 "
     "않|오지 않)",
     add_spacing, "ends"},
    {"공백으로 시작하거나", "끝나 (지 않|는 " CASE_NOT_GIVEN ")", add_spacing, "ends"},
    {"연속 (된|되는|하는) 공백", "(은|이) " NOT_GIVEN, add_spacing, "runs"},
    {"공백 (은|이) 연속",
     "(으로|해서|하여) (두 개 이상)? (존재하지 않|나오지 않|주어지지 않)|(되|하) 지 않",
     add_spacing, "runs"},
    {"공백 (은|이) (두 개 이상|두 번 이상)? 연속",
     "(으로|해서|하여|되어)? ((나오|등장하|오|주어지) 는|되는|하는|된) " CASE_NOT_GIVEN,
     add_spacing, "runs"},
    {"단어 (와 단어|들)? 사이 (에는|는)",
     "(공백이 (하나|한 개|한 칸) (만|씩)? (있|존재)|" ONE_SPACE
     "((으)? 로 구분 (되어 있)?|(이|가) (있|존재)))",
     add_spacing, "runs"},
    {"공백 (문자)? (하나|한 개|한 칸)|하나의 공백|공백", "(으)? 로 구분 (되어 있)?", repeat_format,
     NULL},
    {"첫 (번째)? (글자|문자|자리) (는|에는)|맨 앞 (은|에는|에)|가장 앞 (은|에는|에)",
     "아닙|아니|오지 않|올 수 없", add_first, NULL},
    {"[i] (<|≤|<=)", "[i + 1]", add_order, "ascending"},
    {"[i] (>|≥|>=)", "[i + 1]", add_order, "descending"},
    {"자기 자신 (으로|과|을|에게)", "(간선|도로|길|다리|통로) (은|는) " NOT_GIVEN, add_no_loops,
     NULL},
    {READ_MARK " (가|이) (있다면|있으면|주어지면|주어진다면|주어졌다면)", "] (는|은) " NOT_GIVEN,
     add_graph, ""},
    {"사이 (에는|에|의)", EDGE "(은|는|이|가) (최대 (1|한) 개|최대 하나|하나 뿐) (만)? (존재|있)?",
     add_graph, ""},
    {"한 " EDGE "(이|가)|같은 " EDGE "(이|가)|동일한 " EDGE "(이|가)",
     "(여러 번|두 번 (이상)?|중복 (해서|되어)) 주어지는 " CASE_NOT_GIVEN, add_graph, ""},
    {"1 (번)? 부터|0 (번)? 부터",
     "(n|N) (- 1)? (번)? 까지 (의)? (번호 (가|를) (붙어 있|매겨져 있|가집)|숫자|정수|자연수)?",
     add_numbering, NULL},
    {"모두", "인 " CASE_NOT_GIVEN, add_not_both, NULL},
    {"i (≠|!=) j (이면|일 때|인 경우) ,?", "[j]", add_unique, NULL},
    {"트리",
     "(구조)? (형태)? ((가|이) 아닌 " CASE_NOT_GIVEN "|인 " ONLY_GIVEN
     "|(으)? 로 (연결되어 있|주어 (집|진))|(를|을) (이룹|이루)|임이 보장)?",
     add_graph, "tree"},
    {"임의의 (서로 다른)? 두|모든|어느|어떤",
     "(경로|길|방법) (가|이|은|는) (항상|반드시)? 존재 (하도록 입력이 주어집)?|이동이 "
     "불가능한 " CASE_NOT_GIVEN "|(서로)? 연결 (되어|돼) 있",
     add_graph, "connected"},
    PAIR("위치"),
    PAIR("번호"),
    PAIR("이름"),
    {"연결 그래프", "(임이 보장)?", add_graph, "connected"},
    {"사이클|순환", "(은|이) " NOT_GIVEN, add_graph, "acyclic"},
    {"연결할 수 없는|연결되지 않은|고립된", "(은|는) " NOT_GIVEN, add_graph, "connected"},
    {"연결하는|잇는", "(은|는) (최대 (1|한) 개|최대 하나|(오직)? 하나 (뿐)?|유일)", add_graph, ""},
    {"같은|동일한|중복 (된|되는)",
     "(간선|도로|연결|다리|통로) ((에 대한|의) 정보)? (은|는|이|가) (두 번|중복 (해서|되어)|여러 "
     "번)? " NOT_GIVEN,
     add_graph, ""},
};

/* Whether the wording and an ending close the clause; right at `from`, unless `anywhere`. */
static bool closes_clause(const char *from, const char *wording, bool anywhere) {
    for (const char *at = from; *at && (anywhere || at == from); at++) {
        const char *next = at;
        if ((*at & 0xC0) != 0x80 && scan_take(&next, wording) && phrases_take_ending(&next) &&
            !*scan_spaces(next))
            return true;
    }
    return false;
}

bool forms_read(Reading *reading, const char *clause) {
    size_t facts = reading->fact_count;
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const char *start = scan_find(clause, FORMS[i].first), *end = start;
        if (!start || !scan_take(&end, FORMS[i].first))
            continue;
        bool is_loose = FORMS[i].add != add_spacing && FORMS[i].add != repeat_format &&
                        !scan_sees(start, "트리|연결 그래프|사이클|순환");
        if (closes_clause(end, FORMS[i].last, is_loose) &&
            FORMS[i].add(&(FormMatch){reading, scan_spaces(clause), start, end, FORMS[i].argument}))
            return true;
        reading_keep_facts(reading, facts);
    }
    return false;
}
