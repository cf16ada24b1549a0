// What surrounds every screen: the header, and the warning that the server cannot be reached.

import { byId, fill, h } from "./base/dom.js";
import { toggleLocale, tr } from "./base/locale.js";
import { currentRoute, EXAMS_LINK, PROBLEMS_LINK, showAgain } from "./base/routes.js";
import { toggleTheme } from "./base/theme.js";
import { connectionState } from "./server/api.js";

function switchLanguage() {
    toggleLocale();
    showAgain();
}

export function showHeader() {
    const inExams = currentRoute()[0] === "exams";
    const focusedId = document.activeElement ? document.activeElement.id : "";
    const themeLabel = tr("Switch between light and dark", "밝은 화면과 어두운 화면 전환");
    fill(byId("header"),
        h("span", { class: "brand" }, h("img", { src: "/app/icon.svg", alt: "" }), "judge"),
        h("nav", { "aria-label": tr("Main", "주 메뉴") },
            h("a", { href: PROBLEMS_LINK, "aria-current": !inExams && "page" },
                tr("Problems", "문제")),
            h("a", { href: EXAMS_LINK, "aria-current": inExams && "page" },
                tr("Mock exam", "모의고사"))),
        // The button names the other language, in that language.
        h("button", { id: "locale", class: "quiet", lang: tr("ko", "en"), onclick: switchLanguage },
            tr("한국어", "English")),
        h("button", {
            id: "theme", class: "quiet", title: themeLabel, "aria-label": themeLabel,
            onclick: toggleTheme,
        }, h("span", { class: "theme-icon" })));
    if (focusedId === "locale" || focusedId === "theme") byId(focusedId).focus();
}

export function showConnection() {
    const state = connectionState();
    const command = h("code", {}, "judge serve");
    const advice = state === "unreachable" ? [
        h("strong", {}, tr("The server has stopped. ", "서버가 멈췄습니다. ")),
        tr("Run ", ""), command,
        tr(" again and open the address that it prints. ",
            "를 다시 실행하고 출력된 주소를 여세요. "),
    ] : [
        h("strong", {}, tr("This tab has no valid token. ", "이 탭에는 유효한 토큰이 없습니다. ")),
        tr("Open the whole address that ", ""), command,
        tr(" printed: it changes at each start. ",
            "가 출력한 주소 전체를 여세요. 주소는 시작할 때마다 바뀝니다. "),
    ];
    fill(byId("connection"), state !== "connected" && h("p", { class: "banner warning" }, advice,
        tr("Until then, this browser keeps what you type.",
            "그때까지 입력한 코드는 이 브라우저에 보관됩니다.")));
}
