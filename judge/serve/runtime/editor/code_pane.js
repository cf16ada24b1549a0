// The editor with what belongs to it: the language, the state of the file, and notices about it.

import { every, fill, h, setText } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { recall, remember } from "../base/storage.js";
import { connection, session } from "../server/api.js";
import { languageNamed } from "../server/catalog.js";
import { button, errorNote, select } from "../widgets/controls.js";
import { ConflictPanel } from "./conflict.js";
import { Editor } from "./editor.js";
import { loadMode } from "./modes.js";
import { openFile } from "./open_files.js";

/** @typedef {import("./synced_file.js").SyncedFile} SyncedFile */

const CHECK_MS = 1000;
const NOTICE_MS = 12000;

/**
 * The language last used for this problem, or else for any.
 * @param {string} problem
 */
function rememberedLanguage(problem) {
    const names = session().languages.map(language => language.name);
    const wanted = [recall(`language:${problem}`, ""), recall("language", ""), "python"];
    return wanted.find(name => names.includes(name)) || names[0];
}

/**
 * @param {SyncedFile} file
 * @returns {[state: string, text: string]}
 */
function describeState(file) {
    if (file.conflict) return ["conflict", tr("Not saved", "저장 안 됨")];
    if (file.failure && file.isUnsaved) {
        return file.hasDraft
            ? ["draft", tr("Kept in this browser", "브라우저에 보관 중")]
            : ["failed", tr("Not saved", "저장 안 됨")];
    }
    if (file.isUnsaved) return ["saving", tr("Saving…", "저장 중…")];
    if (file.base.version === "") return ["new", tr("Saved as you type", "입력하면 저장됩니다")];
    return ["saved", tr("Saved", "저장됨")];
}

/** Fires "change" when the code or its state changes, and "language" when that does. */
export class CodePane extends EventTarget {
    /**
     * @param {string} problem
     * @param {number | undefined} examId
     * @param {AbortSignal} signal
     */
    constructor(problem, examId, signal) {
        super();
        this.problem = problem;
        this.examId = examId;
        this.signal = signal;
        this.language = rememberedLanguage(problem);
        this.editor = new Editor(signal);
        /** Aborted when the file is no longer the one shown. */
        this.showing = new AbortController();
        this.conflict = new ConflictPanel((...choice) => this.resolve(...choice));
        this.path = h("span", { class: "path" });
        this.state = h("span", { class: "file-state" });
        this.trouble = h("div", { class: "trouble" });
        this.notice = h("div", { class: "notice", role: "status" });
        this.noticeTimer = 0;
        this.languages = select(tr("Language", "언어"),
            session().languages.map(language => [language.name, language.title]),
            this.language, name => this.chooseLanguage(name));
        this.element = h("section", { class: "code-pane", "aria-label": tr("Code", "코드") },
            h("div", { class: "toolbar" }, this.languages, this.path, this.state,
                button(tr("Reset", "초기화"), () => this.reset(), "quiet small reset")),
            this.trouble, this.conflict.element, this.editor.element, this.notice);

        signal.addEventListener("abort", () => this.showing.abort());
        connection.addEventListener("connected", () => this.file || this.open(), { signal });
        this.open();
    }

    get file() {
        return this.editor.file;
    }

    /** @param {string} name */
    async chooseLanguage(name) {
        if (name === this.language && this.file) return;
        this.language = this.languages.value = name;
        remember("language", name);
        remember(`language:${this.problem}`, name);
        this.dispatchEvent(new Event("language"));
        await this.open();
    }

    async open() {
        if (this.signal.aborted) return;
        this.showing.abort();
        this.showing = new AbortController();
        const { signal } = this.showing;
        this.editor.close();
        fill(this.notice);
        this.showState();
        try {
            const [file, mode] = await Promise.all([
                openFile(this.problem, this.language, this.examId),
                loadMode(languageNamed(this.language)),
            ]);
            if (signal.aborted) return;
            this.editor.open(file, mode);
            this.follow(file, signal);
        } catch (error) {
            if (signal.aborted) return;
            fill(this.trouble, errorNote(error),
                button(tr("Try again", "다시 시도"), () => this.open(), "small"));
        }
    }

    /**
     * @param {SyncedFile} file
     * @param {AbortSignal} signal
     */
    follow(file, signal) {
        file.addEventListener("change", () => {
            // The problem opens in the language that it was written in, whatever is chosen later.
            if (file.isEdited) remember(`language:${this.problem}`, this.language);
            this.showState();
        }, { signal });
        file.addEventListener("recovered", () => this.notify(
            tr("Your unsaved code was recovered.", "저장하지 못했던 코드를 되살렸습니다."),
            file.base.text), { signal });
        file.addEventListener("replaced", event => this.notify(
            tr("The file was changed elsewhere, and is shown as it is now.",
                "다른 곳에서 바뀐 파일을 불러왔습니다."),
            /** @type {CustomEvent<string>} */ (event).detail), { signal });
        let isChecking = false;
        const check = () => {
            if (document.hidden || isChecking) return;
            isChecking = true;
            file.check().then(() => { isChecking = false; });
        };
        every(CHECK_MS, signal, check);
        window.addEventListener("focus", check, { signal });
        document.addEventListener("visibilitychange", check, { signal });
        file.recoverDraft();
        this.showState();
        check();
    }

    showState() {
        const { file } = this;
        const [state, text] = file ? describeState(file) : ["closed", ""];
        this.element.dataset.state = state;
        setText(this.state, text);
        setText(this.path, file ? file.base.path : "");
        this.path.title = file ? `${session().folder}/${file.base.path}` : "";
        setText(this.trouble, file ? describeTrouble(file) : "");
        this.conflict.show(file);
        this.dispatchEvent(new Event("change"));
    }

    /**
     * Says that the code was replaced, and offers the earlier text back.
     * @param {string} message
     * @param {string} before
     */
    notify(message, before) {
        const undo = () => {
            if (this.file) this.file.replaceText(before);
            fill(this.notice);
            this.editor.view.focus();
        };
        fill(this.notice, h("span", {}, message), button(tr("Undo", "되돌리기"), undo, "small"));
        clearTimeout(this.noticeTimer);
        this.noticeTimer = setTimeout(() => {
            if (!this.notice.matches(":hover, :focus-within")) fill(this.notice);
        }, NOTICE_MS);
    }

    /**
     * @param {string} text
     * @param {string} message
     */
    replace(text, message) {
        if (!this.file) return;
        this.notify(message, this.file.text);
        this.file.replaceText(text);
    }

    reset() {
        const message = tr("The starter code is back.", "처음 코드로 초기화했습니다.");
        if (this.file) this.replace(this.file.base.starter, message);
    }

    /**
     * @param {SyncedFile} file
     * @param {"editor" | "disk"} winner
     * @param {Api.SolutionFile} shown
     */
    resolve(file, winner, shown) {
        if (winner === "disk")
            this.notify(tr("Your code was replaced.", "편집기의 코드를 바꿨습니다."), file.text);
        else if (shown.version)
            this.notify(tr("The file on disk was replaced.", "파일을 덮어썼습니다."), shown.text);
        file.resolve(winner, shown);
        this.editor.view.focus();
    }
}

/**
 * A lost connection is left out, as the page's own banner says that.
 * @param {SyncedFile} file
 */
function describeTrouble(file) {
    if (file.failure && !file.failure.isDisconnection) return file.failure.message;
    const { encoding } = file.base;
    if (!encoding) return "";
    return tr(`This file is in ${encoding}. Editing it here saves it as UTF-8.`,
        `이 파일의 인코딩은 ${encoding}입니다. 여기서 고치면 UTF-8로 저장합니다.`);
}
