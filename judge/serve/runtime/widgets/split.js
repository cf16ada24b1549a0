// Two panes with a divider that the pointer or the arrow keys move. Its place is remembered.

import { h } from "../base/dom.js";
import { recall, remember } from "../base/storage.js";

const LEAST_PERCENT = 20;
const MOST_PERCENT = 80;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3, Home: -100, End: 100 };

/**
 * @param {"columns" | "rows"} direction
 * @param {string} label
 * @param {number} usualPercent the first pane's share
 * @param {HTMLElement} first
 * @param {HTMLElement} second
 */
export function split(direction, label, usualPercent, first, second) {
    const isColumns = direction === "columns";
    const divider = h("div", {
        role: "separator", tabindex: 0, "aria-label": label,
        "aria-orientation": isColumns ? "vertical" : "horizontal",
        "aria-valuemin": LEAST_PERCENT, "aria-valuemax": MOST_PERCENT,
    });
    const element = h("div", { class: `split ${direction}` }, first, divider, second);
    let percent = 0;

    /** @param {number} wanted */
    function moveTo(wanted) {
        percent = Math.min(MOST_PERCENT, Math.max(LEAST_PERCENT, wanted));
        element.style.setProperty("--first", `${percent}%`);
        divider.setAttribute("aria-valuenow", percent.toFixed(0));
    }

    divider.addEventListener("pointerdown", event => {
        event.preventDefault();
        divider.setPointerCapture(event.pointerId);
    });
    divider.addEventListener("pointermove", event => {
        if (!divider.hasPointerCapture(event.pointerId)) return;
        const box = element.getBoundingClientRect();
        moveTo(100 * (isColumns
            ? (event.clientX - box.left) / box.width
            : (event.clientY - box.top) / box.height));
    });
    divider.addEventListener("lostpointercapture", () => remember(`split:${direction}`, percent));
    divider.addEventListener("keydown", event => {
        if (!(event.key in STEPS) || event.altKey) return;
        event.preventDefault();
        moveTo(percent + STEPS[event.key]);
        remember(`split:${direction}`, percent);
    });
    moveTo(recall(`split:${direction}`, usualPercent));
    return element;
}
