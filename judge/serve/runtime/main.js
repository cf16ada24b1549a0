// The practice page starts here: it takes the token from the address, and shows each screen.
//
//   choose/  solve/  exam/   the screens
//   judging/  editor/        results and counterexamples; the editor and its file
//   pictures/                inputs and growth, drawn
//   widgets/  server/        small controls; the API
//   base/                    elements, storage, language, theme, addresses
//
// A folder imports only from those below it, except that exam/ builds on solve/ and choose/.

import { byId, fill, h } from "./base/dom.js";
import { locale, preferLocale, tr } from "./base/locale.js";
import { currentRoute, examLink, PROBLEMS_LINK } from "./base/routes.js";
import { applyTheme } from "./base/theme.js";
import { messageOf } from "./base/wording.js";
import { chooseScreen } from "./choose/screen.js";
import { showExamBanner } from "./exam/banner.js";
import { findRunningExam, runningExam } from "./exam/running.js";
import { examScreen } from "./exam/screen.js";
import { examsScreen } from "./exam/setup.js";
import { showConnection, showHeader } from "./frame.js";
import { connect, connection, isDisconnection, offerToken, session } from "./server/api.js";
import { loadTags } from "./server/catalog.js";
import { solveScreen } from "./solve/screen.js";
import { button } from "./widgets/controls.js";

/** Aborted when its screen is left, which ends that screen's timers, listeners and jobs. */
let lifetime = new AbortController();
let shownHash = "";

/**
 * @param {AbortSignal} signal
 * @returns {Promise<PageScreen>}
 */
async function buildScreen(signal) {
    await connect();
    preferLocale(session().locale);
    // Exams are in the history, and code can be run even if that cannot be read.
    await Promise.all([loadTags(), Promise.allSettled([findRunningExam()])]);
    if (signal.aborted) throw signal.reason;

    const [section, first, second] = currentRoute();
    if (section === "exams") return first ? examScreen(first, second, signal) : examsScreen();
    if (section !== "problems" || !first) return chooseScreen(signal);
    const exam = runningExam();
    if (!exam || !exam.problems.some(problem => problem.name === first))
        return solveScreen(first, signal);
    shownHash = examLink(exam.id, first);
    history.replaceState(null, "", shownHash);
    return examScreen(String(exam.id), first, signal);
}

/**
 * @param {unknown} error
 * @param {AbortSignal} signal
 * @returns {PageScreen}
 */
function failureScreen(error, signal) {
    connection.addEventListener("connected", showScreen, { signal });
    const title = isDisconnection(error)
        ? tr("Waiting for the server", "서버를 기다리는 중")
        : tr("This could not be opened", "열 수 없습니다");
    const element = h("div", { class: "page narrow stack" },
        h("h1", {}, title),
        h("p", {}, messageOf(error)),
        h("p", { class: "row" },
            button(tr("Try again", "다시 시도"), showScreen),
            !isDisconnection(error) &&
                h("a", { href: PROBLEMS_LINK }, tr("All problems", "문제 목록"))));
    return { title, element };
}

async function showScreen() {
    lifetime.abort();
    lifetime = new AbortController();
    const { signal } = lifetime;
    const hasMoved = location.hash !== shownHash;
    shownHash = location.hash;
    const screen = await buildScreen(signal).catch(error => failureScreen(error, signal));
    if (signal.aborted) return;

    document.documentElement.lang = locale();
    document.title = `${screen.title} · judge`;
    showHeader();
    showConnection();
    showExamBanner(signal);
    fill(byId("screen"), screen.element);
    const heading = screen.element.querySelector("h1");
    if (heading && (hasMoved || document.activeElement === document.body)) {
        heading.tabIndex = -1;
        heading.focus({ preventScroll: true });
    }
    if (hasMoved) window.scrollTo(0, 0);
}

/** Takes a token out of the address, so that it is in no bookmark and on no shared screen. */
function takeToken() {
    const found = /^#token=([\w-]*)/.exec(location.hash);
    if (!found) return null;
    history.replaceState(null, "", shownHash || PROBLEMS_LINK);
    return offerToken(found[1]);
}

async function start() {
    applyTheme();
    connection.addEventListener("change", showConnection);
    await takeToken();
    window.addEventListener("hashchange", () => takeToken() || showScreen());
    // A file dropped beside its target would replace the page.
    for (const type of ["dragover", "drop"]) window.addEventListener(type, refuseFiles);
    await showScreen();
}

/** @param {Event} event */
function refuseFiles(event) {
    const dragged = /** @type {DragEvent} */ (event).dataTransfer;
    if (dragged && dragged.types.includes("Files")) event.preventDefault();
}

start();
