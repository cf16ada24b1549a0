// Importing a problem: from a pasted table of examples, or from a saved page.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { problemLink, showAgain } from "../base/routes.js";
import { messageOf, titleOf } from "../base/wording.js";
import { api, tooLarge } from "../server/api.js";
import { fetchProblems } from "../server/catalog.js";
import { wordForPage } from "../server/messages.js";
import { button, errorNote, field, form } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";

const MOST_PAGE_MB = 16;

/**
 * The bytes go as they are, since only the judge can tell their encoding.
 * @param {File} file
 * @returns {Promise<string>}
 */
function readBase64(file) {
    if (file.size > MOST_PAGE_MB * 2 ** 20) throw tooLarge(MOST_PAGE_MB);
    return new Promise((resolve, reject) => {
        const reader = new FileReader();
        reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
        reader.onerror = () => reject(reader.error);
        reader.readAsDataURL(file);
    });
}

/**
 * The problem to open for an import: the bundled one, where that has the same id.
 * @param {Api.Import["problems"][number]} entry
 * @param {Api.ListedProblem[]} problems
 */
function listedAs({ id, folder }, problems) {
    return problems.find(problem => (folder || "").endsWith(`/${problem.name}`)) ||
        problems.find(problem => id && problem.aliases.includes(id));
}

/**
 * The outcome says what happened, and has a link to the problem if that is now in the list.
 * @param {object} request
 */
async function importOne(request) {
    /** @type {Api.Import} */
    const { messages, problems: entries } = await api("POST", "/import", request);
    const problems = await fetchProblems();
    const found = entries.flatMap(entry => listedAs(entry, problems) || []);
    const isListed = found.length > 0;
    const outcome = h("div", { class: `note stack imported ${isListed ? "good" : "warning"}` },
        messages.map(message => h("p", {}, wordForPage(message.trim()))),
        found.map(problem => h("a", { href: problemLink(problem.name) },
            tr(`Open ${titleOf(problem)}`, `${titleOf(problem)} 풀러 가기`))));
    return { outcome, isListed };
}

/**
 * @param {AbortSignal} signal
 * @param {File[]} [dropped] imported at once
 */
export function openImport(signal, dropped = []) {
    const table = h("textarea", {
        name: "text", class: "mono", rows: 5, spellcheck: "false", required: true,
        placeholder: "numbers\ttarget\tresult\n[1, 1, 1]\t1\t3",
    });
    const id = h("input", { name: "id", inputmode: "numeric", pattern: "[0-9]*" });
    const title = h("input", { name: "title" });
    const signature = h("input", {
        name: "signature", class: "mono", spellcheck: "false",
        placeholder: "(int[] numbers, int target) -> int",
    });
    const chooser = h("input", { type: "file", multiple: true, accept: ".html,.htm,.md,.txt" });
    const outcomes = h("div", { class: "stack", role: "status" });
    let hasImported = false;

    const names = () => Object.fromEntries([id, title, signature]
        .map(input => [input.name, input.value.trim()]).filter(([, value]) => value));

    /** @param {HTMLElement} outcome */
    function report(outcome) {
        outcomes.append(outcome);
        outcome.scrollIntoView({ block: "nearest" });
    }

    /** @param {object} request */
    async function take(request) {
        const { outcome, isListed } = await importOne(request);
        report(outcome);
        hasImported = true;
        // An id left in its field would make the next import replace this problem.
        if (isListed) for (const input of [table, id, title, signature]) input.value = "";
    }

    async function importText() {
        fill(outcomes);
        await take({ text: table.value, ...names() });
    }

    /** @param {File[]} files */
    async function importFiles(files) {
        fill(outcomes);
        for (const file of files) {
            try {
                const base64 = await readBase64(file);
                await take({ base64, ...files.length === 1 ? names() : {} });
            } catch (error) {
                report(errorNote(`${file.name}: ${messageOf(error)}`));
            }
        }
        chooser.value = "";
    }

    chooser.addEventListener("change", () => importFiles([...chooser.files || []]));
    const dialog = openDialog(tr("Import a problem", "문제 가져오기"), signal,
        h("div", { class: "drop-zone" }, field(
            tr("Drop a page that you saved from the site here, or choose it",
                "사이트에서 저장한 문제 페이지를 여기에 끌어다 놓거나 고르세요"), chooser)),
        form({ class: "stack" }, importText,
            field(tr("Or paste the table of examples", "또는 입출력 예 표를 붙여 넣으세요"), table),
            h("div", { class: "pair" },
                field(tr("Id, from the end of its address", "문제 번호 (주소 끝의 숫자)"), id),
                field(tr("Title", "제목"), title)),
            field(tr("Signature (optional)", "함수 형태 (선택)"), signature),
            h("div", { class: "row end" }, button(tr("Close", "닫기"), () => dialog.close()),
                h("button", { class: "primary" }, tr("Import", "가져오기")))),
        outcomes);
    whenFilesDropped(dialog, signal, importFiles);
    dialog.addEventListener("close", () => hasImported && !signal.aborted && showAgain());
    if (dropped.length > 0) importFiles(dropped);
}

/**
 * @param {HTMLElement} target
 * @param {AbortSignal} signal
 * @param {(files: File[]) => unknown} take
 */
export function whenFilesDropped(target, signal, take) {
    target.addEventListener("drop", event => {
        const files = event.dataTransfer ? [...event.dataTransfer.files] : [];
        if (files.length === 0) return;
        event.preventDefault();
        event.stopPropagation();
        take(files);
    }, { signal });
}
