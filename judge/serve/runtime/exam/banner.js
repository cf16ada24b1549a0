// The way back to a running exam from every other screen.

import { byId, every, fill, h, setText } from "../base/dom.js";
import { tr } from "../base/locale.js";
import { currentRoute, examLink } from "../base/routes.js";
import { countdown, remainingMs, runningExam } from "./running.js";

/** @param {AbortSignal} signal */
export function showExamBanner(signal) {
    const exam = runningExam();
    const [section, id] = currentRoute();
    if (!exam || (section === "exams" && id === String(exam.id))) {
        fill(byId("exam-banner"));
        return;
    }
    const state = h("strong", { role: "status" });
    const link = h("a", { href: examLink(exam.id) });
    const show = () => {
        const isOver = remainingMs() === 0;
        setText(state, isOver
            ? tr("The mock exam has ended.", "모의고사가 끝났습니다.")
            : tr("A mock exam is running.", "모의고사가 진행 중입니다."));
        setText(link, isOver
            ? tr("See the results", "결과 보기")
            : tr("Back to the exam", "시험으로 돌아가기"));
    };
    every(1000, signal, show);
    show();
    fill(byId("exam-banner"), h("p", { class: "banner row" }, state, countdown(signal), link));
}
