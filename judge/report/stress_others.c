#include "report/stress_others.h"

#include "report/details.h"
#include "report/excerpt.h"
#include "report/explain.h"
#include "report/json.h"
#include "report/print.h"

#include <string.h>
#include <sys/param.h>

enum {
    MAX_SHOWN_ANSWER = 200,
    MAX_LISTED_ANSWER = 60,
    MAX_PATH_COLUMN = 48,
    OFTEN = 20, /* one input in so many */
};

static const char *const LEFT_OUT_CAUSES[] = {
    [LEFT_OUT_SAME_TEXT] = "same_text",
    [LEFT_OUT_UNUSABLE] = "unusable",
    [LEFT_OUT_COMPILE_ERROR] = "compile_error",
    [LEFT_OUT_FAILS_EXAMPLE] = "fails_example",
};

char *stress_name_others(const Others *others) {
    return others->count == 1
               ? xstrdup(others->sources[0].path)
               : xasprintf(TR("%zu other solutions", "다른 풀이 %zu개"), others->count);
}

static char *name_majority(const Others *others, const Vote *vote) {
    if (vote->count == 1)
        return xstrdup(others->sources[0].path);
    if (vote->support == vote->count)
        return xasprintf(TR("all %zu others", "다른 풀이 %zu개 모두"), vote->count);
    return xasprintf(TR("%zu of the %zu others", "다른 풀이 %2$zu개 중 %1$zu개"), vote->support,
                     vote->count);
}

void stress_write_disagreement(const Output *output, const StressRequest *request,
                               const Finding *finding) {
    AUTO_FREE char *majority = name_majority(request->against, &finding->vote);
    Verdict verdict = finding->outcome.verdict;
    if (verdict == VERDICT_WA)
        print_line(output, TONE_BAD,
                   TR("Disagreement (WA): %s answers differently from %s",
                      "불일치 (WA): %s의 답이 다릅니다 (비교 대상: %s)"),
                   request->source->path, majority);
    else
        print_line(output, TONE_BAD,
                   TR("Disagreement (%s): %s fails (%s) on an input answered by %s",
                      "불일치 (%s): %s에서 %s 발생 (답을 낸 풀이: %s)"),
                   verdict_code(verdict), request->source->path, wording_verdict(verdict),
                   majority);
}

/* The answer, cut around where it differs from `other`; or else what went wrong. */
static void write_answer(const Output *output, const char *path, size_t width,
                         const Outcome *outcome, const json_t *other, Tone tone) {
    print_spaces(output, 2);
    print_padded(output, tone, path, MAX(width, printed_width(path)) + 2);
    if (outcome->actual && (outcome->verdict == VERDICT_AC || outcome->verdict == VERDICT_WA)) {
        AUTO_BUFFER answer = {0};
        excerpt_value(&answer, outcome->actual, other, MAX_LISTED_ANSWER);
        fprintf(output->stream, "%s\n", buffer_text(&answer));
        return;
    }
    AUTO_FREE char *why = details_reason(&(Failure){.reason = outcome->reason});
    if (outcome->verdict != VERDICT_WA)
        print_text(output, TONE_PLAIN, "%s: ", verdict_code(outcome->verdict));
    fprintf(output->stream, "%s\n", why);
}

void stress_write_answers(const Output *output, const StressRequest *request,
                          const Finding *finding) {
    const Vote *vote = &finding->vote;
    const Source *sources = request->against->sources;
    size_t width = printed_width(request->source->path);
    for (size_t i = 0; i < vote->count; i++)
        width = MAX(width, printed_width(sources[i].path));
    width = MIN(width, MAX_PATH_COLUMN);
    print_newline(output);
    print_line(output, TONE_QUIET, TR("Who said what:", "풀이별 답:"));
    write_answer(output, request->source->path, width, &finding->outcome, finding->expected,
                 TONE_STRONG);
    for (int agrees = 1; agrees >= 0; agrees--)
        for (size_t i = 0; i < vote->count; i++)
            if (vote_agrees(vote, i) == agrees)
                write_answer(output, sources[i].path, width, &vote->ballots[i].outcome,
                             agrees ? finding->outcome.actual : finding->expected, TONE_PLAIN);
}

static char *explain_left_out(const LeftOut *entry) {
    switch (entry->cause) {
    case LEFT_OUT_SAME_TEXT:
        return xasprintf(TR("it is the same code as %s", "%s 파일과 코드가 같습니다"), entry->twin);
    case LEFT_OUT_COMPILE_ERROR:
        return xstrdup(
            TR("it does not compile for this problem", "이 문제의 풀이로 컴파일되지 않습니다"));
    case LEFT_OUT_FAILS_EXAMPLE:
        return xasprintf(TR("it fails an example (%s)", "예제를 통과하지 못합니다 (%s)"),
                         verdict_code(entry->verdict));
    default:
        return explain_reason(entry->reason);
    }
}

void stress_left_out_lines(const Others *others, List *lines) {
    for (size_t i = 0; others && i < others->count; i++) {
        const Source *source = &others->sources[i];
        wording_encoding(source->path, source->encoding, source->has_invalid_bytes, lines);
    }
    for (size_t i = 0; others && i < others->left_out_count; i++) {
        AUTO_FREE char *why = explain_left_out(&others->left_out[i]);
        list_addf(lines, TR("Left out %s: %.*s", "%s 제외: %.*s"), others->left_out[i].path,
                  (int)strcspn(why, "\n"), why);
    }
}

static void add_doubt(const Others *others, const Finding *finding, List *lines) {
    const Vote *vote = &finding->vote;
    AUTO_FREE char *majority = name_majority(others, vote);
    if (finding->reference_answer) {
        AUTO_FREE char *answer = json_excerpt(finding->reference_answer, MAX_SHOWN_ANSWER);
        list_addf(lines,
                  TR("%s is itself wrong on this input: the reference returns %s, which the case "
                     "expects.",
                     "이 입력에서는 비교 대상(%s)의 답이 틀립니다. 테스트의 기댓값은 기준 풀이의 "
                     "답(%s)입니다."),
                  vote->count == 1 ? majority : TR("The majority", "다수"), answer);
    } else if (vote->count == 1) {
        list_addf(lines,
                  TR("The expected answer is only that of %s, which may be the one that is wrong.",
                     "기댓값은 %s의 답일 뿐이며, 그쪽이 틀렸을 수도 있습니다."),
                  majority);
    } else {
        list_add(lines,
                 TR("The expected answer is only the majority's: the others may share a bug, "
                    "or the input may be illegal.",
                    "기댓값은 다수의 답일 뿐입니다. 다른 풀이들에 같은 버그가 있거나 입력이 "
                    "올바르지 않을 수도 있습니다."));
    }
}

void stress_others_caveats(const Others *others, const Finding *finding, List *lines) {
    if (finding->vote.count > 0)
        add_doubt(others, finding, lines);
    if (finding->input)
        return;
    bool crashes_often = finding->crashes * OFTEN >= finding->tried + finding->skipped;
    if (others->count == 1 && finding->crashes > 0 && (crashes_often || !finding->maybe_illegal))
        list_addf(lines,
                  TR("Inputs on which %s failed: %lld. If they are legal, swap the two files to "
                     "shrink that failure.",
                     "비교 대상(%s)이 실패한 입력: %lld개. 올바른 입력이라면 두 파일을 서로 바꿔서 "
                     "그 실패의 입력을 줄여 보세요."),
                  others->sources[0].path, (long long)finding->crashes);
    if (finding->largest_size > 0)
        list_addf(
            lines,
            TR("%s exceeded the limits of the search on a larger input, so later ones were "
               "kept to size %d of 100.",
               "비교 대상(%s)이 큰 입력에서 탐색의 제한을 넘어, 이후 입력은 크기 %d(최대 100) "
               "이하로 줄였습니다."),
            others->sources[finding->slow_other].path, finding->largest_size);
}

static json_t *ballot_to_json(const char *path, const Ballot *ballot, bool agrees) {
    const Outcome *outcome = &ballot->outcome;
    json_t *object = json_pack("{so sO? sb}", "solution", json_text_or_null(path), "answer",
                               outcome->actual, "majority", agrees);
    if (outcome->verdict != VERDICT_AC) {
        json_object_set_new(object, "verdict", json_string(verdict_code(outcome->verdict)));
        json_object_set(object, "reason", outcome->reason);
        report_add_message(object, outcome->reason);
    }
    if (outcome->length_assumed)
        json_object_set_new(object, "length_assumed", json_true());
    return object;
}

json_t *stress_answers_to_json(const Others *others, const Finding *finding) {
    const Vote *vote = &finding->vote;
    json_t *answers = json_array();
    for (size_t i = 0; i < vote->count; i++)
        json_array_append_new(answers, ballot_to_json(others->sources[i].path, &vote->ballots[i],
                                                      vote_agrees(vote, i)));
    return answers;
}

void stress_add_others(json_t *json, const Others *others) {
    json_t *against = json_array(), *left_out = json_array();
    for (size_t i = 0; i < others->count; i++)
        json_array_append_new(against, json_text_or_null(others->sources[i].path));
    for (size_t i = 0; i < others->left_out_count; i++) {
        const LeftOut *entry = &others->left_out[i];
        AUTO_FREE char *why = explain_left_out(entry);
        json_array_append_new(left_out, json_pack("{so ss so sO*}", "solution",
                                                  json_text_or_null(entry->path), "cause",
                                                  LEFT_OUT_CAUSES[entry->cause], "message",
                                                  json_text_or_null(why), "reason", entry->reason));
    }
    json_object_set_new(json, "against", against);
    json_object_set_new(json, "left_out", left_out);
}
