// Small pieces that every screen uses.

import { announce, fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { messageOf, verdictName, verdictTone } from "../base/wording.js";

/** @typedef {import("../base/dom.js").Children} Children */

/**
 * @param {Children} label
 * @param {() => unknown} action
 * @param {string} [classes]
 */
export function button(label, action, classes) {
    return h("button", { type: "button", class: classes, onclick: () => action() }, label);
}

/**
 * A control under its label.
 * @param {Children} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
    return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} label for a screen reader
 * @param {string[][]} options each a value and its text
 * @param {string} value the first option is taken if none has it
 * @param {(value: string) => unknown} onChange
 */
export function select(label, options, value, onChange) {
    const element = h("select", { "aria-label": label }, options.map(([name, text]) =>
        h("option", { value: name, selected: name === value }, text)));
    element.addEventListener("change", () => onChange(element.value));
    return element;
}

/**
 * A form that never navigates. It runs one `action` at a time, and shows what that throws.
 * @param {Record<string, string>} attributes
 * @param {(event: SubmitEvent) => unknown} action
 * @param {Children[]} children
 */
export function form(attributes, action, ...children) {
    const failure = h("div");
    const element = h("form", attributes, ...children, failure);
    element.addEventListener("submit", async event => {
        event.preventDefault();
        if (element.hasAttribute("aria-busy")) return;
        element.setAttribute("aria-busy", "true");
        fill(failure);
        try {
            await action(event);
        } catch (error) {
            fill(failure, errorNote(error));
        }
        element.removeAttribute("aria-busy");
    });
    return element;
}

/** @param {unknown} error */
export function errorNote(error) {
    return h("p", { class: "note bad", role: "alert" }, messageOf(error));
}

/**
 * A <details> whose body is made when it is first opened.
 * @param {string} classes
 * @param {Children} summary
 * @param {() => Children | Promise<Children>} makeBody
 * @param {boolean} [open]
 */
export function disclosure(classes, summary, makeBody, open = false) {
    const body = h("div", { class: "body stack" });
    const element = h("details", { class: classes, open }, h("summary", {}, summary), body);
    let isMade = false;
    const make = () => {
        if (isMade || !element.open) return;
        isMade = true;
        Promise.resolve().then(makeBody).then(content => fill(body, content), error => {
            isMade = false;
            fill(body, errorNote(error));
        });
    };
    element.addEventListener("toggle", make);
    make();
    return element;
}

/**
 * @param {number} part
 * @param {number} whole
 */
export function meter(part, whole) {
    const bar = h("span");
    bar.style.width = `${whole > 0 ? 100 * part / whole : 0}%`;
    return h("span", { class: "meter", "aria-hidden": "true" }, bar);
}

/** @param {Api.Verdict} verdict */
export function verdictBadge(verdict) {
    return h("span", { class: `badge ${verdictTone(verdict)}` }, verdictName(verdict));
}

/** @param {number | null} level */
export function levelBadge(level) {
    return h("span", { class: level === null ? "level none" : "level" },
        level !== null && `Lv. ${level}`);
}

/**
 * @param {string} label
 * @param {() => string} makeText
 */
export function copyButton(label, makeText) {
    const element = button(label, async () => {
        const [copy] = await Promise.allSettled([navigator.clipboard.writeText(makeText())]);
        const outcome = copy.status === "fulfilled"
            ? tr("Copied", "복사했습니다")
            : tr("The browser refused to copy", "브라우저가 복사를 막았습니다");
        fill(element, outcome);
        announce(outcome);
        setTimeout(() => fill(element, label), 2000);
    }, "small");
    return element;
}
