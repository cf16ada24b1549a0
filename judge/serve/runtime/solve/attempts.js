// Earlier submissions: how each differs from the editor's code or the one before, and restoring it.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { formatDate, formatScore } from "../base/wording.js";
import { diffView } from "../editor/diff.js";
import { highlighted } from "../editor/modes.js";
import { storedResult } from "../judging/result_view.js";
import { api, problemPath } from "../server/api.js";
import { languageNamed } from "../server/catalog.js";
import { button, disclosure, errorNote, select, verdictBadge } from "../widgets/controls.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */

/**
 * @param {number} id
 * @returns {Promise<Api.Attempt>}
 */
export function fetchAttempt(id) {
    return api("GET", `/attempts/${id}`);
}

/** @param {number} id */
function attemptName(id) {
    return tr(`Attempt ${id}`, `제출 ${id}번`);
}

/**
 * @param {Workspace} workspace
 * @param {Api.ListedAttempt} listed
 * @param {Api.ListedAttempt | undefined} previous the one before it in the same language
 */
async function attemptBody({ code, problem }, listed, previous) {
    const { source, result } = await fetchAttempt(listed.id);
    const own = { label: attemptName(listed.id), text: source };
    const editorText = () => code.file ? code.file.text : "";
    /** @type {Record<string, () => Promise<import("../base/dom.js").Children>>} */
    const views = {
        editor: async () => diffView(own, { label: tr("The editor", "편집기"), text: editorText() }),
        previous: async () => previous && diffView(
            { label: attemptName(previous.id), text: (await fetchAttempt(previous.id)).source },
            own),
        source: () => highlighted(source, languageNamed(listed.language)),
        cases: async () => storedResult(problem, result),
    };
    const options = [
        ["editor", tr("Compare with the editor", "편집기와 비교")],
        ...previous ? [["previous", tr("Compare with the one before", "직전 제출과 비교")]] : [],
        ["source", tr("Its code", "코드 보기")],
        ["cases", tr("Its cases", "채점 결과 보기")],
    ];
    const shown = h("div", { class: "stack" });
    const first = listed.language === code.language ? "editor" : "source";
    const choice = select(tr("What to show", "볼 내용"), options, first, show);
    let comparedText = "";

    async function show() {
        const wanted = choice.value;
        comparedText = editorText();
        const content = await views[wanted]().catch(errorNote);
        if (choice.value === wanted) fill(shown, content);
    }

    async function restore() {
        await code.chooseLanguage(listed.language);
        if (code.language !== listed.language) return;
        code.replace(source,
            tr(`Attempt ${listed.id} is in the editor.`, `제출 ${listed.id}번의 코드를 불러왔습니다.`));
    }

    code.addEventListener("change", () => {
        if (choice.value === "editor" && shown.isConnected && comparedText !== editorText()) show();
    });
    await show();
    return [
        h("div", { class: "row spread" }, choice,
            button(tr("Restore to the editor", "편집기로 불러오기"), restore, "small restore")),
        shown,
    ];
}

/** @param {Api.ListedAttempt} attempt */
function summaryOf(attempt) {
    const partial = attempt.scope === "examples" ? tr("examples only", "예제만") : "";
    return [
        verdictBadge(attempt.verdict),
        h("span", { class: "name" }, attemptName(attempt.id), h("span", { class: "muted" },
            ` · ${languageNamed(attempt.language).title} · ${formatDate(attempt.time)}`)),
        h("span", { class: "cost" }, attempt.score === null
            ? `${attempt.passed}/${attempt.total} ${partial}`
            : formatScore(attempt.score)),
    ];
}

/**
 * @param {Workspace} workspace
 * @returns {import("../widgets/tabs.js").Tab}
 */
export function attemptsTab(workspace) {
    const element = h("div", { class: "cases attempts" });
    const path = `${problemPath(workspace.problem.name)}/attempts`;
    let shownCount = -1;

    /** @param {Api.ListedAttempt[]} attempts newest first */
    function rows(attempts) {
        return attempts.map((attempt, index) => {
            const previous = attempts.slice(index + 1)
                .find(earlier => earlier.language === attempt.language);
            return disclosure("case", summaryOf(attempt),
                () => attemptBody(workspace, attempt, previous), index === 0);
        });
    }

    async function refresh() {
        try {
            /** @type {{attempts: Api.ListedAttempt[]}} */
            const { attempts } = await api("GET", path);
            if (attempts.length === shownCount) return;
            shownCount = attempts.length;
            fill(element, shownCount > 0 ? rows(attempts.reverse()) : h("p", { class: "muted" },
                tr("Each submission is kept here, with its code.",
                    "제출할 때마다 코드와 결과가 여기에 남습니다.")));
        } catch (error) {
            shownCount = -1;
            fill(element, errorNote(error));
        }
    }

    return { name: "attempts", label: tr("Attempts", "제출 기록"), element, refresh };
}
