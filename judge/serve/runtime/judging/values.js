// Inputs and answers as text: exact, and never more than a screen can take.

import { h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { counted, formatNumber } from "../base/wording.js";

const MOST_VALUE_CHARACTERS = 1000;
const MOST_OUTPUT_CHARACTERS = 20000;

/**
 * A value as it is written in code. Writing stops soon after `room` characters.
 * @param {Api.Value} value
 * @param {number} [room]
 * @returns {string}
 */
export function writeValue(value, room = Infinity) {
    if (typeof value === "string") return JSON.stringify(value.slice(0, Math.max(0, room)));
    if (!Array.isArray(value)) return String(value);
    const parts = [];
    for (const element of value) {
        if (room <= 0) break;
        const part = writeValue(element, room);
        parts.push(part);
        room -= part.length + 2;
    }
    return `[${parts.join(", ")}]`;
}

/** @param {Api.Input} input */
export function writeInput(input) {
    return Object.keys(input).map(name => `${name} = ${writeValue(input[name])}`).join(", ");
}

/**
 * @param {Api.Value} value
 * @returns {Api.ShortValue}
 */
function shorten(value) {
    const text = writeValue(value, MOST_VALUE_CHARACTERS + 4);
    if (text.length <= MOST_VALUE_CHARACTERS) return { text };
    return {
        text: `${text.slice(0, MOST_VALUE_CHARACTERS)} ...`,
        elements: Array.isArray(value) ? value.length : undefined,
        characters: typeof value === "string" ? value.length : undefined,
    };
}

/** @param {Api.ShortValue} short */
function sizeOf({ elements, characters }) {
    if (elements) return tr(counted(elements, "element"), `원소 ${formatNumber(elements)}개`);
    if (characters) return tr(counted(characters, "character"), `${formatNumber(characters)}자`);
    return "";
}

/**
 * The judge's own short form is preferred, because it is cut where two answers differ.
 * @param {Api.Value | undefined} value
 * @param {Api.ShortValue | undefined} short
 * @param {string} [name] the parameter's
 * @returns {HTMLElement | null} null when there is no value
 */
export function valueView(value, short, name) {
    const shown = short || (value === undefined || value === null ? null : shorten(value));
    if (!shown) return null;
    const size = sizeOf(shown);
    return h("div", { class: "value" },
        name && h("span", { class: "muted" }, `${name} = `),
        shown.text,
        size && h("span", { class: "muted" }, ` (${size})`));
}

/**
 * What a solution or a compiler printed. A long text loses its middle.
 * @param {string} text
 */
export function outputView(text) {
    const excess = text.length - MOST_OUTPUT_CHARACTERS;
    const half = MOST_OUTPUT_CHARACTERS / 2;
    const gap = tr(`${counted(excess, "character")} left out`, `${formatNumber(excess)}자 생략`);
    return h("pre", { class: "output", tabindex: 0 }, excess <= 0 ? text : [
        text.slice(0, half), h("span", { class: "muted" }, `\n⋯ ${gap} ⋯\n`), text.slice(-half),
    ]);
}
