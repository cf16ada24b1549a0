// What the browser remembers between visits. The page still works where storage is refused or full.

const PREFIX = "judge:";

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
    try {
        const stored = localStorage.getItem(PREFIX + key);
        return stored === null ? fallback : JSON.parse(stored);
    } catch (refused) {
        return fallback;
    }
}

/**
 * Stores the value, or removes it when it is null.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether the browser took it
 */
export function remember(key, value) {
    try {
        if (value === null) localStorage.removeItem(PREFIX + key);
        else localStorage.setItem(PREFIX + key, JSON.stringify(value));
        return true;
    } catch (refused) {
        return false;
    }
}

/** @param {string} start */
export function keysStartingWith(start) {
    try {
        const keys = Object.keys(localStorage).filter(key => key.startsWith(PREFIX + start));
        return keys.map(key => key.slice(PREFIX.length));
    } catch (refused) {
        return [];
    }
}

/**
 * Calls `listener` when another tab changes the key.
 * @param {string} key
 * @param {() => unknown} listener
 */
export function whenStored(key, listener) {
    window.addEventListener("storage", event => {
        if (event.key === PREFIX + key) listener();
    });
}
