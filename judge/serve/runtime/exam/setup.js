// Starting a mock exam, and the list of past ones.

import { h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { examLink } from "../base/routes.js";
import { recall, remember } from "../base/storage.js";
import { formatDate, titleOf } from "../base/wording.js";
import { fetchProblems } from "../server/catalog.js";
import { field, form } from "../widgets/controls.js";
import { examScore } from "./report.js";
import { examRequest, fetchExams, runningExam } from "./running.js";
import { drawnSelection, pickedSelection } from "./selection.js";

const USUAL_MINUTES = 90;
const MOST_MINUTES = 24 * 60;

/** @param {Api.ListedProblem[]} problems */
function setupForm(problems) {
    const ways = [
        { name: "draw", label: tr("Draw from the unsolved ones", "미해결 문제에서 뽑기"),
            ...drawnSelection(problems) },
        { name: "pick", label: tr("Pick them myself", "직접 고르기"), ...pickedSelection(problems) },
    ];
    let chosen = ways[0];
    /** @param {typeof chosen} way */
    function choose(way) {
        chosen = way;
        for (const { element } of ways) element.hidden = element.disabled = element !== way.element;
    }
    choose(chosen);
    const radios = ways.map(way => h("label", {}, h("input", {
        type: "radio", name: "way", value: way.name, checked: way === chosen,
        onchange: () => choose(way),
    }), way.label));
    const minutes = h("input", {
        type: "number", name: "minutes", min: 1, max: MOST_MINUTES, required: true,
        value: recall("exam-minutes", USUAL_MINUTES),
    });

    async function start() {
        const exam = await examRequest("POST", "",
            { minutes: minutes.valueAsNumber, ...chosen.request() });
        remember("exam-minutes", exam.minutes);
        remember("exam-problem", null);
        location.hash = examLink(exam.id);
    }

    return form({ class: "card stack exam-setup" }, start,
        h("fieldset", {}, h("legend", {}, tr("Problems", "문제")),
            h("div", { class: "chips" }, radios)),
        ways.map(way => way.element),
        field(tr("Minutes", "시험 시간 (분)"), minutes),
        h("button", { class: "primary" }, tr("Start the exam", "시험 시작")));
}

/** @param {Api.Exam} exam */
function pastExam(exam) {
    const outcome = {
        running: tr("Running", "진행 중"),
        ended: tr("Not judged yet", "채점 전"),
        judged: examScore(exam),
    }[exam.state];
    const length = tr(`${exam.minutes} min`, `${exam.minutes}분`);
    return h("li", {}, h("a", { href: examLink(exam.id) },
        h("span", { class: "names" }, h("strong", {}, `${formatDate(exam.started)} · ${length}`),
            " ", h("span", { class: "muted" }, exam.problems.map(titleOf).join(", "))),
        h("strong", { class: "points" }, outcome)));
}

/** @returns {Promise<PageScreen>} */
export async function examsScreen() {
    const [problems, exams] = await Promise.all([fetchProblems(), fetchExams()]);
    const title = tr("Mock exam", "모의고사");
    const element = h("div", { class: "page narrow stack" },
        h("h1", {}, title),
        h("p", { class: "muted" }, tr(
            "As in a real test, you see only the examples until the end, and only the code that " +
            "you submit is judged. The clock keeps running if you close the page.",
            "실제 시험처럼 끝날 때까지 예제 결과만 볼 수 있고, 제출한 코드만 채점합니다. " +
            "페이지를 닫아도 시간은 계속 흐릅니다.")),
        !runningExam() && setupForm(problems),
        exams.length > 0 && [
            h("h2", { class: "section-title" }, tr("Your exams", "응시 기록")),
            h("ul", { class: "problems exams" }, exams.map(pastExam)),
        ]);
    return { title, element };
}
