// The cases of a result, growing as they are judged. Failures come first.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import {
    counted, formatMilliseconds, groupName, verdictName, verdictTone,
} from "../base/wording.js";
import { disclosure, verdictBadge } from "../widgets/controls.js";
import { caseValues, caseView, markLine } from "./case_view.js";

/** @typedef {import("../editor/line_marks.js").LineMarks} LineMarks */

const MOST_PASSES_OPENED = 5;

/** @param {Api.Case} judged */
function summaryOf(judged) {
    const { time_ms: time, memory_kb: memory } = judged;
    const ranOnly = judged.unchecked && judged.verdict === "AC";
    return [
        ranOnly ? h("span", { class: "badge" }, tr("Ran", "실행")) : verdictBadge(judged.verdict),
        h("span", { class: "name" },
            h("span", { class: "muted" }, `${groupName(judged.group)} · `), judged.name),
        judged.challenge && h("span", { class: "badge" }, tr("Challenge", "도전")),
        time !== undefined && memory !== undefined && h("span", { class: "cost" },
            `${formatMilliseconds(time)} · ${(memory / 1024).toFixed(1)} MB`),
    ];
}

/** @param {Api.Case} judged */
function caveatsOf(judged) {
    const caveats = [
        judged.challenge && tr("A challenge counts for neither the verdict nor the score.",
            "도전 테스트는 판정과 점수에 반영하지 않습니다."),
        judged.illegal && tr("This input breaks the problem's constraints.",
            "이 입력은 문제의 제한사항에 어긋납니다."),
    ];
    return caveats.map(text => text && h("p", { class: "note warning" }, text));
}

export class CaseList {
    /**
     * @param {Api.Problem} problem
     * @param {LineMarks | null} marks
     * @param {boolean} foldsPasses whether the passing cases go behind one line
     */
    constructor(problem, marks, foldsPasses) {
        this.problem = problem;
        this.marks = marks;
        /** @type {Map<string, {judged: Api.Case, row: HTMLElement}>} */
        this.shown = new Map();
        this.failures = h("div");
        this.challenges = h("div");
        this.passes = h("div");
        this.passCount = h("summary");
        this.fold = h("details", { class: "passes", hidden: true }, this.passCount);
        if (foldsPasses) this.fold.append(this.passes);
        this.element = h("div", { class: "cases" },
            this.failures, this.challenges, foldsPasses ? this.fold : this.passes);
    }

    /**
     * Adds a case. One that is there already is replaced only if its outcome has changed, as when
     * `debug` has explained it, so that what the user has opened stays open.
     * @param {Api.Case} judged
     */
    put(judged) {
        const key = `${judged.group}/${judged.name}`;
        const old = this.shown.get(key);
        if (old && old.judged.verdict === judged.verdict && old.judged.message === judged.message)
            return;
        if (old) old.row.remove();
        if (judged.verdict === "SKIP") return;

        const passed = judged.verdict === "AC";
        const failures = judged.challenge ? this.challenges : this.failures;
        const open = passed
            ? this.passes.childElementCount < MOST_PASSES_OPENED
            : this.failures.childElementCount === 0 && !judged.challenge;
        const row = this.makeRow(judged, open);
        (passed ? this.passes : failures).append(row);
        this.shown.set(key, { judged, row });
        const count = this.passes.childElementCount;
        this.fold.hidden = count === 0;
        fill(this.passCount, tr(`${counted(count, "case")} passed`, `통과한 테스트 ${count}개`));
    }

    /**
     * @param {Api.Case} judged
     * @param {boolean} open
     */
    makeRow(judged, open) {
        const classes = `case is-${verdictTone(judged.verdict)}`;
        if (judged.verdict === "AC" && !judged.input && !judged.short_input && !judged.unchecked)
            return h("div", { class: `${classes} plain` }, summaryOf(judged));
        const jump = markLine(this.marks, judged.location,
            judged.message || verdictName(judged.verdict));
        // Pictures of the cases that pass would push the next ones out of sight.
        const isDrawn = judged.verdict !== "AC" || judged.group === "input";
        const row = disclosure(classes, summaryOf(judged), () => [
            jump, ...caveatsOf(judged),
            ...isDrawn ? caseView(this.problem, judged) : [caseValues(judged)],
        ], open);
        // A click on the failure goes to its line too. From the keyboard it only opens the case.
        row.children[0].addEventListener("click", event => {
            if (!jump || /** @type {MouseEvent} */ (event).detail === 0) return;
            event.preventDefault();
            row.open = true;
            jump.click();
        });
        return row;
    }
}
