// Sitting an exam: the clock, a tab for each problem, and a workspace that knows only the examples.

import { announce, every, fill, h, setText } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { examLink, showAgain } from "../base/routes.js";
import { recall, remember } from "../base/storage.js";
import { counted, messageOf, titleOf } from "../base/wording.js";
import { api, ApiError, connection, problemPath } from "../server/api.js";
import { oneInputTab } from "../solve/own_cases.js";
import { statementTab } from "../solve/statement.js";
import { Workspace } from "../solve/workspace.js";
import { button, errorNote } from "../widgets/controls.js";
import { confirmAction } from "../widgets/dialog.js";
import { Tabs } from "../widgets/tabs.js";
import { answerLabel, answerState, answerStateOfFile, describeAnswer } from "./answers.js";
import { countdown, examRequest, remainingMs } from "./running.js";

/** @typedef {import("./answers.js").AnswerState} AnswerState */

const HEARTBEAT_MS = 10000;
const REPEAT_ARRIVAL_MS = 1000;
const WARNING_MINUTES = [5, 1];

/**
 * The exam's problem of that name, or else its first.
 * @param {Api.Exam} exam
 * @param {string} name
 */
function entryOf(exam, name) {
    return exam.problems.find(problem => problem.name === name) || exam.problems[0];
}

class Sitting {
    /**
     * @param {Api.Exam} exam
     * @param {Api.Problem} problem
     * @param {AbortSignal} signal
     */
    constructor(exam, problem, signal) {
        this.exam = exam;
        this.name = problem.name;
        this.signal = signal;
        this.workspace = new Workspace(problem, exam.id, signal);
        /** @type {Map<string, AnswerState>} */
        this.states = new Map();
        this.stateLabels = exam.problems.map(() => h("span"));
        this.status = h("p", { role: "status" });
        this.minutesLeft = Math.ceil(remainingMs() / 60000);
        this.wasShown = false;

        const { code } = this.workspace;
        code.addEventListener("change", () => this.showAnswers());
        const tabs = new Tabs([statementTab(problem, code), oneInputTab(this.workspace)]);
        const actions = { run: () => this.run(), submit: () => this.submit() };
        this.element = h("div", { class: "workspace" },
            this.titleBar(), this.workspace.layOut(tabs.element, actions, this.status));
        this.showAnswers();
        this.readOtherAnswers();
        this.keepTime();
    }

    titleBar() {
        const links = this.exam.problems.map((entry, index) => h("a", {
            href: examLink(this.exam.id, entry.name),
            "aria-current": entry.name === this.name && "page",
        }, `${index + 1}. ${titleOf(entry)}`, this.stateLabels[index]));
        return h("div", { class: "title-bar exam-bar" },
            h("h1", { class: "unseen" },
                `${tr("Mock exam", "모의고사")}: ${titleOf(entryOf(this.exam, this.name))}`),
            this.workspace.skipButton(),
            h("nav", { "aria-label": tr("The exam's problems", "시험 문제") }, links),
            countdown(this.signal),
            button(tr("End the exam", "시험 종료"), () => this.end(), "small end-exam"));
    }

    showAnswers() {
        const { file, language } = this.workspace.code;
        const entry = entryOf(this.exam, this.name);
        if (file) this.states.set(this.name, answerState(entry, language, file.text));
        this.exam.problems.forEach((each, index) => {
            const state = this.stateOf(each);
            this.stateLabels[index].className = `answer ${state}`;
            setText(this.stateLabels[index], answerLabel(state));
        });
        this.status.className = `answer ${this.stateOf(entry)}`;
        setText(this.status, describeAnswer(entry, this.stateOf(entry)));
    }

    /** @param {Api.ExamProblem} entry */
    stateOf(entry) {
        return this.states.get(entry.name) || (entry.handed_in ? "same" : "none");
    }

    /** A problem whose file cannot be read is shown only as handed in or not. */
    async readOtherAnswers() {
        const others = this.exam.problems.filter(entry => entry.name !== this.name);
        await Promise.allSettled(others.map(async entry =>
            this.states.set(entry.name, await answerStateOfFile(this.exam.id, entry))));
        this.showAnswers();
    }

    /** @param {Api.Exam} exam */
    update(exam) {
        if (this.signal.aborted) return;
        this.exam = exam;
        if (exam.state === "running") this.showAnswers();
        else showAgain();
    }

    /**
     * Tells the server whether this problem is on the screen, and learns the time from its answer.
     * A tab that stays hidden only asks, or it would stop the count of another tab that is in use.
     * @param {boolean} isShown
     */
    async reportFocus(isShown) {
        const path = `/${this.exam.id}`;
        const request = isShown || this.wasShown
            ? examRequest("POST", `${path}/focus`, { problem: isShown ? this.name : null })
            : examRequest("GET", path);
        this.wasShown = isShown;
        try {
            this.update(await request);
        } catch (error) {
            // Any other failure is the connection's, which has its own banner.
            if (error instanceof ApiError && error.status === 409 && !this.signal.aborted)
                showAgain();
        }
    }

    keepTime() {
        const { signal } = this;
        const beat = () => this.reportFocus(!document.hidden);
        // Said twice, because the tab or the page that was left may be heard after this one.
        const arrive = () => {
            beat();
            setTimeout(() => signal.aborted || document.hidden || beat(), REPEAT_ARRIVAL_MS);
        };
        every(HEARTBEAT_MS, signal, beat);
        every(1000, signal, () => remainingMs() === 0 ? beat() : this.warn());
        document.addEventListener("visibilitychange", arrive, { signal });
        connection.addEventListener("connected", beat, { signal });
        const leave = () => remainingMs() > 0 && this.reportFocus(false);
        window.addEventListener("pagehide", leave, { signal });
        signal.addEventListener("abort", leave);
        arrive();
    }

    warn() {
        const minutes = Math.ceil(remainingMs() / 60000);
        if (minutes < this.minutesLeft && WARNING_MINUTES.includes(minutes))
            announce(tr(`${counted(minutes, "minute")} left.`, `${minutes}분 남았습니다.`));
        this.minutesLeft = minutes;
    }

    run() {
        return this.workspace.judge(tr("Running the examples", "예제 실행 중"),
            { action: "run", examples: true, details: true });
    }

    async submit() {
        const { file, language } = this.workspace.code;
        if (!file) return;
        const path = `/${this.exam.id}/answers/${encodeURIComponent(this.name)}`;
        try {
            this.update(await examRequest("PUT", path, { language, source: file.text }));
        } catch (error) {
            const refused = tr("This was not handed in.", "제출하지 못했습니다.");
            fill(this.workspace.results, errorNote(`${refused} ${messageOf(error)}`));
            return;
        }
        await this.run();
    }

    /**
     * @param {AnswerState} state
     * @param {string} label
     */
    problemsThatAre(state, label) {
        const entries = this.exam.problems.filter(entry => this.stateOf(entry) === state);
        return entries.length > 0 && h("div", { class: "note warning" }, label,
            h("ul", {}, entries.map(entry => h("li", {}, titleOf(entry)))));
    }

    async end() {
        await this.readOtherAnswers();
        if (this.signal.aborted || document.querySelector("dialog[open]")) return;
        const explanation = [
            h("p", {}, tr("What you have handed in is judged now. The exam cannot be resumed.",
                "제출한 코드를 지금 채점합니다. 종료한 시험은 이어서 볼 수 없습니다.")),
            this.problemsThatAre("none", tr("Not handed in:", "제출하지 않은 문제:")),
            this.problemsThatAre("changed", tr("Changed since it was handed in:",
                "제출한 뒤 코드가 바뀐 문제:")),
        ];
        const question = tr("End the exam now?", "지금 시험을 종료할까요?");
        if (!await confirmAction(question, explanation, tr("End the exam", "시험 종료"), this.signal))
            return;
        try {
            this.update(await examRequest("POST", `/${this.exam.id}/end`, {}));
        } catch (error) {
            fill(this.workspace.results, errorNote(error));
        }
    }
}

/**
 * @param {Api.Exam} exam
 * @param {string | undefined} name without one, the problem that was open last
 * @param {AbortSignal} signal
 * @returns {Promise<PageScreen>}
 */
export async function sittingScreen(exam, name, signal) {
    const entry = entryOf(exam, name || recall("exam-problem", ""));
    remember("exam-problem", entry.name);
    const { element } = new Sitting(exam, await api("GET", problemPath(entry.name)), signal);
    return { title: `${titleOf(entry)} · ${tr("Mock exam", "모의고사")}`, element };
}
