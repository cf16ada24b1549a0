// The files that this page has opened. They go on saving after their screen has been left.

import { api, connection, problemPath } from "../server/api.js";
import { SyncedFile } from "./synced_file.js";

/** @type {Map<string, SyncedFile>} */
const files = new Map();

/**
 * @param {string} problem
 * @param {string} language
 * @param {number} [examId] for that exam's own file
 */
export async function openFile(problem, language, examId) {
    const query = examId === undefined ? "" : `?exam=${examId}`;
    const route = `${problemPath(problem)}/files/${encodeURIComponent(language)}${query}`;
    const known = files.get(route);
    if (known) return known;
    const onDisk = await api("GET", route);
    // Another call may have opened it in the meantime.
    const file = files.get(route) || new SyncedFile(route, onDisk);
    files.set(route, file);
    return file;
}

function saveAll() {
    for (const file of files.values()) file.save();
}

connection.addEventListener("connected", saveAll);
document.addEventListener("visibilitychange", saveAll);
window.addEventListener("pagehide", saveAll);
window.addEventListener("beforeunload", event => {
    const unsaved = [...files.values()].filter(file => file.isUnsaved);
    // Written again, because a newer tab may have taken this one's draft.
    unsaved.forEach(file => file.changed());
    if (unsaved.some(file => !file.hasDraft)) event.preventDefault();
});
