// Inputs of the user's own: trying one, and the list of those that are kept.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { casePicture, caseValues } from "../judging/case_view.js";
import { writeValue } from "../judging/values.js";
import { api, problemPath } from "../server/api.js";
import { button, errorNote, field, form } from "../widgets/controls.js";
import { confirmAction } from "../widgets/dialog.js";
import { hasOnlyExamples } from "./statement.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */
/** @typedef {import("../widgets/tabs.js").Tab} Tab */

/**
 * A field for each parameter, filled in from the first example, and one for the answer.
 * @param {Workspace} workspace
 * @param {(() => unknown) | null} onKept null in an exam, where nothing is kept and the reference
 *     gives no answers
 */
function inputForm(workspace, onKept) {
    const { parameters, returns, examples } = workspace.problem;
    const example = examples.length > 0 && examples[0].input;
    const plain = {
        class: "mono", spellcheck: "false", autocomplete: "off", autocapitalize: "off",
    };
    const inputs = parameters.map(({ name }) => h("input", {
        ...plain, required: true, "data-parameter": name,
        value: example && writeValue(example[name]),
    }));
    const ifEmpty = hasOnlyExamples(workspace.problem)
        ? tr("Optional", "비워 두어도 됩니다")
        : tr("The reference's answer, if left empty", "비워 두면 기준 풀이의 답");
    const expected = h("input", {
        ...plain, name: "expected", required: !onKept, placeholder: onKept && ifEmpty,
    });
    const keep = onKept && h("button", { class: "keep" }, tr("Keep and run", "보관하고 실행"));

    /** @param {SubmitEvent} event */
    function run(event) {
        const keeps = event.submitter === keep && keep !== null;
        workspace.judge(tr("Running your input", "입력 실행 중"), {
            action: "run",
            details: true,
            input: inputs.map(input => input.value).join(", "),
            expect: expected.value.trim() || undefined,
            keep: keeps || undefined,
        }).then(() => keeps && onKept && onKept());
    }

    /** @type {(name: string, type: string) => import("../base/dom.js").Child[]} */
    const label = (name, type) => [name, h("span", { class: "muted mono" }, ` ${type}`)];
    return form({ class: "stack own-input" }, run,
        parameters.map(({ name, type }, index) => field(label(name, type), inputs[index])),
        field(label(tr("Expected", "기댓값"), returns), expected),
        h("div", { class: "row" },
            h("button", { class: "once" }, tr("Run once", "한 번 실행")), keep));
}

/**
 * @param {Workspace} workspace
 * @returns {Tab}
 */
export function oneInputTab(workspace) {
    const element = h("div", { class: "stack" },
        h("p", { class: "muted" }, tr("Try an input of your own, with the answer that you expect.",
            "직접 만든 입력과 기댓값으로 실행해 보세요.")),
        inputForm(workspace, null));
    return { name: "cases", label: tr("Try an input", "직접 입력"), element };
}

/**
 * @param {Workspace} workspace
 * @returns {Tab}
 */
export function ownCasesTab(workspace) {
    const path = `${problemPath(workspace.problem.name)}/cases`;
    const list = h("div", { class: "stack kept" });
    const heading = h("h2", { tabindex: -1 }, tr("Kept cases", "보관한 테스트"));

    /** @param {Promise<{cases: Api.KeptCase[]}>} request */
    async function show(request) {
        try {
            const { cases } = await request;
            fill(list, cases.length > 0 ? cases.map(card) : h("p", { class: "muted" },
                tr("None yet. Those that you keep are part of every run and submission.",
                    "아직 없습니다. 보관한 테스트는 코드 실행과 제출 때마다 함께 실행합니다.")));
        } catch (error) {
            fill(list, errorNote(error));
        }
    }

    /** @param {Api.KeptCase} kept */
    async function remove(kept) {
        const question = tr("Remove this case?", "이 테스트를 지울까요?");
        if (!await confirmAction(question, caseValues(kept), tr("Remove", "삭제"), workspace.signal))
            return;
        await show(api("DELETE", `${path}/${encodeURIComponent(kept.name)}`));
        heading.focus();
    }

    /** @param {Api.KeptCase} kept */
    function card(kept) {
        return h("div", { class: "card stack" },
            h("div", { class: "row spread" }, h("h3", { class: "mono" }, kept.name),
                button(tr("Remove", "삭제"), () => remove(kept), "small quiet remove")),
            kept.error ? errorNote(kept.error) : caseValues(kept),
            casePicture(workspace.problem, kept));
    }

    const refresh = () => show(api("GET", path));
    const element = h("div", { class: "sections" },
        h("section", { class: "stack" }, h("h2", {}, tr("Add a case", "테스트 추가")),
            inputForm(workspace, refresh)),
        h("section", { class: "stack" }, heading, list));
    return { name: "cases", label: tr("My cases", "내 테스트"), element, refresh };
}
