// The report of an exam that has been judged.

import { h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { EXAMS_LINK, problemLink } from "../base/routes.js";
import { formatClock, formatDate, formatScore, titleOf } from "../base/wording.js";
import { highlighted } from "../editor/modes.js";
import { storedResult } from "../judging/result_view.js";
import { api, problemPath } from "../server/api.js";
import { languageNamed } from "../server/catalog.js";
import { fetchAttempt } from "../solve/attempts.js";
import { disclosure, meter, verdictBadge } from "../widgets/controls.js";

/** @param {Api.Exam} exam */
export function examScore(exam) {
    if (exam.score === null) return "";
    return exam.full_score > 0 ? `${formatScore(exam.score)} / ${exam.full_score}` : "–";
}

/**
 * @param {Api.ExamProblem} entry
 * @param {number} id its attempt
 */
async function answerDetails(entry, id) {
    const [problem, { source, result }] =
        await Promise.all([api("GET", problemPath(entry.name)), fetchAttempt(id)]);
    return [
        ...storedResult(problem, result),
        disclosure("aside", tr("The code that was handed in", "제출한 코드"),
            () => highlighted(source, languageNamed(result.language))),
    ];
}

/** @param {Api.ExamProblem} entry */
function pointsOf(entry) {
    if (entry.examples_only) return tr("Examples only: no score", "예제만 있어 점수 없음");
    return `${entry.handed_in && !entry.attempt ? "–" : formatScore(entry.score || 0)} / 100`;
}

/**
 * @param {Api.ExamProblem} entry
 * @param {number} index
 * @param {number} usedMs the whole exam's
 */
function problemCard(entry, index, usedMs) {
    const { attempt, verdict, passed, total, language } = entry;
    const unjudged = entry.handed_in ? tr("Not judged", "채점 안 됨") : tr("Not handed in", "미제출");
    const cases = tr(`${passed} of ${total} passed`, `${total}개 중 ${passed}개 통과`);
    return h("section", { class: "card stack exam-problem" },
        h("div", { class: "row" },
            h("h2", {}, `${index + 1}. ${titleOf(entry)}`),
            verdict ? verdictBadge(verdict) : h("span", { class: "badge" }, unjudged),
            h("strong", { class: "points" }, pointsOf(entry))),
        h("div", { class: "row spent" },
            h("span", { class: "muted" }, tr("Time spent", "걸린 시간")),
            h("span", { class: "mono" }, formatClock(entry.spent_ms)),
            meter(entry.spent_ms, usedMs),
            h("a", { href: problemLink(entry.name) }, tr("Practise it", "다시 풀어 보기"))),
        attempt && language ? disclosure("aside",
            [tr("Cases and code", "채점 결과와 코드"), total && verdict !== "CE" && cases,
                languageNamed(language).title].filter(Boolean).join(" · "),
            () => answerDetails(entry, attempt)) : null);
}

/** @param {Api.Exam} exam */
function timeUsed(exam) {
    const spentMs = exam.problems.reduce((sum, entry) => sum + entry.spent_ms, 0);
    // The dates have whole seconds, so they may give a little less than the problems' times.
    const betweenDates = Date.parse(exam.ended || exam.started) - Date.parse(exam.started);
    return Math.min(Math.max(betweenDates, spentMs), exam.minutes * 60000);
}

/** @param {Api.Exam} exam */
export function problemCards(exam) {
    return exam.problems.map((entry, index) => problemCard(entry, index, timeUsed(exam)));
}

/**
 * @param {Api.Exam} exam
 * @returns {PageScreen}
 */
export function reportScreen(exam) {
    const title = tr(`Mock exam ${exam.id}`, `모의고사 ${exam.id}회`);
    const usedMs = timeUsed(exam);
    const scored = exam.problems.filter(entry => !entry.examples_only);
    const solved = scored.filter(entry => entry.verdict === "AC");
    const figures = [
        [tr("Score", "점수"), examScore(exam)],
        [tr("Solved", "해결"), scored.length > 0 ? `${solved.length} / ${scored.length}` : "–"],
        [tr("Time used", "사용한 시간"),
            `${formatClock(usedMs)} / ${formatClock(exam.minutes * 60000)}`],
    ];
    const element = h("div", { class: "page narrow stack report" },
        h("div", { class: "page-head" }, h("h1", {}, title),
            h("span", { class: "muted total" }, formatDate(exam.started)),
            h("a", { href: EXAMS_LINK, class: "button" }, tr("All exams", "모의고사 목록"))),
        h("dl", { class: "figures" }, figures.map(([name, value]) =>
            h("div", { class: "card" }, h("dt", {}, name), h("dd", {}, value)))),
        problemCards(exam));
    return { title, element };
}
