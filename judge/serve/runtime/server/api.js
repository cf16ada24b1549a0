// Requests to the server, and the state of the connection to it.
//
// Each start of the server has a new token. One that works is kept in localStorage, where a tab
// left from an earlier start finds it and carries on.

import { locale, tr } from "../base/locale.js";
import { recall, remember, whenStored } from "../base/storage.js";
import { parseExactly } from "./json.js";
import { wordForPage } from "./messages.js";

/** @typedef {"connected" | "unauthorised" | "unreachable"} ConnectionState */

const RETRY_MS = 2000;
const MOST_BODY_MB = 8;
const MOST_IMPORT_MB = 24;
// Browsers let a request outlive its page only while all such bodies are under 64 KiB.
const KEEPALIVE_CHARACTERS = 16000;

/** Fires "change" when the state changes, and "connected" when it changes to that. */
export const connection = new EventTarget();

/** @type {ConnectionState} */
let state = "connected";
let offeredToken = "";
let workingToken = "";
/** @type {Api.Session | null} */
let knownSession = null;
/** @type {Promise<void> | null} */
let connecting = null;

export class ApiError extends Error {
    /**
     * @param {string} message
     * @param {number} status 0 when there was no answer
     * @param {any} [body]
     */
    constructor(message, status, body = {}) {
        super(message);
        this.status = status;
        this.body = body;
    }
}

/** @param {number} megabytes */
export function tooLarge(megabytes) {
    return new ApiError(tr(`This is larger than the ${megabytes} MB that the server takes.`,
        `서버가 받을 수 있는 ${megabytes} MB보다 큽니다.`), 413);
}

/**
 * Whether a request failed for want of a server or a token, so that it may succeed later.
 * @param {unknown} error
 */
export function isDisconnection(error) {
    return error instanceof ApiError && (error.status === 0 || error.status === 401);
}

export function connectionState() {
    return state;
}

/** The server's description of itself. There is one once any request has succeeded. */
export function session() {
    return /** @type {Api.Session} */ (knownSession);
}

/** @param {ConnectionState} next */
function setState(next) {
    if (next === state) return;
    state = next;
    connection.dispatchEvent(new Event("change"));
    if (next === "connected") connection.dispatchEvent(new Event("connected"));
}

/** @param {ConnectionState} cause */
function disconnect(cause) {
    workingToken = "";
    setState(cause);
    const message = tr("There is no connection to the server.", "서버에 연결되어 있지 않습니다.");
    return new ApiError(message, cause === "unreachable" ? 0 : 401);
}

/**
 * @param {string} token
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function send(token, method, path, body) {
    const text = body && JSON.stringify(body);
    // The server hangs up on a larger body, which would look as if it had stopped.
    const mostMegabytes = path.startsWith("/import") ? MOST_IMPORT_MB : MOST_BODY_MB;
    if (text && new Blob([text]).size > mostMegabytes * 2 ** 20) throw tooLarge(mostMegabytes);
    let response, answer;
    try {
        response = await fetch(`/api${path}`, {
            method,
            headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
            body: text,
            cache: "no-store",
            keepalive: method !== "GET" && (text || "").length < KEEPALIVE_CHARACTERS,
        });
        answer = await response.text();
    } catch (failure) {
        throw disconnect("unreachable");
    }
    if (response.ok) return parseExactly(answer);
    const refusal = answer.startsWith("{") ? parseExactly(answer) : {};
    const message = wordForPage(refusal.error || `HTTP ${response.status}`);
    throw new ApiError(message, response.status, refusal);
}

/** Tries the token from the address, then the stored one: an old link must not displace that. */
async function findWorkingToken() {
    const tokens = new Set([offeredToken, recall("token", "")].filter(Boolean));
    for (const token of tokens) {
        try {
            return acceptToken(token, await send(token, "GET", "/session"));
        } catch (error) {
            if (!(error instanceof ApiError && error.status === 401)) throw error;
        }
    }
    throw disconnect("unauthorised");
}

/**
 * @param {string} token
 * @param {Api.Session} found
 */
function acceptToken(token, found) {
    remember("token", token);
    if (knownSession && knownSession.folder !== found.folder) {
        // The open files belong to the other folder. Their drafts wait until it is served again.
        location.reload();
        throw disconnect("unreachable");
    }
    knownSession = knownSession || found;
    workingToken = token;
    setState("connected");
}

/** Resolves once there is a token that the server accepts. */
export async function connect() {
    if (workingToken) return;
    connecting = connecting || findWorkingToken().finally(() => { connecting = null; });
    await connecting;
}

/** Looks for a working token again, after any search that began before the newest was known. */
async function reconnect() {
    await Promise.allSettled([connecting]);
    workingToken = "";
    await Promise.allSettled([connect()]);
}

/** @param {string} token */
export function offerToken(token) {
    offeredToken = token;
    return reconnect();
}

/**
 * Gives the answer's JSON, or throws an ApiError.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path below /api
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
    await connect();
    const token = workingToken;
    try {
        const separator = path.includes("?") ? "&" : "?";
        return await send(token, method, `${path}${separator}locale=${locale()}`, body);
    } catch (error) {
        if (!(error instanceof ApiError && error.status === 401)) throw error;
        // The server has started again, and another tab may have stored its token already.
        if (workingToken === token) workingToken = "";
        await connect();
        if (workingToken === token) throw error;
        return api(method, path, body);
    }
}

/** @param {string} name */
export function problemPath(name) {
    return `/problems/${encodeURIComponent(name)}`;
}

whenStored("token", reconnect);
setInterval(() => {
    if (state === "unreachable" && !document.hidden && !connecting) reconnect();
}, RETRY_MS);
