// Marks on the lines where a job's source failed. They follow their lines through later edits.

import { h } from "../base/dom.js";

const MOST_MESSAGE_CHARACTERS = 200;

export class LineMarks {
    /**
     * Made when the job starts, while the editor's lines are still those of its source.
     * @param {CodeMirror.Editor} view
     */
    constructor(view) {
        this.view = view;
        this.doc = view.getDoc();
        /** @type {CodeMirror.LineHandle[]} */
        this.lines = [];
        this.doc.eachLine(line => { this.lines.push(line); });
        /** @type {Map<CodeMirror.LineHandle, () => void>} How to take each mark off again. */
        this.removers = new Map();
        this.isCleared = false;
    }

    /** @param {Api.Location} location */
    lineAt(location) {
        return this.lines[Math.max(1, Math.min(location.line, this.lines.length)) - 1];
    }

    /**
     * Colours the line and puts the message under it, until the line is edited.
     * @param {Api.Location} location
     * @param {string} message
     */
    add(location, message) {
        const line = this.lineAt(location);
        if (this.isCleared || this.removers.has(line) || this.doc.getLineNumber(line) === null)
            return;
        const text = message.trim().split("\n")[0].slice(0, MOST_MESSAGE_CHARACTERS);
        const widget = this.doc.addLineWidget(line, h("div", { class: "line-message" }, text));
        this.doc.addLineClass(line, "wrap", "failed-line");
        const remove = () => {
            if (!this.removers.delete(line) || this.doc.getLineNumber(line) === null) return;
            widget.clear();
            this.doc.removeLineClass(line, "wrap", "failed-line");
        };
        this.removers.set(line, remove);
        CodeMirror.on(line, "change", remove);
    }

    /**
     * Puts the cursor there.
     * @param {Api.Location} location
     */
    jumpTo(location) {
        if (this.view.getDoc() !== this.doc) return;
        const now = this.doc.getLineNumber(this.lineAt(location));
        const line = Math.min(now === null ? location.line - 1 : now, this.doc.lastLine());
        const indentation = Math.max(0, this.doc.getLine(line).search(/\S/));
        this.view.focus();
        this.doc.setCursor({ line, ch: location.column ? location.column - 1 : indentation });
        this.view.scrollIntoView(null, 60);
    }

    clear() {
        this.isCleared = true;
        for (const remove of [...this.removers.values()]) remove();
    }
}
