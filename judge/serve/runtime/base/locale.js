// The page's language. As in the judge's C code, each message has its English and Korean together.

import { recall, remember } from "./storage.js";

/** @typedef {"en" | "ko"} Locale */

let chosen = recall("locale", "");
let preferred = navigator.language;

/** @returns {Locale} */
export function locale() {
    return (chosen || preferred).startsWith("ko") ? "ko" : "en";
}

/**
 * @param {string} english
 * @param {string} korean
 */
export function tr(english, korean) {
    return locale() === "ko" ? korean : english;
}

/**
 * The language to use until the user chooses one.
 * @param {string} name
 */
export function preferLocale(name) {
    preferred = name;
}

export function toggleLocale() {
    chosen = locale() === "ko" ? "en" : "ko";
    remember("locale", chosen);
}
