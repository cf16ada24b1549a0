// The lines that differ between two texts.

import { h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { counted } from "../base/wording.js";

/** @typedef {{change: "same" | "removed" | "added", text: string}} DiffLine */

const CONTEXT_LINES = 3;
const MOST_LINES_SHOWN = 2000;
// Past this many pairs of lines, the whole middle is shown as replaced.
const MOST_PAIRS = 4000000;

/**
 * How many elements or characters two sequences share at the start, and then at the end.
 * @param {ArrayLike<string>} a
 * @param {ArrayLike<string>} b
 */
export function commonEnds(a, b) {
    const shorter = Math.min(a.length, b.length);
    let start = 0, end = 0;
    while (start < shorter && a[start] === b[start]) start++;
    while (start + end < shorter && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
    return { start, end };
}

/**
 * @param {DiffLine["change"]} change
 * @param {string[]} lines
 */
function all(change, lines) {
    return lines.map(text => ({ change, text }));
}

/**
 * Aligns the lines by their longest common subsequence.
 * @param {string[]} a
 * @param {string[]} b
 */
function align(a, b) {
    if (a.length * b.length > MOST_PAIRS) return all("removed", a).concat(all("added", b));
    // common[i][j] is the length of that subsequence for a from i on and b from j on.
    const common = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
    for (let i = a.length - 1; i >= 0; i--) {
        for (let j = b.length - 1; j >= 0; j--) {
            common[i][j] = a[i] === b[j]
                ? common[i + 1][j + 1] + 1
                : Math.max(common[i + 1][j], common[i][j + 1]);
        }
    }
    /** @type {DiffLine[]} */
    const lines = [];
    let i = 0, j = 0;
    while (i < a.length && j < b.length) {
        if (a[i] === b[j]) {
            lines.push({ change: "same", text: a[i++] });
            j++;
        } else if (common[i + 1][j] >= common[i][j + 1]) {
            lines.push({ change: "removed", text: a[i++] });
        } else {
            lines.push({ change: "added", text: b[j++] });
        }
    }
    return lines.concat(all("removed", a.slice(i)), all("added", b.slice(j)));
}

/**
 * @param {string} before
 * @param {string} after
 */
export function diffLines(before, after) {
    const [a, b] = [before, after].map(text => text === "" ? [] : text.split(/\r\n?|\n/));
    const { start, end } = commonEnds(a, b);
    return all("same", a.slice(0, start)).concat(
        align(a.slice(start, a.length - end), b.slice(start, b.length - end)),
        all("same", a.slice(a.length - end)));
}

/**
 * The changed lines with a few around each; the rest are counted.
 * @param {DiffLine[]} lines
 */
function diffRows(lines) {
    const tags = /** @type {const} */ ({ same: "div", removed: "del", added: "ins" });
    /** @type {HTMLElement[]} */
    const rows = [];
    let hidden = 0;
    const countHidden = () => {
        const text = tr(counted(hidden, "line"), `${hidden}줄 생략`);
        if (hidden > 0) rows.push(h("div", { class: "gap" }, `⋯ ${text}`));
        hidden = 0;
    };
    const isFar = lines.map((_line, index) => lines
        .slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1)
        .every(each => each.change === "same"));
    lines.forEach((line, index) => {
        // Counting a single line would take as much room as showing it.
        const isHidden = isFar[index] && (isFar[index - 1] || isFar[index + 1]);
        if (isHidden || rows.length >= MOST_LINES_SHOWN) {
            hidden++;
        } else {
            countHidden();
            rows.push(h(tags[line.change], {}, line.text));
        }
    });
    countHidden();
    return rows;
}

/**
 * @param {{label: string, text: string}} before
 * @param {{label: string, text: string}} after
 */
export function diffView(before, after) {
    const lines = diffLines(before.text, after.text);
    if (lines.every(line => line.change === "same"))
        return h("p", { class: "muted" }, tr("The code is the same.", "코드가 같습니다."));
    return h("div", { class: "diff" },
        h("div", { class: "legend" },
            h("span", { class: "bad" }, `− ${before.label}`),
            h("span", { class: "good" }, `+ ${after.label}`)),
        h("div", { class: "lines", tabindex: 0 }, diffRows(lines)));
}
