// Text that the server does not have yet, kept in the browser against a reload or a stopped server.
//
// Each load of the page writes under a key of its own, so two tabs cannot erase each other's draft.

import { keysStartingWith, recall, remember } from "../base/storage.js";
import { session } from "../server/api.js";

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} version that of the file which was edited into `text`
 * @property {string | null} sent the text of a save whose answer had not come
 */

const WRITER = Math.random().toString(36).slice(2);

/** @param {string} path */
function keyPrefix(path) {
    return `draft:${JSON.stringify([session().folder, path])}:`;
}

/**
 * @param {string} path
 * @param {Draft | null} draft null once the server has the text
 * @returns {boolean} whether the browser took it
 */
export function storeDraft(path, draft) {
    return remember(keyPrefix(path) + WRITER, draft && { ...draft, time: Date.now() });
}

/**
 * Removes the file's newest draft from storage and gives it. Drafts that the file has caught up
 * with are dropped. Any others stay for the next time that it is opened.
 * @param {string} path
 * @param {string} savedText
 * @returns {Draft | null}
 */
export function takeDraft(path, savedText) {
    const unreadable = { text: savedText, version: "", sent: null, time: 0 };
    const drafts = keysStartingWith(keyPrefix(path))
        .map(key => ({ key, ...recall(key, unreadable) }))
        .sort((a, b) => b.time - a.time);
    const newest = drafts.find(draft => draft.text !== savedText) || null;
    for (const draft of drafts)
        if (draft === newest || draft.text === savedText) remember(draft.key, null);
    return newest;
}
