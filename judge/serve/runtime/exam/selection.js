// The two ways to an exam's problems: having them drawn, and picking them.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { counted, titleOf } from "../base/wording.js";
import { matchesQuery, searchBox } from "../choose/filters.js";
import { levelsOf, tagLabel, tagsOf } from "../server/catalog.js";
import { field, levelBadge } from "../widgets/controls.js";

const MOST_PROBLEMS = 20;

/**
 * @typedef {object} Selection
 * @property {HTMLFieldSetElement} element
 * @property {() => object} request its part of the request that starts the exam
 */

/**
 * @template {string | number} T
 * @param {string} legend
 * @param {T[]} values
 * @param {(value: T) => string} labelOf
 */
function checkboxes(legend, values, labelOf) {
    const boxes = values.map(value => h("input", { type: "checkbox", value }));
    const element = h("fieldset", {}, h("legend", {}, legend), h("div", { class: "chips" },
        values.map((value, index) => h("label", {}, boxes[index], labelOf(value)))));
    return { element, chosen: () => values.filter((_value, index) => boxes[index].checked) };
}

/**
 * @param {Api.ListedProblem[]} problems
 * @returns {Selection}
 */
export function drawnSelection(problems) {
    const count = h("input", {
        type: "number", name: "count", min: 1, max: MOST_PROBLEMS, value: 3, required: true,
    });
    const levels = checkboxes(tr("Levels (any, if none is ticked)", "레벨 (고르지 않으면 전체)"),
        levelsOf(problems), level => `Lv. ${level}`);
    const topics = checkboxes(tr("Topics (any, if none is ticked)", "주제 (고르지 않으면 전체)"),
        tagsOf(problems, "topics"), tagLabel);
    const element = h("fieldset", { class: "stack" },
        field(tr("Number of problems", "문제 수"), count), levels.element, topics.element);
    /** @param {unknown[]} values */
    const ifAny = values => values.length > 0 ? values : undefined;
    const request = () => ({
        draw: {
            count: count.valueAsNumber,
            levels: ifAny(levels.chosen()),
            topics: ifAny(topics.chosen()),
        },
    });
    return { element, request };
}

/**
 * The exam has the problems in the order that they were ticked.
 * @param {Api.ListedProblem[]} problems
 * @returns {Selection}
 */
export function pickedSelection(problems) {
    /** @type {Set<Api.ListedProblem>} */
    const picked = new Set();
    const summary = h("p", { class: "muted", role: "status" });
    const none = tr("Tick at least one problem.", "문제를 하나 이상 고르세요.");

    function showPicked() {
        const count = tr(counted(picked.size, "problem"), `문제 ${picked.size}개`);
        fill(summary, picked.size > 0 ? `${count}: ${[...picked].map(titleOf).join(", ")}` : none);
    }

    const rows = problems.map(problem => {
        const toggle = () => {
            if (!picked.delete(problem)) picked.add(problem);
            showPicked();
        };
        return h("label", {},
            h("input", { type: "checkbox", value: problem.name, onchange: toggle }),
            h("span", { class: "names" }, titleOf(problem), " ",
                h("span", { class: "muted" }, problem.name)),
            problem.solved && h("span", { class: "badge good" }, tr("Solved", "해결")),
            levelBadge(problem.level));
    });
    const search = searchBox(() => problems.forEach((problem, index) => {
        rows[index].hidden = !matchesQuery(problem, search.value);
    }));
    // Enter would submit the form, and so start the clock.
    search.addEventListener("keydown", event => {
        if (event.key === "Enter") event.preventDefault();
    });
    showPicked();
    const element = h("fieldset", { class: "stack" },
        search, h("div", { class: "picker" }, rows), summary);
    const request = () => {
        if (picked.size === 0) throw new Error(none);
        return { problems: [...picked].map(problem => problem.name) };
    };
    return { element, request };
}
