// The problem's tab: its statement, its examples as pictures, its signature and its limits.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { formatMilliseconds, formatNumber, formatScore, groupName } from "../base/wording.js";
import { casePicture, caseValues } from "../judging/case_view.js";
import { languageNamed } from "../server/catalog.js";
import { sanitisedStatement, webLink } from "./sanitise.js";

/** @typedef {import("../editor/code_pane.js").CodePane} CodePane */

/** @param {Api.Problem} problem */
export function hasOnlyExamples(problem) {
    return problem.groups.every(group => group.name === "examples");
}

/**
 * A statement has its own table of examples, so beside one they are shown only for their pictures.
 * @param {Api.Problem} problem
 */
function examplesOf(problem) {
    const examples = problem.examples.flatMap((example, index) => {
        const picture = casePicture(problem, example);
        if (problem.statement && !picture) return [];
        return h("div", { class: "example stack" },
            h("h3", {}, tr(`Example ${index + 1}`, `예제 ${index + 1}`)),
            caseValues(example), picture);
    });
    const title = problem.statement
        ? tr("The examples, drawn", "그림으로 보는 예제")
        : tr("Examples", "예제");
    return examples.length > 0 && h("section", { class: "stack" }, h("h2", {}, title), examples);
}

/** @param {Api.Problem} problem */
function signatureOf(problem) {
    const parameters = problem.parameters.map(({ name, type }) => `${type} ${name}`).join(", ");
    return h("section", { class: "stack" },
        h("h2", {}, tr("Signature", "함수 형태")),
        h("pre", { class: "output" }, `solution(${parameters}) → ${problem.returns}`),
        problem.types_inferred && h("p", { class: "muted" },
            tr("The types were inferred from the examples.", "타입은 예제에서 추론했습니다.")));
}

/**
 * @param {Api.Problem} problem
 * @param {string} language
 */
function limitsOf(problem, language) {
    const { title } = languageNamed(language);
    const onlyExamples = hasOnlyExamples(problem);
    const headings = [tr("Group", "그룹"), tr("Cases", "테스트"), tr("Score", "배점"),
        tr("Time", "시간"), tr("Memory", "메모리")];
    const rows = problem.groups.map(group => [
        groupName(group.name),
        formatNumber(group.cases),
        group.score > 0 && !onlyExamples ? formatScore(group.score) : "–",
        formatMilliseconds((group.time_ms_by_language || {})[language] || group.limits.time_ms),
        `${formatNumber(group.limits.memory_mb)} MB`,
    ]);
    return [
        h("h2", {}, tr(`Cases and limits in ${title}`, `테스트와 제한 (${title})`)),
        h("div", { class: "scrolls" }, h("table", {},
            h("tr", {}, headings.map(text => h("th", { scope: "col" }, text))),
            rows.map(cells => h("tr", {}, cells.map(text => h("td", {}, text)))))),
        onlyExamples && h("p", { class: "note" }, tr(
            "This problem has only its examples, so a submission gets no score.",
            "이 문제에는 예제만 있어서 제출해도 점수가 나오지 않습니다.")),
    ];
}

/**
 * @param {Api.Problem} problem
 * @param {CodePane} code
 * @returns {import("../widgets/tabs.js").Tab}
 */
export function statementTab(problem, code) {
    const limits = h("section", { class: "stack" });
    const showLimits = () => fill(limits, limitsOf(problem, code.language));
    code.addEventListener("language", showLimits);
    showLimits();
    const statement = problem.statement
        ? h("article", { class: "statement" }, sanitisedStatement(problem.statement))
        : h("p", { class: "muted" }, tr("This problem has no statement. ", "문제 설명이 없습니다. "),
            problem.url && webLink(problem.url, tr("Read it on the site", "사이트에서 읽기")));
    const element = h("div", { class: "problem" },
        statement, examplesOf(problem), signatureOf(problem), limits);
    return { name: "problem", label: tr("Problem", "문제"), element };
}
