// What has been handed in, and whether the code has changed since. The server does not show an
// answer before the exam ends, so the browser remembers the code that it sent.

import { tr } from "../base/locale.js";
import { keysStartingWith, recall, remember } from "../base/storage.js";
import { formatTime } from "../base/wording.js";
import { openFile } from "../editor/open_files.js";
import { languageNamed } from "../server/catalog.js";
import { examRequest } from "./running.js";

/** @typedef {"none" | "same" | "changed" | "unknown"} AnswerState */

/** @param {Api.Exam} exam */
function keyPrefix(exam) {
    return `answer:${exam.id}:${exam.started}:`;
}

/**
 * @param {Api.Exam} exam
 * @param {string} name
 */
export function entryOf(exam, name) {
    return exam.problems.find(problem => problem.name === name) || exam.problems[0];
}

/**
 * @param {Api.Exam} exam
 * @param {string} name
 * @param {string} language
 * @param {string} source
 */
export async function handIn(exam, name, language, source) {
    const path = `/${exam.id}/answers/${encodeURIComponent(name)}`;
    const updated = await examRequest("PUT", path, { language, source });
    remember(keyPrefix(exam) + name, { source, time: entryOf(updated, name).handed_in });
    return updated;
}

/** @param {Api.Exam} exam */
export function forgetAnswers(exam) {
    for (const key of keysStartingWith(keyPrefix(exam))) remember(key, null);
}

/**
 * "unknown" is for an answer that another browser handed in.
 * @param {Api.Exam} exam
 * @param {Api.ExamProblem} entry
 * @param {string} language
 * @param {string} source
 * @returns {AnswerState}
 */
export function answerState(exam, entry, language, source) {
    if (!entry.handed_in) return "none";
    if (entry.language !== language) return "changed";
    const sent = recall(keyPrefix(exam) + entry.name, { source: "", time: "" });
    if (sent.time !== entry.handed_in) return "unknown";
    return sent.source === source ? "same" : "changed";
}

/**
 * The same for a problem that is not in the editor, from its file.
 * @param {Api.Exam} exam
 * @param {Api.ExamProblem} entry
 * @returns {Promise<AnswerState>}
 */
export async function answerStateOfFile(exam, entry) {
    if (!entry.language) return "none";
    try {
        const file = await openFile(entry.name, entry.language, exam.id);
        await file.check();
        return answerState(exam, entry, entry.language, file.text);
    } catch (unreadable) {
        return "unknown";
    }
}

/**
 * @param {Api.ExamProblem} entry
 * @param {AnswerState} state
 */
export function describeAnswer({ language, handed_in: time }, state) {
    if (!language || !time) return tr("Not handed in yet.", "아직 제출하지 않았습니다.");
    const [when, title] = [formatTime(time), languageNamed(language).title];
    const handedIn = tr(`Handed in at ${when}, in ${title}.`, `${when}에 제출했습니다 (${title}).`);
    if (state === "changed") {
        return `${handedIn} ${tr("The code has changed since: submit again for it to count.",
            "그 뒤 코드가 바뀌었습니다. 다시 제출해야 반영됩니다.")}`;
    }
    if (state === "unknown") return handedIn;
    return `${handedIn} ${tr("This is the code that counts.", "지금 코드가 채점됩니다.")}`;
}
