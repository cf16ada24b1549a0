// Beside the list: the problems worth another try, and how much of each topic is solved.

import { h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { problemLink } from "../base/routes.js";
import { counted, formatScore, titleOf, verdictName } from "../base/wording.js";
import { tagLabel, tagsOf } from "../server/catalog.js";
import { button, disclosure, meter } from "../widgets/controls.js";

const RETRIES_SHOWN = 5;

/** @param {Api.Progress} progress */
function retryReason({ retry, attempts, best_score: best, verdict }) {
    if (retry === "regressed") {
        return tr(`Solved once, but the last attempt failed: ${verdictName(verdict).toLowerCase()}`,
            `해결했지만 마지막 제출은 실패 (${verdictName(verdict)})`);
    }
    if (retry === "hard_won")
        return tr(`Solved, but it took ${attempts} attempts`, `${attempts}번 제출해서 해결`);
    const unsolved = tr(`Unsolved after ${counted(attempts, "attempt")}`,
        `${attempts}번 제출했지만 미해결`);
    if (best === null) return unsolved;
    return `${unsolved} · ${tr(`best ${formatScore(best)}`, `최고 ${formatScore(best)}점`)}`;
}

/**
 * @param {Api.ListedProblem[]} problems
 * @param {Map<string, Api.Progress>} progress by name
 */
export function retryCard(problems, progress) {
    const retries = problems.flatMap(problem => {
        const own = progress.get(problem.name);
        return own && own.retry ? [{ problem, own }] : [];
    }).sort((a, b) => b.own.time.localeCompare(a.own.time));
    if (retries.length === 0) return null;
    const items = retries.map(({ problem, own }) => h("li", {},
        h("a", { href: problemLink(problem.name) }, titleOf(problem)),
        h("p", { class: "muted" }, retryReason(own))));
    const rest = items.slice(RETRIES_SHOWN);
    return h("section", { class: "card stack retries" },
        h("h2", {}, tr("Worth another try", "다시 풀어 볼 문제")),
        h("ul", {}, items.slice(0, RETRIES_SHOWN)),
        rest.length > 0 && disclosure("aside", tr(`${rest.length} more`, `${rest.length}개 더 보기`),
            () => h("ul", {}, rest)));
}

/**
 * Each topic is a button that filters the list.
 * @param {Api.ListedProblem[]} problems
 * @param {import("./filters.js").Filters} filters
 */
export function topicsCard(problems, filters) {
    const rows = tagsOf(problems, "topics").map(topic => {
        const members = problems.filter(problem => problem.topics.includes(topic));
        const solved = members.filter(problem => problem.solved).length;
        const isChosen = () => filters.get("topic") === topic;
        const row = button([
            h("span", {}, tagLabel(topic)), meter(solved, members.length),
            h("span", { class: "count" }, `${solved}/${members.length}`),
        ], () => filters.set("topic", isChosen() ? "" : topic), "quiet topic");
        const showChoice = () => row.setAttribute("aria-pressed", String(isChosen()));
        filters.addEventListener("change", showChoice);
        showChoice();
        return row;
    });
    return h("section", { class: "card stack topics" },
        h("h2", {}, tr("Progress by topic", "주제별 진행")), h("div", {}, rows));
}
