// The CodeMirror editor, and its keys.

import { h, isComposing } from "../base/dom.js";
import { tr } from "../base/locale.js";

/** @typedef {import("./synced_file.js").SyncedFile} SyncedFile */

const INDENT = 4;

/** @param {CodeMirror.Editor} editor */
function indent(editor) {
    if (editor.somethingSelected()) editor.execCommand("indentMore");
    else editor.execCommand(editor.getOption("indentWithTabs") ? "insertTab" : "insertSoftTab");
}

/**
 * Within a line's indentation, Backspace takes away one level of it.
 * @param {CodeMirror.Editor} editor
 */
function backspace(editor) {
    const cursor = editor.getCursor();
    const isIndentation = /^ +$/.test(editor.getLine(cursor.line).slice(0, cursor.ch));
    if (!isIndentation || editor.somethingSelected() || editor.listSelections().length > 1)
        return CodeMirror.Pass;
    const from = { line: cursor.line, ch: cursor.ch - (cursor.ch % INDENT || INDENT) };
    return editor.replaceRange("", from, cursor, "+delete");
}

/**
 * Tab indents, which would trap a keyboard user. Straight after Esc it moves the focus instead.
 * @param {CodeMirror.Editor} editor
 */
function letTabLeaveAfterEscape(editor) {
    let isLeaving = false;
    editor.on("keydown", (_editor, event) => {
        if (event.key === "Tab" && isLeaving) Object.assign(event, { codemirrorIgnore: true });
        if (event.key !== "Shift") isLeaving = event.key === "Escape" && !isComposing(event);
    });
    editor.on("blur", () => { isLeaving = false; });
}

export class Editor {
    /** @param {AbortSignal} signal */
    constructor(signal) {
        this.element = h("div", { class: "editor" });
        /** @type {SyncedFile | null} */
        this.file = null;
        this.view = CodeMirror(this.element, {
            theme: "judge",
            lineNumbers: true,
            indentUnit: INDENT,
            matchBrackets: true,
            autoCloseBrackets: true,
            styleActiveLine: true,
            readOnly: true,
            screenReaderLabel: tr("Code. Press Escape and then Tab to leave the editor.",
                "코드. Esc를 누른 뒤 Tab을 누르면 편집기에서 나갑니다."),
            extraKeys: {
                "Tab": indent,
                "Shift-Tab": "indentLess",
                "Backspace": backspace,
                "Ctrl-/": editor => editor.toggleComment({ indent: true }),
                "Cmd-/": editor => editor.toggleComment({ indent: true }),
            },
        });
        letTabLeaveAfterEscape(this.view);
        this.element.addEventListener("compositionstart", () => this.setComposing(true));
        this.element.addEventListener("compositionend", () => this.setComposing(false));
        const sizes = new ResizeObserver(() => this.view.refresh());
        sizes.observe(this.element);
        signal.addEventListener("abort", () => {
            sizes.disconnect();
            this.close();
        });
    }

    /** @param {boolean} composing */
    setComposing(composing) {
        if (this.file) this.file.isComposing = composing;
    }

    /**
     * @param {SyncedFile} file
     * @param {string} mode
     */
    open(file, mode) {
        this.file = file;
        this.view.swapDoc(file.doc);
        this.view.setOption("mode", mode);
        this.view.setOption("indentWithTabs", /^\t/m.test(file.base.starter));
        this.view.setOption("readOnly", false);
    }

    /** A document fits only one editor, so this one keeps a copy to show until it is replaced. */
    close() {
        if (!this.file) return;
        this.setComposing(false);
        this.file.save();
        this.view.swapDoc(this.file.doc.copy(false));
        this.view.setOption("readOnly", true);
        this.file = null;
    }
}
