// Building elements. A string always becomes a text node, so nothing given here is read as HTML.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Child | Child[]} Children */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * Makes an element. A function among the attributes is a listener, as in `{onclick: ...}`.
 * An attribute or a child that is false, null or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {Children[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === "function") element.addEventListener(name.slice(2), value);
        else if (value === true) element.setAttribute(name, "");
        else if (isPresent(value)) element.setAttribute(name, String(value));
    }
    fill(element, ...children);
    return element;
}

/** @param {unknown} value */
function isPresent(value) {
    return value !== false && value !== null && value !== undefined;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Children[]} children
 */
export function fill(element, ...children) {
    const present = children.flat().filter(isPresent);
    element.replaceChildren(...present.map(child => child instanceof Node ? child : String(child)));
}

/**
 * Sets the text only when it differs, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
}

/**
 * One of the elements of index.html.
 * @param {string} id
 */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

let lastId = 0;

/** An id for tying a label or a panel to its control. */
export function newId() {
    return `id-${++lastId}`;
}

/**
 * Has a screen reader say this.
 * @param {string} text
 */
export function announce(text) {
    fill(byId("announcer"), h("p", {}, text));
}

/**
 * Whether the key belongs to an input method, as while a Korean syllable is being composed.
 * Safari reports the key that ends a composition only by its code, 229.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
    return event.isComposing || event.keyCode === 229;
}

/**
 * Calls `action` at an interval until the signal is aborted.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => unknown} action
 */
export function every(milliseconds, signal, action) {
    if (signal.aborted) return;
    const timer = setInterval(action, milliseconds);
    signal.addEventListener("abort", () => clearInterval(timer));
}
