// The search box and the filters of the list. The filters are remembered, and the search is not.

import { h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { recall, remember } from "../base/storage.js";
import { levelsOf, tagLabel, tagsOf } from "../server/catalog.js";
import { select } from "../widgets/controls.js";

/** @typedef {"level" | "topic" | "collection" | "progress"} FilterName */

const IMPORTED = "(imported)";

/** @type {Record<FilterName, (problem: Api.ListedProblem, value: string) => boolean>} */
const TESTS = {
    level: (problem, value) => String(problem.level) === value,
    topic: (problem, value) => problem.topics.includes(value),
    collection: (problem, value) =>
        value === IMPORTED ? problem.origin === "imported" : problem.collections.includes(value),
    progress: (problem, value) => value === "open" ? !problem.solved : problem.progress === value,
};
const NAMES = /** @type {FilterName[]} */ (Object.keys(TESTS));

/** @param {string} text */
function fold(text) {
    return text.normalize("NFC").toLowerCase().replace(/[\s-]+/g, "");
}

/**
 * Whether each word of the query is part of the problem's title, name, id, tags or level.
 * @param {Api.ListedProblem} problem
 * @param {string} query
 */
export function matchesQuery(problem, query) {
    const tags = [...problem.topics, ...problem.collections];
    const texts = [problem.title || "", problem.name, ...problem.aliases, ...tags,
        ...tags.map(tagLabel), problem.level === null ? "" : `lv${problem.level}`].map(fold);
    return query.split(/\s+/).every(word => texts.some(text => text.includes(fold(word))));
}

/** @param {Api.ListedProblem["progress"]} progress */
export function progressName(progress) {
    return {
        untried: tr("Not tried", "풀지 않음"),
        tried: tr("Tried", "시도함"),
        examples: tr("Examples only", "예제만 통과"),
        solved: tr("Solved", "해결"),
    }[progress];
}

/**
 * @param {Api.ListedProblem[]} problems
 * @returns {Record<FilterName, [label: string, any: string, options: string[][]]>}
 */
function choices(problems) {
    /** @param {"topics" | "collections"} kind */
    const tagOptions = kind => tagsOf(problems, kind).map(tag => [tag, tagLabel(tag)]);
    const progresses = /** @type {const} */ (["untried", "tried", "examples", "solved"]);
    return {
        level: [tr("Level", "레벨"), tr("All levels", "모든 레벨"),
            levelsOf(problems).map(level => [String(level), `Lv. ${level}`])],
        topic: [tr("Topic", "주제"), tr("All topics", "모든 주제"), tagOptions("topics")],
        collection: [tr("Collection", "모음"), tr("All collections", "모든 모음"),
            [...tagOptions("collections"), [IMPORTED, tr("Imported", "가져온 문제")]]],
        progress: [tr("Progress", "상태"), tr("Any progress", "모든 상태"), [
            ["open", tr("Not solved yet", "미해결")],
            ...progresses.map(progress => [progress, progressName(progress)]),
        ]],
    };
}

/** Fires "change". */
export class Filters extends EventTarget {
    /** @param {Api.ListedProblem[]} problems */
    constructor(problems) {
        super();
        const all = choices(problems);
        this.search = searchBox(() => this.dispatchEvent(new Event("change")));
        this.selects = NAMES.map(name => {
            const [label, any, options] = all[name];
            const element = select(label, [["", any], ...options], recall(`filter:${name}`, ""),
                value => this.set(name, value));
            element.name = name;
            return element;
        });
        this.element = h("div", { class: "filters", role: "search" }, this.search, this.selects);
    }

    /** @param {FilterName} name */
    get(name) {
        return this.selects[NAMES.indexOf(name)].value;
    }

    /**
     * @param {FilterName} name
     * @param {string} value empty for any
     */
    set(name, value) {
        this.selects[NAMES.indexOf(name)].value = value;
        remember(`filter:${name}`, value || null);
        this.dispatchEvent(new Event("change"));
    }

    get areSet() {
        return this.search.value !== "" || NAMES.some(name => this.get(name));
    }

    clear() {
        this.search.value = "";
        NAMES.forEach(name => this.set(name, ""));
        this.search.focus();
    }

    /** @param {Api.ListedProblem} problem */
    admit(problem) {
        return NAMES.every(name => !this.get(name) || TESTS[name](problem, this.get(name))) &&
            matchesQuery(problem, this.search.value);
    }
}

/** @param {() => unknown} onInput */
export function searchBox(onInput) {
    const label = tr("Search by title, name or id", "제목, 이름, 번호로 검색");
    return h("input", {
        type: "search", placeholder: label, "aria-label": label, oninput: onInput,
    });
}
