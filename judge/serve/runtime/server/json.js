// JSON.parse rounds an integer past 2^53, and a `long` may be one. Here it becomes a bigint.

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const LONG_INTEGER = /^-?\d{16,}$/;
// No parameter can have this name, so no object of the API has this key.
const DIGITS_KEY = " digits";

/**
 * @param {string} text
 * @returns {any}
 */
export function parseExactly(text) {
    if (!/[[:,]\s*-?\d{16}/.test(text)) return JSON.parse(text);
    const wrapped = text.replace(STRING_OR_NUMBER, token => {
        const isRounded = LONG_INTEGER.test(token) && !Number.isSafeInteger(Number(token));
        return isRounded ? `{"${DIGITS_KEY}": "${token}"}` : token;
    });
    return JSON.parse(wrapped, (_key, value) =>
        value && value[DIGITS_KEY] ? BigInt(value[DIGITS_KEY]) : value);
}
