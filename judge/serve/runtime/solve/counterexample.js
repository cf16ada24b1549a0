// The search for the smallest failing input, and what it found.

import { announce, fill, h } from "../base/dom.js";
import { locale, tr } from "../base/locale.js";
import { counted, formatMilliseconds, formatNumber, groupName } from "../base/wording.js";
import { buildFailure, caseView, markLine } from "../judging/case_view.js";
import { JobView } from "../judging/job_view.js";
import { writeInput } from "../judging/values.js";
import { drawGrowth } from "../pictures/growth.js";
import { button, copyButton, verdictBadge } from "../widgets/controls.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */
/** @typedef {import("../editor/line_marks.js").LineMarks} LineMarks */

export function searchLabel() {
    return tr("Find the smallest failing input", "가장 작은 반례 찾기");
}

/** @param {Api.Stress} stress */
function headline({ verdict, counterexample }) {
    if (verdict === "CE") return tr("The code does not compile", "컴파일되지 않습니다");
    if (!counterexample) return tr("No failing input was found", "반례를 찾지 못했습니다");
    // A large input is not shrunk.
    if (counterexample.description) return tr("A large failing input", "큰 입력에서 찾은 반례");
    return tr("The smallest failing input", "가장 작은 반례");
}

/** @param {Api.Stress} stress */
function howChecked({ tried, compared_with: oracle }) {
    const inputs = tr(`Tried ${counted(tried, "input")}`, `입력 ${formatNumber(tried)}개를`);
    if (oracle !== "nothing")
        return `${inputs} ${tr("against the reference.", "기준 풀이와 비교했습니다.")}`;
    return inputs + tr(
        ". With no reference, only crashes and limits were checked, and not the answers.",
        " 시도했습니다. 기준 풀이가 없어 답은 확인하지 않고 에러와 제한 초과만 검사했습니다.");
}

/**
 * The group with the shortest time limit among those in which a submission ran out of time.
 * @param {Api.Result} result
 * @returns {Api.Group | undefined}
 */
function strictestSlowGroup({ groups, cases }) {
    const slow = cases.filter(each => each.verdict === "TLE" && !each.challenge);
    return groups.filter(group => slow.some(each => each.group === group.name))
        .sort((a, b) => a.limits.time_ms - b.limits.time_ms)[0];
}

/** @param {Api.Group} group */
function limitNote({ name, limits }) {
    const [group, time] = [groupName(name), formatMilliseconds(limits.time_ms)];
    return h("p", { class: "muted search-limit" }, tr(
        `The time limit is ${time}, as in ${group}, where your last submission was too slow.`,
        `제한 시간은 마지막 제출이 시간을 초과한 그룹(${group})과 같은 ${time}입니다.`));
}

/** @param {Api.Stress} stress */
function doubts({ maybe_illegal: maybeIllegal, unread }) {
    if (!maybeIllegal) return null;
    return h("div", { class: "note warning" },
        tr("This input may be illegal: compare it with the constraints.",
            "제한사항에 어긋나는 입력일 수 있으니 직접 확인해 보세요."),
        unread.length > 0 && [
            tr(" These sentences could not be checked:", " 다음 문장은 검사하지 못했습니다."),
            h("ul", {}, unread.map(sentence => h("li", {}, sentence))),
        ]);
}

/** @param {NonNullable<Api.Stress["kept"]>} kept */
function keptNote({ name, change }) {
    return h("p", { class: "note good kept-note" }, change === "already"
        ? tr(`It is among your cases already, as ${name}.`, `이미 보관한 입력입니다 (${name}).`)
        : tr(`Kept as ${name}: from now on, Run and Submit include it.`,
            `내 테스트에 보관했습니다 (${name}). 이제 코드 실행과 제출에 포함됩니다.`));
}

/**
 * @param {Api.Problem} problem
 * @param {Api.Stress} stress
 * @param {LineMarks} marks
 */
function findings(problem, stress, marks) {
    const found = stress.counterexample;
    const title = h("h2", {}, headline(stress));
    if (stress.verdict === "CE") return [title, buildFailure(stress, marks)];
    const growth = drawGrowth(stress.growth, locale());
    const checked = h("p", { class: "muted" }, howChecked(stress));
    if (!found) {
        return [title, checked, growth, h("p", { class: "muted" }, tr(
            "The code may still be wrong or too slow. Searching again tries other inputs.",
            "그래도 틀리거나 느린 코드일 수 있습니다. 다시 찾으면 다른 입력을 시도합니다."))];
    }
    const { input } = found;
    return [
        h("div", { class: "row" }, title, verdictBadge(found.verdict)),
        markLine(marks, found.location, found.message || ""),
        ...caseView(problem, found),
        doubts(stress),
        found.challenge && h("p", { class: "note warning" }, tr(
            "This is a challenge: the usual right approach fails on it too, so it does not count.",
            "도전 테스트입니다. 보통의 정답 풀이도 통과하지 못하는 입력이라 판정에 반영하지 않습니다.")),
        growth,
        stress.kept && keptNote(stress.kept),
        h("div", { class: "row spread" }, checked,
            input && copyButton(tr("Copy the input", "입력 복사"), () => writeInput(input))),
    ];
}

/**
 * @param {Workspace} workspace
 * @returns {import("../widgets/tabs.js").Tab &
 *     {search: () => Promise<void>, noteSubmission: (result: Api.Result) => void}}
 */
export function counterexampleTab(workspace) {
    const outcome = h("div", {}, h("p", { class: "muted" }, tr(
        "The judge tries thousands of inputs on your code, shrinks the first that fails, and " +
        "keeps it among your cases. If the code is too slow, it shows how its time grows.",
        "수천 개의 입력으로 코드를 실행해 보고, 실패하는 입력을 가장 작게 줄여 내 테스트에 " +
        "보관합니다. 코드가 너무 느리면 입력 크기에 따라 시간이 어떻게 느는지도 보여 줍니다.")));

    let seed = 1;
    /** @type {Api.Group | undefined} Without its limit, code that fails only there would pass. */
    let slowGroup;
    workspace.code.addEventListener("language", () => { slowGroup = undefined; });

    /** @type {string | undefined} The code that the findings on show are about. */
    let searched;
    const outdated = h("p", { class: "note warning outdated" },
        tr("The code has changed since this search.", "이 결과는 코드를 고치기 전의 것입니다."));
    function markOutdated() {
        const { file } = workspace.code;
        outdated.hidden = searched === undefined || !file || file.text === searched;
    }
    workspace.code.addEventListener("change", markOutdated);
    markOutdated();

    /** @param {Api.Result} result */
    function noteSubmission(result) {
        if (result.language === workspace.code.language) slowGroup = strictestSlowGroup(result);
    }

    async function search() {
        const started = workspace.startJob({
            action: "stress", keep: true, seed, growth: Boolean(slowGroup),
            time_limit: slowGroup && `${slowGroup.limits.time_ms}ms`,
        });
        if (!started) return;
        searched = workspace.code.file?.text;
        markOutdated();
        const view = new JobView(started.job, tr("Stress test", "반례 찾기"));
        fill(start, tr("Search again", "다시 찾기"));
        if (slowGroup) fill(view.details, limitNote(slowGroup));
        fill(outcome, view.element);
        /** @type {Api.Stress | null} */
        const stress = await view.follow();
        if (!stress) return;
        if (!stress.counterexample && stress.verdict !== "CE") seed++;
        fill(view.summary, findings(workspace.problem, stress, started.marks));
        if (view.element.isConnected) announce(headline(stress));
    }

    const start = button(searchLabel(), search, "search");
    const element = h("div", { class: "stack counterexample" }, outdated, outcome, start);
    const label = tr("Counterexample", "반례");
    return { name: "counterexample", label, element, search, noteSubmission };
}
