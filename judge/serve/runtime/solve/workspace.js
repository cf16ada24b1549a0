// The place where a problem is worked on, in practice and in an exam: tabs on the left; the editor,
// the results and the buttons on the right. It runs one job at a time.

import { announce, fill, h, isComposing } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { CodePane } from "../editor/code_pane.js";
import { LineMarks } from "../editor/line_marks.js";
import { CaseList } from "../judging/case_list.js";
import { JobView } from "../judging/job_view.js";
import { headline, resultSummary, tally } from "../judging/result_view.js";
import { Job } from "../server/job.js";
import { button } from "../widgets/controls.js";
import { split } from "../widgets/split.js";

/** @typedef {import("../base/dom.js").Child} Child */
/** @typedef {{action: string} & Record<string, unknown>} JobOptions */

const MODIFIER = /Mac|iPhone|iPad/.test(navigator.platform) ? "⌘" : "Ctrl";

export class Workspace {
    /**
     * @param {Api.Problem} problem
     * @param {number | undefined} examId
     * @param {AbortSignal} signal
     */
    constructor(problem, examId, signal) {
        if (signal.aborted) throw signal.reason;
        this.problem = problem;
        this.signal = signal;
        this.code = new CodePane(problem.name, examId, signal);
        this.results = h("section", {
            class: "results", "aria-label": tr("Results", "실행 결과"), tabindex: 0,
        });
        /** @type {{job: Job, marks: LineMarks} | null} */
        this.latest = null;
        /** @type {(result: Api.Result, options: JobOptions) => Child[]} Buttons for a result. */
        this.nextSteps = () => [];
        this.showIdle();
        this.code.addEventListener("language", () => {
            this.abandonJob();
            this.showIdle();
        });
        signal.addEventListener("abort", () => this.abandonJob());
        window.addEventListener("pagehide", () => this.abandonJob(), { signal });
    }

    showIdle() {
        fill(this.results, h("p", { class: "idle" },
            tr("The results will appear here.", "실행 결과가 여기에 표시됩니다.")));
    }

    /** A submission is left to finish, so that it is recorded. */
    abandonJob() {
        if (!this.latest) return;
        this.latest.marks.clear();
        if (this.latest.job.action !== "submit") this.latest.job.cancel();
        this.latest = null;
    }

    /**
     * Starts a job on the editor's code, in place of any that is running.
     * @param {JobOptions} options
     * @returns null while the file is not open, or a submission is being judged
     */
    startJob(options) {
        const { file, language, editor } = this.code;
        if (!file) return null;
        if (this.latest && this.latest.job.action === "submit" && !this.latest.job.isOver) {
            announce(tr("The submission is still being judged.", "아직 제출을 채점하고 있습니다."));
            return null;
        }
        this.abandonJob();
        const request = { ...options, problem: this.problem.name, language, source: file.text };
        this.latest = { job: new Job(request, file.save()), marks: new LineMarks(editor.view) };
        return this.latest;
    }

    /**
     * Runs `run`, `submit` or `debug`, and shows its cases as they are judged.
     * @param {string} title
     * @param {JobOptions} options
     * @returns {Promise<Api.Result | null>}
     */
    async judge(title, options) {
        const started = this.startJob(options);
        if (!started) return null;
        const view = new JobView(started.job, title);
        const cases = new CaseList(this.problem, started.marks, options.action !== "run");
        fill(view.details, cases.element);
        const hadFocus = this.results.contains(document.activeElement);
        fill(this.results, view.element);
        if (hadFocus) this.results.focus();
        this.results.scrollTop = 0;
        this.results.scrollIntoView({ block: "nearest" });

        /** @type {Api.Result | null} */
        const result = await view.follow(judged => cases.put(judged));
        if (!result) return null;
        result.cases.forEach(judged => cases.put(judged));
        fill(view.summary, resultSummary(result, started.marks, this.nextSteps(result, options)));
        if (view.element.isConnected) announce(`${headline(result)}. ${tally(result)}`);
        return result;
    }

    /**
     * Lays the workspace out, and binds its keys.
     * @param {HTMLElement} tabs
     * @param {{run: () => unknown, submit: () => unknown}} actions
     * @param {Child} [remark] shown beside the buttons
     */
    layOut(tabs, { run, submit }, remark) {
        document.addEventListener("keydown", event => {
            const isOurs = event.key === "Enter" && (event.ctrlKey || event.metaKey);
            if (!isOurs || isComposing(event) || document.querySelector("dialog[open]")) return;
            event.preventDefault();
            if (!event.repeat) (event.shiftKey ? submit : run)();
        }, { signal: this.signal });

        const actions = h("div", { class: "actions" }, remark, keysHelp(),
            button(tr("Run", "코드 실행"), run, "run"),
            button(tr("Submit", "제출"), submit, "primary submit"));
        const rows = split("rows", tr("Height of the editor", "편집기 높이"), 56,
            this.code.element, this.results);
        return split("columns", tr("Width of the problem", "문제 영역 너비"), 44,
            tabs, h("div", { class: "work" }, rows, actions));
    }

    /** Seen only when it has the focus. It saves tabbing through the statement's links. */
    skipButton() {
        return button(tr("Skip to the editor", "편집기로 건너뛰기"),
            () => this.code.editor.view.focus(), "skip small");
    }
}

function keysHelp() {
    return h("ul", { class: "keys" },
        h("li", {}, h("kbd", {}, `${MODIFIER}+Enter`), tr(" run", " 실행")),
        h("li", {}, h("kbd", {}, `${MODIFIER}+Shift+Enter`), tr(" submit", " 제출")),
        h("li", {}, h("kbd", {}, "Esc"), " ", h("kbd", {}, "Tab"),
            tr(" leave the editor", " 편집기에서 나가기")));
}
