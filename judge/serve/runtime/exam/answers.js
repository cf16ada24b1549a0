// What has been handed in, and whether the code has changed since.

import { tr } from "../base/locale.js";
import { formatTime } from "../base/wording.js";
import { openFile } from "../editor/open_files.js";
import { languageNamed } from "../server/catalog.js";

/** @typedef {"none" | "same" | "changed"} AnswerState */

/**
 * @param {Api.ExamProblem} entry
 * @param {string} language
 * @param {string} source
 * @returns {AnswerState}
 */
export function answerState(entry, language, source) {
    if (!entry.handed_in) return "none";
    return entry.language === language && entry.source === source ? "same" : "changed";
}

/**
 * The same for a problem that is not in the editor, from its file.
 * @param {number} examId
 * @param {Api.ExamProblem} entry
 * @returns {Promise<AnswerState>}
 */
export async function answerStateOfFile(examId, entry) {
    if (!entry.language) return "none";
    const file = await openFile(entry.name, entry.language, examId);
    await file.check();
    return answerState(entry, entry.language, file.text);
}

/** @param {AnswerState} state */
export function answerLabel(state) {
    if (state === "none") return tr("not handed in", "미제출");
    return state === "changed" ? tr("changed since", "제출 후 수정") : tr("handed in", "제출함");
}

/**
 * @param {Api.ExamProblem} entry
 * @param {AnswerState} state
 */
export function describeAnswer({ language, handed_in: time }, state) {
    if (!language || !time) return tr("Not handed in yet.", "아직 제출하지 않았습니다.");
    const [when, title] = [formatTime(time), languageNamed(language).title];
    const handedIn = tr(`Handed in at ${when}, in ${title}.`, `${when}에 제출했습니다 (${title}).`);
    const since = state === "changed"
        ? tr("The code has changed since: submit again for it to count.",
            "그 뒤 코드가 바뀌었습니다. 다시 제출해야 반영됩니다.")
        : tr("This is the code that counts.", "지금 코드가 채점됩니다.");
    return `${handedIn} ${since}`;
}
