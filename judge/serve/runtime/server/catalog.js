// The problems, languages and tags that the server knows.

import { locale } from "../base/locale.js";
import { api, session } from "./api.js";

/** @type {Map<string, Api.Session["tags"]>} */
const tagsByLocale = new Map();

/** Fetches the tags' labels in the page's language, unless they are here already. */
export async function loadTags() {
    const wanted = locale();
    if (!tagsByLocale.has(wanted)) tagsByLocale.set(wanted, (await api("GET", "/session")).tags);
}

function tags() {
    return tagsByLocale.get(locale()) || [];
}

/** @param {string} name a topic or a collection */
export function tagLabel(name) {
    const tag = tags().find(known => known.name === name);
    return tag ? tag.label : name;
}

/**
 * The topics or collections that these problems have: the site's in its order, then any others.
 * @param {Api.ListedProblem[]} problems
 * @param {"topics" | "collections"} kind
 */
export function tagsOf(problems, kind) {
    const used = new Set(problems.flatMap(problem => problem[kind]));
    const known = tags().map(tag => tag.name).filter(name => used.has(name));
    return [...new Set([...known, ...used])];
}

/** @param {Api.ListedProblem[]} problems */
export function levelsOf(problems) {
    const levels = problems.flatMap(problem => problem.level === null ? [] : [problem.level]);
    return [...new Set(levels)].sort((a, b) => a - b);
}

/**
 * Every problem, but for those whose place another copy has taken.
 * @returns {Promise<Api.ListedProblem[]>}
 */
export async function fetchProblems() {
    /** @type {{problems: Api.ListedProblem[]}} */
    const { problems } = await api("GET", "/problems");
    return problems.filter(problem => !problem.gives_way_to);
}

/**
 * An old attempt may be in a language that this judge does not have.
 * @param {string} name
 * @returns {Api.Language}
 */
export function languageNamed(name) {
    const known = session().languages.find(language => language.name === name);
    return known || { name, title: name, extension: "", sanitized: false };
}
