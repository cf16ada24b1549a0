// The addresses of the screens. They are in the fragment, so the server has only one page.

export const PROBLEMS_LINK = "#/";
export const EXAMS_LINK = "#/exams";

/** @param {string} name */
export function problemLink(name) {
    return `#/problems/${encodeURIComponent(name)}`;
}

/**
 * @param {number} id
 * @param {string} [problem]
 */
export function examLink(id, problem) {
    return `${EXAMS_LINK}/${id}${problem ? `/${encodeURIComponent(problem)}` : ""}`;
}

/** The parts of the address: ["exams", "3", "word-ladder"]. A garbled address has none. */
export function currentRoute() {
    try {
        return location.hash.split("/").slice(1).filter(Boolean).map(decodeURIComponent);
    } catch (garbled) {
        return [];
    }
}

/** Builds the current screen afresh. */
export function showAgain() {
    window.dispatchEvent(new HashChangeEvent("hashchange"));
}
