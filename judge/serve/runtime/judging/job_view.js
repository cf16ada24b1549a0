// What every job shows: its title, its progress, a way to cancel it, and the judge's notes.

import { announce, fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { wordForPage } from "../server/messages.js";
import { button, errorNote, meter } from "../widgets/controls.js";

/** @typedef {import("../server/job.js").Job} Job */

export class JobView {
    /**
     * @param {Job} job
     * @param {string} title
     */
    constructor(job, title) {
        this.job = job;
        this.total = 0;
        this.judged = 0;
        this.status = h("span", { class: "status" }, tr("Starting…", "시작하는 중…"));
        this.bar = h("span");
        this.cancel = button(tr("Cancel", "취소"), () => job.cancel(), "small cancel");
        this.running = h("div", { class: "running" },
            h("span", { class: "spinner" }), h("strong", {}, title),
            this.status, this.bar, this.cancel);
        /** The caller puts what the job found here, */
        this.summary = h("div", { class: "stack" });
        /** and what arrives while it runs here. */
        this.details = h("div", { class: "stack" });
        this.notes = h("div", { class: "notes" });
        this.element = h("div", { class: "job stack", "data-state": "running", tabindex: -1 },
            this.running, this.summary, this.details, this.notes);
    }

    /**
     * Shows the job to its end. Gives its result, or null after saying why there is none.
     * @param {(judged: Api.Case) => void} [onCase]
     * @returns {Promise<any>}
     */
    async follow(onCase) {
        let result = null;
        try {
            result = await this.job.follow(event => {
                this.show(event);
                if (event.type === "case" && onCase) onCase(event.case);
            });
            if (!result) this.showCancelled();
        } catch (error) {
            fill(this.summary, errorNote(error));
        }
        if (document.activeElement === this.cancel) this.element.focus();
        this.running.remove();
        this.element.dataset.state = "over";
        return result;
    }

    showCancelled() {
        const text = tr("Cancelled.", "취소했습니다.");
        fill(this.summary, h("p", { class: "note" }, text));
        if (this.element.isConnected) announce(text);
    }

    /** @param {Api.JobEvent} event */
    show(event) {
        if (event.type === "note") {
            this.notes.append(h("p", {}, wordForPage(event.text.trim())));
        } else if (event.type === "progress") {
            if (event.text) fill(this.status, event.text);
        } else {
            if (event.type === "start") [this.total, this.judged] = [event.total, 0];
            else this.judged++;
            if (this.total < this.judged) return;
            fill(this.status, `${this.judged} / ${this.total}`);
            fill(this.bar, meter(this.judged, this.total));
        }
    }
}
