// Syntax highlighting. A language's mode is found by its files' extension and loaded on first use.

import { h } from "../base/dom.js";

/** @type {Map<string, Promise<unknown>>} */
const scripts = new Map();

/**
 * Resolves also when the script cannot be loaded: the code is then only not coloured.
 * @param {string} mode
 */
function loadScript(mode) {
    return new Promise(resolve => document.head.append(h("script", {
        src: `/vendor/codemirror/mode/${mode}/${mode}.js`,
        onload: resolve,
        onerror: () => resolve(scripts.delete(mode)),
    })));
}

/**
 * Gives the name by which CodeMirror knows the language.
 * @param {Api.Language} language
 */
export async function loadMode(language) {
    const info = CodeMirror.findModeByExtension(language.extension.replace(/^\./, ""));
    if (!info || !info.mime || info.mode === "null") return "text/plain";
    if (!scripts.has(info.mode)) scripts.set(info.mode, loadScript(info.mode));
    await scripts.get(info.mode);
    return info.mime;
}

/**
 * Code to read.
 * @param {string} source
 * @param {Api.Language} language
 */
export async function highlighted(source, language) {
    const element = h("pre", { class: "source cm-s-judge" });
    CodeMirror.runMode(source.trimEnd(), await loadMode(language), element);
    return element;
}
