#include "import/rules/forms.h"

#include "import/rules/amount.h"
#include "import/rules/phrases.h"
#include "import/rules/subject.h"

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
    if (parameter == count || scan_find(match->clause, "이진|제외|루트|이하|깊이|최대 2"))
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

#define NOT_GIVEN "(입력으로)? (주어지지 않|들어오지 않|존재하지 않|없)"
#define CASE_NOT_GIVEN "(경우|입력) (는|은) " NOT_GIVEN
#define ONLY_GIVEN "(경우|입력) 만 (입력으로)? 주어 (집|진)"

/* A clause has the first wording, and after it ends in the second. */
static const struct {
    const char *first, *last;
    bool (*add)(const FormMatch *match);
    const char *argument;
} FORMS[] = {
    {"시작과 끝|처음과 끝|맨 앞과 (맨)? 뒤|앞뒤|양 끝|첫 (문자|글자) 와 마지막",
     "(에|에는|은|는)? (문자|글자)? (은|는)? 공백 (문자)? (이|은|가) (없|아닙|아니|존재하지 "
     "않|오지 않)",
     add_spacing, "ends"},
    {"공백으로 시작하거나", "끝나 (지 않|는 " CASE_NOT_GIVEN ")", add_spacing, "ends"},
    {"연속 (된|되는|하는) 공백", "(은|이) " NOT_GIVEN, add_spacing, "runs"},
    {"공백 (은|이) 연속", "(으로|해서|하여) (두 개 이상)? (존재하지 않|나오지 않|주어지지 않)",
     add_spacing, "runs"},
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
    {"연결 그래프", "(임이 보장)?", add_graph, "connected"},
    {"사이클|순환", "(은|이) " NOT_GIVEN, add_graph, "acyclic"},
    {"연결할 수 없는|연결되지 않은|고립된", "(은|는) " NOT_GIVEN, add_graph, "connected"},
    {"연결하는|잇는", "(은|는) (최대 (1|한) 개|최대 하나|(오직)? 하나 (뿐)?|유일)", add_graph, ""},
    {"같은|동일한|중복 (된|되는)",
     "(간선|도로|연결|다리|통로) (은|는|이|가) (두 번|중복 (해서|되어)|여러 번)? " NOT_GIVEN,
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
        bool is_loose =
            FORMS[i].add != add_spacing && !scan_sees(start, "트리|연결 그래프|사이클|순환");
        if (closes_clause(end, FORMS[i].last, is_loose) &&
            FORMS[i].add(&(FormMatch){reading, scan_spaces(clause), start, end, FORMS[i].argument}))
            return true;
        reading_keep_facts(reading, facts);
    }
    return false;
}
