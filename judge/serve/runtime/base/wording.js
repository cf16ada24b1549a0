// How verdicts, numbers and times are written.

import { locale, tr } from "./locale.js";

/** @type {Record<Api.Verdict, [english: string, korean: string, tone: string]>} */
const VERDICTS = {
    AC: ["Accepted", "통과", "good"],
    WA: ["Wrong answer", "오답", "bad"],
    TLE: ["Time limit exceeded", "시간 초과", "warning"],
    MLE: ["Memory limit exceeded", "메모리 초과", "warning"],
    RE: ["Runtime error", "런타임 에러", "bad"],
    OLE: ["Output limit exceeded", "출력 크기 초과", "warning"],
    CE: ["Compile error", "컴파일 에러", "bad"],
    JE: ["The judge failed", "채점기 오류", "warning"],
    SKIP: ["Not run", "실행 안 함", "muted"],
};

/** @type {Map<string, [english: string, korean: string]>} */
const GROUPS = new Map([
    ["examples", ["Examples", "예제"]],
    ["accuracy", ["Accuracy", "정확성"]],
    ["efficiency", ["Efficiency", "효율성"]],
    ["mine", ["My cases", "내 테스트"]],
    ["input", ["Input", "입력"]],
]);

/** @param {Api.Verdict} verdict */
export function verdictName(verdict) {
    return tr(VERDICTS[verdict][0], VERDICTS[verdict][1]);
}

/**
 * The class that gives a verdict its colour.
 * @param {Api.Verdict} verdict
 */
export function verdictTone(verdict) {
    return VERDICTS[verdict][2];
}

/** @param {string} group */
export function groupName(group) {
    const names = GROUPS.get(group);
    return names ? tr(...names) : group;
}

/** @param {{name: string, title: string | null}} problem */
export function titleOf(problem) {
    return problem.title || problem.name;
}

/** @param {number} number */
export function formatNumber(number) {
    return number.toLocaleString(locale());
}

/**
 * A number with its English noun: "1 case", "2 cases".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
    return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A score just short of 100 is not rounded up to it.
 * @param {number} score
 */
export function formatScore(score) {
    return (score > 99.9 && score < 100 ? 99.9 : score).toFixed(1);
}

/** @param {number} milliseconds */
export function formatMilliseconds(milliseconds) {
    if (milliseconds >= 1000) return `${Number((milliseconds / 1000).toFixed(2))} s`;
    return `${milliseconds.toFixed(milliseconds < 10 ? 2 : 0)} ms`;
}

/**
 * As a clock shows it: "07:05" or "1:07:05".
 * @param {number} milliseconds
 */
export function formatClock(milliseconds) {
    const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
    const hours = Math.floor(seconds / 3600);
    const rest = [Math.floor(seconds / 60) % 60, seconds % 60];
    return (hours ? `${hours}:` : "") + rest.map(part => String(part).padStart(2, "0")).join(":");
}

/** @param {string} utc */
export function formatDate(utc) {
    return new Date(utc).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} utc */
export function formatTime(utc) {
    return new Date(utc).toLocaleTimeString(locale(), { timeStyle: "short" });
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
