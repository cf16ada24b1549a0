// The list of problems.

import { fill, h, isComposing } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { problemLink } from "../base/routes.js";
import { recall } from "../base/storage.js";
import { counted, titleOf } from "../base/wording.js";
import { api, session } from "../server/api.js";
import { fetchProblems, tagLabel } from "../server/catalog.js";
import { button, levelBadge, meter } from "../widgets/controls.js";
import { Filters, progressName } from "./filters.js";
import { openImport, whenFilesDropped } from "./import.js";
import { retryCard, topicsCard } from "./progress.js";

const MARKS = { untried: "", tried: "✗", examples: "△", solved: "✓" };

/** @param {Api.ListedProblem} problem */
function problemRow(problem) {
    const progress = progressName(problem.progress);
    const id = problem.aliases.find(alias => /^\d+$/.test(alias));
    const names = problem.origin === "imported"
        ? [tr("imported", "가져옴"), id]
        : [problem.name, id];
    return h("li", {}, h("a", { href: problemLink(problem.name) },
        h("span", {
            class: `mark ${problem.progress}`, role: "img", "aria-label": progress, title: progress,
        }, MARKS[problem.progress]),
        h("span", { class: "names" }, h("strong", {}, titleOf(problem)), " ",
            h("span", { class: "muted" }, names.filter(Boolean).join(" · "))),
        h("span", { class: "tags" }, problem.topics.map(tagLabel).join(" · ")),
        levelBadge(problem.level)));
}

/**
 * @param {Api.ListedProblem[]} problems
 * @param {Filters} filters
 */
function problemList(problems, filters) {
    const rows = problems.map(problem => ({ problem, row: problemRow(problem) }));
    const list = h("ul", { class: "problems" });
    const count = h("span", { class: "muted", role: "status" });
    const clear = button(tr("Clear the filters", "조건 지우기"), () => filters.clear(), "small quiet");

    function show() {
        const shown = rows.filter(({ problem }) => filters.admit(problem)).map(({ row }) => row);
        fill(list, shown);
        fill(count, shown.length > 0
            ? tr(counted(shown.length, "problem"), `문제 ${shown.length}개`)
            : tr("No problem matches.", "조건에 맞는 문제가 없습니다."));
        clear.hidden = !filters.areSet;
    }

    filters.addEventListener("change", show);
    filters.search.addEventListener("keydown", event => {
        const first = list.querySelector("a");
        if (event.key === "Enter" && !isComposing(event) && first) first.click();
    });
    show();
    return h("section", { class: "list" },
        filters.element, h("div", { class: "row spread list-count" }, count, clear), list);
}

/** @param {Api.ListedProblem[]} problems */
function continueLink(problems) {
    const last = problems.find(problem => problem.name === recall("last-problem", ""));
    return last && !last.solved && h("a", { href: problemLink(last.name), class: "button" },
        tr(`Continue: ${titleOf(last)}`, `이어서 풀기: ${titleOf(last)}`));
}

function sandboxWarning() {
    return !session().sandbox_complete && h("p", { class: "note warning" }, tr(
        "The sandbox is incomplete on this machine, so run only code that you trust. See ",
        "이 컴퓨터에서는 샌드박스가 완전하지 않으니 믿을 수 있는 코드만 실행하세요. 자세한 내용: "),
    h("code", {}, "judge doctor"));
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<PageScreen>}
 */
export async function chooseScreen(signal) {
    const [problems, progress] = await Promise.all([fetchProblems(), api("GET", "/progress")]);
    const filters = new Filters(problems);
    const solved = problems.filter(problem => problem.solved).length;
    const title = tr("Problems", "문제");
    const element = h("div", { class: "page stack" },
        h("div", { class: "page-head" },
            h("h1", {}, title), meter(solved, problems.length),
            h("span", { class: "muted total" }, tr(`${solved} of ${problems.length} solved`,
                `${problems.length}개 중 ${solved}개 해결`)),
            continueLink(problems),
            button(tr("Import a problem", "문제 가져오기"), () => openImport(signal), "import")),
        sandboxWarning(),
        h("div", { class: "choose" }, problemList(problems, filters), h("aside", { class: "stack" },
            retryCard(problems, new Map(Object.entries(progress.problems))),
            topicsCard(problems, filters))));

    whenFilesDropped(document.documentElement, signal, files => openImport(signal, files));
    document.addEventListener("keydown", event => {
        if (event.key !== "/" || document.querySelector("input:focus, dialog[open]")) return;
        event.preventDefault();
        filters.search.focus();
    }, { signal });
    return { title, element };
}
