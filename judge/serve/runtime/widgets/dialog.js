// Modal dialogs. The browser keeps the focus inside one, and gives it back afterwards.

import { h, newId } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { button } from "./controls.js";

/** @typedef {import("../base/dom.js").Children} Children */

/**
 * @param {string} title
 * @param {AbortSignal} signal closes it
 * @param {Children[]} children
 */
export function openDialog(title, signal, ...children) {
    const id = newId();
    const dialog = h("dialog", { "aria-labelledby": id },
        h("div", { class: "stack" }, h("h2", { id }, title), ...children));
    dialog.addEventListener("close", () => dialog.remove());
    signal.addEventListener("abort", () => dialog.close());
    document.body.append(dialog);
    dialog.showModal();
    return dialog;
}

/**
 * Asks before something that cannot be undone. The focus starts on the way back.
 * @param {string} title
 * @param {Children} explanation
 * @param {string} action the label of the button that goes ahead
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>}
 */
export function confirmAction(title, explanation, action, signal) {
    const dialog = openDialog(title, signal, explanation, h("div", { class: "row end" },
        button(tr("Go back", "돌아가기"), () => dialog.close()),
        button(action, () => dialog.close("yes"), "primary")));
    return new Promise(resolve =>
        dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
