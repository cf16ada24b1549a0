// Turns a statement into elements. It is Markdown with any HTML, from a page that anyone may have
// written, so this is the one place where text is read as HTML, and only a few tags come through.

import { h } from "../base/dom.js";
import { tr } from "../base/locale.js";

const TAGS = [
    "a", "b", "blockquote", "br", "caption", "code", "dd", "del", "div", "dl", "dt", "em", "h1",
    "h2", "h3", "h4", "h5", "h6", "hr", "i", "img", "kbd", "li", "ol", "p", "pre", "s", "span",
    "strong", "sub", "sup", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "u", "ul",
];
const ATTRIBUTES = ["href", "src", "alt", "colspan", "rowspan", "start"];
const MOST_BREAKS = 2000;
const EMBEDDED_IMAGE = /^data:image\/(png|gif|jpeg|webp);base64,/i;

/**
 * CommonMark does not close bold between punctuation and a letter, which is where a Korean
 * particle stands: **"단어"**를.
 * @type {MarkedExtension}
 */
const BOLD_BEFORE_PARTICLE = {
    name: "boldBeforeParticle",
    level: "inline",
    start: source => source.indexOf("**"),
    tokenizer(source) {
        const found = /^\*\*([^\s*](?:[^\n*]*[^\s*])?)\*\*(?!\*)/.exec(source);
        if (!found) return undefined;
        return { type: "strong", raw: found[0], tokens: this.lexer.inlineTokens(found[1]) };
    },
};

/**
 * One tilde is a range, as in 3~10 or `a`~`z`, and strikes nothing out.
 * @type {MarkedExtension}
 */
const RANGE_TILDE = {
    name: "rangeTilde",
    level: "inline",
    start: source => source.indexOf("~"),
    tokenizer: source => /^~(?!~)/.test(source) ? { type: "text", raw: "~", text: "~" } : undefined,
};

marked.use({ headerIds: false, mangle: false, extensions: [BOLD_BEFORE_PARTICLE, RANGE_TILDE] });

/**
 * A link that opens in a new tab, or only its content if the address is not on the web.
 * @param {string | null | undefined} address
 * @param {import("../base/dom.js").Children} content
 */
export function webLink(address, content) {
    if (!address || !/^https?:\/\//i.test(address)) return h("span", {}, content);
    return h("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, content);
}

/**
 * Lets an array that is written without spaces wrap, so that the answer beside it stays in view.
 * @param {Element} element
 */
function breakAfterCommas(element) {
    for (const node of [...element.childNodes]) {
        if (node instanceof Element) breakAfterCommas(node);
        // An array of arrays already wraps between its rows.
        if (!(node instanceof Text) || node.data.includes("],[")) continue;
        const pieces = node.data.match(/[^,]*,|[^,]+/g) || [];
        if (pieces.length > 1 && pieces.length <= MOST_BREAKS)
            node.replaceWith(...pieces.flatMap(piece => [piece, h("wbr")]));
    }
}

/**
 * @param {string} markdown
 * @returns {DocumentFragment}
 */
export function sanitisedStatement(markdown) {
    // The fragment's document is inert: it loads no image until it is added to the page.
    const fragment = DOMPurify.sanitize(marked.parse(markdown), {
        ALLOWED_TAGS: TAGS,
        ALLOWED_ATTR: ATTRIBUTES,
        ALLOW_DATA_ATTR: false,
        ALLOW_ARIA_ATTR: false,
        RETURN_DOM_FRAGMENT: true,
    });
    for (const image of fragment.querySelectorAll("img")) {
        const address = image.getAttribute("src") || "";
        const label = `[${tr("Picture", "그림")}${image.alt ? `: ${image.alt}` : ""}]`;
        if (!EMBEDDED_IMAGE.test(address)) image.replaceWith(webLink(address, label));
    }
    for (const link of fragment.querySelectorAll("a"))
        link.replaceWith(webLink(link.getAttribute("href"), [...link.childNodes]));
    for (const table of fragment.querySelectorAll("table")) {
        const scroller = h("div", { class: "scrolls" });
        table.replaceWith(scroller);
        scroller.append(table);
        breakAfterCommas(table);
    }
    // The page has its own h1.
    for (const heading of fragment.querySelectorAll("h1"))
        heading.replaceWith(h("h2", { class: "title" }, [...heading.childNodes]));
    return fragment;
}
