// The choice between the editor's text and a file that has changed too.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { button } from "../widgets/controls.js";
import { diffView } from "./diff.js";

/** @typedef {import("./synced_file.js").SyncedFile} SyncedFile */
/**
 * @callback Choose
 * @param {SyncedFile} file
 * @param {"editor" | "disk"} winner
 * @param {Api.SolutionFile} shown
 * @returns {void}
 */

/** It lies above the editor and takes no focus, so a key meant for the code cannot answer it. */
export class ConflictPanel {
    /** @param {Choose} choose */
    constructor(choose) {
        this.choose = choose;
        this.element = h("div", { class: "conflict stack", hidden: true });
        this.difference = h("div");
        /** @type {string | null} */
        this.shownVersion = null;
        /** @type {string | null} */
        this.shownText = null;
    }

    /** @param {SyncedFile | null} file */
    show(file) {
        const onDisk = file && file.conflict;
        this.element.hidden = !onDisk;
        if (!file || !onDisk) {
            this.shownVersion = null;
            fill(this.element);
            return;
        }
        const isNew = onDisk.version !== this.shownVersion;
        if (isNew) this.ask(file, onDisk);
        if (isNew || file.text !== this.shownText) {
            fill(this.difference, diffView(
                { label: tr("On disk", "디스크의 파일"), text: onDisk.version ? onDisk.text : "" },
                { label: tr("In this editor", "이 편집기"), text: file.text }));
        }
        this.shownVersion = onDisk.version;
        this.shownText = file.text;
    }

    /**
     * @param {SyncedFile} file
     * @param {Api.SolutionFile} onDisk
     */
    ask(file, onDisk) {
        const isDeleted = onDisk.version === "";
        const cause = isDeleted
            ? tr("The file has been deleted. ", "파일이 삭제되었습니다. ")
            : tr("The file was changed both here and elsewhere. ",
                "이 편집기와 다른 곳에서 파일이 함께 바뀌었습니다. ");
        const takeDisk = isDeleted
            ? tr("Start again from the starter", "처음 코드로 다시 시작")
            : tr("Use the file on disk", "디스크의 파일 사용");
        fill(this.element,
            h("p", { role: "alert" }, h("strong", {}, cause),
                tr("Nothing is saved until you choose.", "하나를 고를 때까지 저장하지 않습니다.")),
            this.difference,
            h("div", { class: "row" },
                button(tr("Keep this editor's code", "이 편집기의 코드 유지"),
                    () => this.choose(file, "editor", onDisk), "small keep-editor"),
                button(takeDisk, () => this.choose(file, "disk", onDisk), "small take-disk")));
    }
}
