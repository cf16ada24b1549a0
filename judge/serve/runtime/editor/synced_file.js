// A solution's file, kept in step with its text in the editor.
//
// Each file has a CodeMirror document of its own, which lasts as long as the page. So an answer
// that comes after the user has moved on still reaches the right text, and undo survives the move.
// A file's requests go one at a time, so a check never sees a save half done.

import { messageOf } from "../base/wording.js";
import { api, ApiError, isDisconnection } from "../server/api.js";
import { commonEnds } from "./diff.js";
import { storeDraft, takeDraft } from "./drafts.js";

const SAVE_DELAY_MS = 400;

/**
 * The text as the editor holds it.
 * @param {string} text
 */
function withPlainNewlines(text) {
    return text.replace(/\r\n?/g, "\n");
}

/**
 * Fires "change" when its text or state changes, "recovered" when a draft was brought back, and
 * "replaced", with the text before as `detail`, when another program's change was taken over.
 */
export class SyncedFile extends EventTarget {
    /**
     * @param {string} route
     * @param {Api.SolutionFile} file
     */
    constructor(route, file) {
        super();
        this.route = route;
        /** The file that the editor's text is based on. */
        this.base = { ...file, text: withPlainNewlines(file.text) };
        this.doc = new CodeMirror.Doc(this.base.text);
        /** @type {Api.SolutionFile | null} The file on disk, while the user has to choose. */
        this.conflict = null;
        /** @type {string | null} The text of a save that may have been written unanswered. */
        this.sent = null;
        /** @type {{message: string, isDisconnection: boolean} | null} */
        this.failure = null;
        this.hasDraft = false;
        this.isComposing = false;
        this.queue = Promise.resolve();
        this.timer = 0;
        CodeMirror.on(this.doc, "change", () => {
            clearTimeout(this.timer);
            this.timer = setTimeout(() => this.save(), SAVE_DELAY_MS);
            this.changed();
        });
    }

    get text() {
        return this.doc.getValue();
    }

    get isEdited() {
        return this.text !== this.base.text;
    }

    /** Whether the editor holds text that the disk may not. */
    get isUnsaved() {
        return this.isEdited || this.conflict !== null || this.sent !== null;
    }

    /** Brings the draft up to date, and tells the listeners. */
    changed() {
        const draft = { text: this.text, version: this.base.version, sent: this.sent };
        this.hasDraft = storeDraft(this.base.path, this.isUnsaved ? draft : null) && this.isUnsaved;
        this.dispatchEvent(new Event("change"));
    }

    /**
     * One step that undo takes back. Only what differs is replaced, so the cursor stays put.
     * @param {string} text
     */
    replaceText(text) {
        const [before, after] = [this.text, withPlainNewlines(text)];
        if (before === after) return;
        const { start, end } = commonEnds(before, after);
        this.doc.replaceRange(after.slice(start, after.length - end),
            this.doc.posFromIndex(start), this.doc.posFromIndex(before.length - end), "replace");
    }

    /** Takes up a draft that an earlier load of the page left. */
    recoverDraft() {
        const draft = this.isUnsaved ? null : takeDraft(this.base.path, this.base.text);
        if (!draft) return;
        const onDisk = this.base;
        if (draft.version !== onDisk.version && draft.sent !== onDisk.text) {
            this.conflict = onDisk;
            // The text that the draft began from is not known, so this stands for it.
            this.base = { ...onDisk, version: draft.version, text: "\0" };
        }
        this.replaceText(draft.text);
        if (!this.conflict) this.dispatchEvent(new Event("recovered"));
    }

    /**
     * Runs the step after those before it. It never rejects: a failure becomes the file's state.
     * @param {() => Promise<void>} step
     */
    enqueue(step) {
        this.queue = this.queue.then(step).then(() => null, error =>
            ({ message: messageOf(error), isDisconnection: isDisconnection(error) }),
        ).then(failure => {
            this.failure = failure;
            this.changed();
        });
        return this.queue;
    }

    /** Saves now, if there is anything to save. */
    save() {
        clearTimeout(this.timer);
        return this.isUnsaved ? this.enqueue(() => this.write()) : this.queue;
    }

    /** Looks for a change on disk, and repeats a save that failed. */
    check() {
        return this.enqueue(async () => {
            await this.read();
            if (this.failure) await this.write();
        });
    }

    async read() {
        this.reconcile(await api("GET", this.route));
        this.sent = null;
    }

    async write() {
        if (this.sent !== null) await this.read();
        if (this.conflict || !this.isEdited) return;
        const { text, base } = this;
        this.sent = text;
        this.changed();
        try {
            const { version } = await api("PUT", this.route, { text, version: base.version });
            this.base = { ...base, text, version, encoding: undefined };
            this.sent = null;
        } catch (error) {
            if (!isDisconnection(error)) this.sent = null;
            if (!(error instanceof ApiError && error.body.file)) throw error;
            this.reconcile(error.body.file);
            if (!this.conflict && this.base.version !== base.version) await this.write();
        }
    }

    /**
     * Decides what the file on disk means for the editor.
     * @param {Api.SolutionFile} file
     */
    reconcile(file) {
        const text = withPlainNewlines(file.text);
        const isDeleted = file.version === "" && this.base.version !== "";
        const isKnown = [this.base.text, this.text, this.sent].includes(text) && !isDeleted;
        if (file.version === this.base.version || isKnown) {
            const hadConflict = this.conflict !== null;
            if (isKnown) this.adopt(file);
            this.conflict = null;
            if (hadConflict) this.save();
        } else if (this.isEdited || isDeleted) {
            this.conflict = file;
        } else if (!this.isComposing) {
            const before = this.text;
            this.adopt(file);
            this.replaceText(text);
            this.dispatchEvent(new CustomEvent("replaced", { detail: before }));
        }
    }

    /** @param {Api.SolutionFile} file */
    adopt(file) {
        this.base = { ...file, text: withPlainNewlines(file.text) };
        this.conflict = null;
    }

    /**
     * Settles a conflict over the version that the user was shown. A later one is a new conflict.
     * @param {"editor" | "disk"} winner
     * @param {Api.SolutionFile} shown
     */
    resolve(winner, shown) {
        return this.enqueue(async () => {
            this.adopt(shown);
            if (winner === "disk") this.replaceText(shown.text);
            await this.write();
        });
    }
}
