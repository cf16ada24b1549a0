// The head of a result: its verdict and score, its groups, and what changed since the last attempt.

import { h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { formatScore, groupName, verdictName, verdictTone } from "../base/wording.js";
import { disclosure } from "../widgets/controls.js";
import { CaseList } from "./case_list.js";
import { buildFailure } from "./case_view.js";
import { outputView } from "./values.js";

/** @typedef {import("../editor/line_marks.js").LineMarks} LineMarks */

const MOST_CASES_NAMED = 5;

/**
 * Only a run of all the problem's cases is called accepted.
 * @param {Api.Result} result
 */
export function headline(result) {
    if (result.verdict !== "AC") return verdictName(result.verdict);
    if (result.scope === "full") return tr("Accepted", "정답입니다");
    if (result.cases.every(judged => judged.unchecked))
        return tr("Ran, with no answer to compare", "실행했습니다 (비교할 기댓값 없음)");
    if (result.scope === "examples") return tr("Passed the examples", "예제를 통과했습니다");
    return tr("Passed", "통과했습니다");
}

/** @param {Api.Result} result */
export function tally({ verdict, passed, total, score }) {
    if (verdict === "CE") return "";
    const cases = total > 0 && tr(`${passed} of ${total} passed`, `${total}개 중 ${passed}개 통과`);
    const points = score !== null && tr(`score ${formatScore(score)}`, `${formatScore(score)}점`);
    return [cases, points].filter(Boolean).join(" · ");
}

/** @param {Api.Result} result */
function groupsOf(result) {
    const groups = result.groups.filter(group => group.total > 0);
    return groups.length > 1 && h("ul", { class: "groups" }, groups.map(group => h("li", {},
        `${groupName(group.name)} `,
        h("strong", { class: group.passed === group.total ? "good" : "bad" },
            `${group.passed}/${group.total}`),
        result.score !== null && group.full_score > 0 && h("span", { class: "muted" },
            ` ${formatScore(group.score)} / ${formatScore(group.full_score)}`))));
}

/** @param {Api.Outline} outline */
function outcome({ verdict, score }) {
    return score === null ? verdictName(verdict) : `${verdictName(verdict)} ${formatScore(score)}`;
}

/**
 * @param {string} tone
 * @param {string} label
 * @param {string[]} names
 */
function namedCases(tone, label, names) {
    const rest = names.length > MOST_CASES_NAMED ? ", …" : "";
    return names.length > 0 && h("p", {},
        h("span", { class: tone }, `${label} (${names.length}): `),
        names.slice(0, MOST_CASES_NAMED).join(", ") + rest);
}

/** @param {Api.Result} result */
function comparison(result) {
    const { id, before } = result;
    if (id === undefined) return null;
    const recorded = tr(`Recorded as attempt ${id}.`, `제출 ${id}번으로 기록했습니다.`);
    if (!before) return h("p", { class: "comparison" }, recorded);
    const since = tr(`Since attempt ${before.id}`, `제출 ${before.id}번과 비교`);
    return h("div", { class: "comparison" },
        h("p", {}, `${recorded} ${since}: ${outcome(before)} → ${outcome(result)}`),
        namedCases("good", tr("Now passing", "새로 통과"), before.fixed),
        namedCases("bad", tr("Now failing", "새로 실패"), before.broken));
}

/**
 * @param {Api.Result} result
 * @param {LineMarks | null} marks
 * @param {import("../base/dom.js").Child[]} actions
 */
export function resultSummary(result, marks, actions) {
    const wasBuilt = result.verdict !== "CE" && !result.message;
    const warnings = result.compiler_output;
    return [
        h("div", { class: "verdict" },
            h("h2", { class: verdictTone(result.verdict) }, headline(result)),
            h("span", { class: "tally" }, wasBuilt && tally(result)), actions),
        wasBuilt ? groupsOf(result) : buildFailure(result, marks),
        comparison(result),
        wasBuilt && warnings ? disclosure("aside", tr("The compiler's warnings", "컴파일러 경고"),
            () => outputView(warnings)) : null,
    ];
}

/**
 * A result from the history, whose source is in no editor.
 * @param {Api.Problem} problem
 * @param {Api.Result} result
 */
export function storedResult(problem, result) {
    if (result.verdict === "CE" || result.message) return [buildFailure(result, null)];
    const cases = new CaseList(problem, null, true);
    result.cases.forEach(judged => cases.put(judged));
    return [groupsOf(result), cases.element];
}
