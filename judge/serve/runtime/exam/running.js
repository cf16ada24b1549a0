// The exam that is running, if any, and its clock. The server keeps the time; the page only counts
// down from its last answer.

import { every, h, setText } from "../base/dom.js";
import { formatClock } from "../base/wording.js";
import { api } from "../server/api.js";

const TICK_MS = 250;
const HURRY_MS = 5 * 60 * 1000;

/** @type {Api.Exam | null} */
let running = null;
let deadline = 0;
/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

export function runningExam() {
    return running;
}

export function remainingMs() {
    return running ? Math.max(0, deadline - Date.now()) : 0;
}

/** @param {Api.Exam | null} exam */
function setRunning(exam) {
    running = exam;
    deadline = Date.now() + (exam ? exam.remaining_ms : 0);
}

/** Asks the server which exam is running. */
export async function findRunningExam() {
    setRunning((await fetchExams()).find(exam => exam.state === "running") || null);
}

/** @returns {Promise<Api.Exam[]>} newest first */
export async function fetchExams() {
    return (await api("GET", "/exams")).exams;
}

/**
 * A request that answers with the exam. They go in order, so that leaving one problem cannot
 * overtake arriving at the next, nor the end overtake an answer.
 * @param {"GET" | "POST" | "PUT"} method
 * @param {string} path below /api/exams
 * @param {object} [body]
 * @returns {Promise<Api.Exam>}
 */
export function examRequest(method, path, body) {
    const request = lastRequest.then(async () => {
        /** @type {Api.Exam} */
        const exam = await api(method, `/exams${path}`, body);
        if (exam.state === "running") setRunning(exam);
        else if (running && running.id === exam.id) setRunning(null);
        return exam;
    });
    lastRequest = Promise.allSettled([request]);
    return request;
}

/** @param {AbortSignal} signal */
export function countdown(signal) {
    const element = h("span", { class: "clock", role: "timer" });
    const tick = () => {
        setText(element, formatClock(remainingMs()));
        element.classList.toggle("bad", remainingMs() <= HURRY_MS);
    };
    every(TICK_MS, signal, tick);
    tick();
    return element;
}
