// The bundled solutions, which the server gives out once the problem is solved.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { highlighted } from "../editor/modes.js";
import { api, problemPath } from "../server/api.js";
import { fetchProblems, languageNamed } from "../server/catalog.js";
import { disclosure, errorNote } from "../widgets/controls.js";

/**
 * Those in the editor's language come first.
 * @param {Api.Solution[]} solutions
 * @param {string} language
 */
function rows(solutions, language) {
    const ordered = [
        ...solutions.filter(solution => solution.language === language),
        ...solutions.filter(solution => solution.language !== language),
    ];
    return ordered.map((solution, index) => disclosure("case", [
        h("span", { class: "badge" }, languageNamed(solution.language).title),
        h("span", { class: "name mono" }, solution.name),
    ], () => highlighted(solution.source, languageNamed(solution.language)), index === 0));
}

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @returns {import("../widgets/tabs.js").Tab}
 */
export function solutionsTab({ problem, code }) {
    const element = h("div", { class: "cases solutions" });
    /** @param {string} text */
    const say = text => fill(element, h("p", { class: "muted" }, text));
    let isShown = false;

    async function load() {
        const problems = await fetchProblems();
        if (!problems.some(listed => listed.name === problem.name && listed.solved)) {
            say(tr("The solutions appear here once you have solved the problem.",
                "문제를 해결하면 풀이를 볼 수 있습니다."));
            return;
        }
        /** @type {{solutions: Api.Solution[]}} */
        const { solutions } = await api("GET", `${problemPath(problem.name)}/solutions`);
        isShown = true;
        if (solutions.length > 0) fill(element, rows(solutions, code.language));
        else say(tr("No solution comes with this problem.", "이 문제에는 제공되는 풀이가 없습니다."));
    }

    const refresh = () => isShown || load().catch(error => fill(element, errorNote(error)));
    return { name: "solutions", label: tr("Solutions", "풀이"), element, refresh };
}
