// Tabs, with the keys that ARIA gives them: the arrows, Home and End.

import { h, newId } from "../base/dom.js";

/**
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} label
 * @property {HTMLElement} element
 * @property {() => unknown} [refresh] called whenever the tab is shown
 */

export class Tabs {
    /** @param {Tab[]} tabs */
    constructor(tabs) {
        this.tabs = tabs;
        this.current = 0;
        this.buttons = tabs.map((tab, index) => h("button", {
            role: "tab", id: newId(), "data-tab": tab.name, onclick: () => this.select(index),
        }, tab.label));
        this.panels = tabs.map((tab, index) => h("div", {
            role: "tabpanel", id: newId(), tabindex: 0, "aria-labelledby": this.buttons[index].id,
        }, tab.element));
        this.buttons.forEach((each, index) =>
            each.setAttribute("aria-controls", this.panels[index].id));
        const list = h("div", { role: "tablist" }, this.buttons);
        list.addEventListener("keydown", event => this.onKey(event));
        this.element = h("section", { class: "tabs" }, list, this.panels);
        this.select(0);
    }

    /** @param {number} chosen */
    select(chosen) {
        this.current = chosen;
        this.buttons.forEach((each, index) => {
            each.setAttribute("aria-selected", String(index === chosen));
            each.tabIndex = index === chosen ? 0 : -1;
            this.panels[index].hidden = index !== chosen;
        });
        this.refresh();
    }

    refresh() {
        const tab = this.tabs[this.current];
        if (tab.refresh) tab.refresh();
    }

    /**
     * Also scrolls to it, as on a phone the tabs may be off the screen.
     * @param {string} name
     */
    show(name) {
        this.select(this.tabs.findIndex(tab => tab.name === name));
        this.buttons[this.current].scrollIntoView({ block: "nearest" });
    }

    /** @param {KeyboardEvent} event */
    onKey(event) {
        const count = this.tabs.length;
        /** @type {Record<string, number>} */
        const targets = {
            ArrowLeft: this.current + count - 1, ArrowRight: this.current + 1,
            Home: 0, End: count - 1,
        };
        if (!(event.key in targets) || event.altKey) return;
        event.preventDefault();
        this.select(targets[event.key] % count);
        this.buttons[this.current].focus();
    }
}
