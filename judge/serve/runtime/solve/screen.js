// Practising one problem.

import { h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { PROBLEMS_LINK } from "../base/routes.js";
import { remember } from "../base/storage.js";
import { titleOf } from "../base/wording.js";
import { api, problemPath } from "../server/api.js";
import { languageNamed, tagLabel } from "../server/catalog.js";
import { button, levelBadge } from "../widgets/controls.js";
import { Tabs } from "../widgets/tabs.js";
import { attemptsTab } from "./attempts.js";
import { counterexampleTab, searchLabel } from "./counterexample.js";
import { ownCasesTab } from "./own_cases.js";
import { solutionsTab } from "./solutions.js";
import { hasOnlyExamples, statementTab } from "./statement.js";
import { Workspace } from "./workspace.js";

/**
 * `debug` says where the time ran out in any language, and what went wrong in a native crash.
 * @param {Workspace} workspace
 * @param {Api.Result} result
 * @param {import("./workspace.js").JobOptions} options those of the job that gave the result
 */
function debugButton(workspace, result, options) {
    const explicable = languageNamed(result.language).sanitized ? ["TLE", "RE"] : ["TLE"];
    const failed = result.cases.find(each => !each.challenge && explicable.includes(each.verdict));
    if (!failed || options.action === "debug") return null;
    const { input, expect } = options;
    const which = input ? { input, expect } : { only: [`${failed.group}/${failed.name}`] };
    const label = failed.verdict === "TLE"
        ? tr("Where did the time go?", "어디서 시간이 걸렸나요?")
        : tr("Explain the crash", "에러 원인 찾기");
    return button(label,
        () => workspace.judge(tr("Debugging", "디버깅 중"), { action: "debug", ...which }),
        "small debug");
}

/**
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<PageScreen>}
 */
export async function solveScreen(name, signal) {
    /** @type {Api.Problem} */
    const problem = await api("GET", problemPath(name));
    const workspace = new Workspace(problem, undefined, signal);
    remember("last-problem", problem.name);
    const counterexample = counterexampleTab(workspace);
    const tabs = new Tabs([
        statementTab(problem, workspace.code), ownCasesTab(workspace), counterexample,
        attemptsTab(workspace), solutionsTab(workspace),
    ]);

    async function search() {
        tabs.show("counterexample");
        await counterexample.search();
        if (!signal.aborted) tabs.refresh();
    }

    workspace.nextSteps = (result, options) => {
        if (result.verdict === "CE" || result.verdict === "JE") return [];
        if (result.verdict === "AC" && result.scope === "full") {
            return [button(tr("See the solutions", "풀이 보기"),
                () => tabs.show("solutions"), "small")];
        }
        const mayFail = result.verdict !== "AC" || hasOnlyExamples(problem);
        return [
            debugButton(workspace, result, options),
            mayFail && button(searchLabel(), search, "small accent shrink"),
        ];
    };

    const run = () => workspace.judge(tr("Running", "실행 중"),
        { action: "run", examples: true, mine: true, details: true });
    async function submit() {
        const result = await workspace.judge(tr("Judging", "채점 중"), { action: "submit" });
        if (result) counterexample.noteSubmission(result);
        if (!signal.aborted) tabs.refresh();
    }

    const title = titleOf(problem);
    const element = h("div", { class: "workspace" },
        h("div", { class: "title-bar" },
            h("a", { href: PROBLEMS_LINK, class: "back" }, tr("Problems", "문제 목록")),
            h("h1", {}, title), levelBadge(problem.level),
            h("span", { class: "muted" }, problem.topics.map(tagLabel).join(" · ")),
            workspace.skipButton()),
        workspace.layOut(tabs.element, { run, submit }));
    return { title, element };
}
