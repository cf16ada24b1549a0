// One exam, as its state requires: being sat, being judged, or reported.

import { fill, h } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { showAgain } from "../base/routes.js";
import { JobView } from "../judging/job_view.js";
import { connection } from "../server/api.js";
import { Job } from "../server/job.js";
import { button } from "../widgets/controls.js";
import { problemCards, reportScreen } from "./report.js";
import { examRequest } from "./running.js";
import { sittingScreen } from "./sitting.js";

/**
 * Has the answers judged, and goes on to the report. The job carries on if the screen is left.
 * @param {Api.Exam} exam
 * @param {AbortSignal} signal
 * @returns {PageScreen}
 */
function judgingScreen(exam, signal) {
    const job = new Job({ action: "exam", exam: exam.id });
    const view = new JobView(job, tr("Judging your answers", "제출한 코드를 채점하는 중"));
    const judgedSoFar = h("div", { class: "stack" });
    view.follow().then(result => {
        if (signal.aborted) return;
        if (result) return showAgain();
        fill(view.details, button(tr("Judge the answers", "채점하기"), showAgain, "primary"));
        // One answer that cannot be judged must not hide the others' verdicts.
        examRequest("GET", `/${exam.id}`).catch(() => exam)
            .then(latest => fill(judgedSoFar, problemCards(latest)));
    });
    connection.addEventListener("connected", showAgain, { signal });
    const title = tr("The exam has ended", "시험이 끝났습니다");
    const element = h("div", { class: "page narrow stack" },
        h("h1", {}, title), h("div", { class: "card" }, view.element), judgedSoFar);
    return { title, element };
}

/**
 * @param {string} id
 * @param {string | undefined} problem
 * @param {AbortSignal} signal
 * @returns {Promise<PageScreen>}
 */
export async function examScreen(id, problem, signal) {
    const exam = await examRequest("GET", `/${encodeURIComponent(id)}`);
    if (signal.aborted) throw signal.reason;
    if (exam.state === "running") return sittingScreen(exam, problem, signal);
    return exam.state === "ended" ? judgingScreen(exam, signal) : reportScreen(exam);
}
