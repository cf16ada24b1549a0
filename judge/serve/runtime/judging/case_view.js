// One case in full: its input, the answers, why it failed, its prints and its picture.

import { h } from "../base/dom.js";
import { locale, tr } from "../base/locale.js";
import { drawInput } from "../pictures/picture.js";
import { wordForPage } from "../server/messages.js";
import { button } from "../widgets/controls.js";
import { outputView, valueView } from "./values.js";

/** @typedef {import("../editor/line_marks.js").LineMarks} LineMarks */

/** @param {Api.CaseValues} values */
function inputView({ input, short_input: short, description }) {
    if (description) return h("div", { class: "value" }, description);
    const names = Object.keys(short || input || {});
    if (names.length === 0) return null;
    return names.map(name => valueView(input ? input[name] : null, short && short[name], name));
}

/**
 * @param {Api.CaseValues & {verdict?: Api.Verdict}} values
 */
export function caseValues(values) {
    const { message, stdout, stderr, show_command: command } = values;
    const expected = values.unchecked
        ? h("span", { class: "muted" }, tr("not checked", "검사하지 않음"))
        : valueView(values.expected, values.short_expected);
    /** @type {[name: string, label: string, content: import("../base/dom.js").Children][]} */
    const rows = [
        ["input", tr("Input", "입력"), inputView(values)],
        ["expected", tr("Expected", "기댓값"), expected],
        [values.verdict === "WA" ? "returned bad" : "returned", tr("Returned", "반환값"),
            valueView(values.actual, values.short_actual)],
        ["reason", tr("Reason", "이유"), message && outputView(wordForPage(message))],
        ["prints", tr("Prints", "출력"), stdout && outputView(stdout)],
        ["prints", tr("Standard error", "표준 에러"), stderr && outputView(stderr)],
        ["whole", tr("Whole case", "전체 보기"), command && h("div", { class: "value" }, command)],
    ];
    return h("dl", { class: "values" }, rows.flatMap(([name, label, content]) =>
        content ? [h("dt", {}, label), h("dd", { class: name }, content)] : []));
}

/**
 * @param {Api.Problem} problem
 * @param {Api.CaseValues} values
 */
export function casePicture(problem, values) {
    return drawInput(problem.view, values.input, locale());
}

/**
 * A kept case's hint is the command that removes it, for which the page has a button.
 * @param {string} hint
 */
function hintView(hint) {
    const text = !hint.includes("judge kept ") ? hint : tr(
        "You kept this case. If its expected answer is mistaken, remove it under My cases.",
        "직접 보관한 테스트입니다. 기댓값이 잘못되었다면 내 테스트에서 삭제하세요.");
    return h("p", { class: "note hint" }, h("strong", {}, tr("Hint ", "힌트 ")), text);
}

/**
 * @param {Api.Problem} problem
 * @param {Api.CaseValues} values
 */
export function caseView(problem, values) {
    const hint = values.hint ? hintView(values.hint) : null;
    return [caseValues(values), hint, casePicture(problem, values)];
}

/**
 * Marks the line of a failure, and gives a button that goes there.
 * @param {LineMarks | null} marks null where the source is not in an editor
 * @param {Api.Location | undefined} location
 * @param {string} message
 */
export function markLine(marks, location, message) {
    if (!marks || !location) return null;
    marks.add(location, message);
    return button(tr(`Go to line ${location.line}`, `${location.line}번째 줄로 이동`),
        () => marks.jumpTo(location), "small jump");
}

/**
 * The words of the first error in a compiler's output, without its file and line.
 * @param {string} output
 */
function firstError(output) {
    const found = /\berror: (.+)|^(\w*Error: .+)/m.exec(output);
    return found ? found[1] || found[2] : tr("Compile error", "컴파일 에러");
}

/**
 * Why no case could be run: a compile error, or a fault of the judge's.
 * @param {Api.BuildOutcome} outcome
 * @param {LineMarks | null} marks
 */
export function buildFailure({ message, compiler_output: output, location }, marks) {
    const jump = markLine(marks, location, firstError(output || ""));
    const printed = output ? outputView(output) : null;
    if (jump && printed) {
        printed.classList.add("leads-to-line");
        // A click that ends a selection is for copying the text.
        printed.addEventListener("click", () => String(getSelection()) || jump.click());
    }
    return h("div", { class: "build-failure stack" },
        jump, message && outputView(message), printed);
}
