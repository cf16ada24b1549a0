// Describes what a solution threw, with its own lines and none of the driver's.
'use strict';

const {faultRecord} = require('./values.js');

// A solution may assign to any global, so the ones used after it has run are kept here.
const {Set, String} = globalThis;

const MAX_TEXT = 2000;

/** @type {[string, RegExp][]} */
const KINDS = [
    ['s', /^RangeError: Maximum call stack size exceeded/],
    ['m', /^RangeError: (Array buffer allocation failed|Invalid string length)/],
    ['m', /^RangeError: (Invalid typed array length: \d|(Map|Set) maximum size exceeded)/],
];

/**
 * Each place is named once, so a recursion takes a line or two.
 * @param {string} stack
 */
function userFrames(stack) {
    const frames = stack.match(/^ {4}at .*\bsolution\.js:\d+:\d+\)?$/gm) ?? [];
    return [...new Set(frames)].map((frame) => frame.replace(/\S*loadFile \((.*)\)$/, '$1'));
}

/** @param {any} thrown */
function exceptionRecord(thrown) {
    const isError = typeof thrown?.stack === 'string';
    const text = (isError ? String(thrown) : `uncaught ${require('util').inspect(thrown)}`)
        .slice(0, MAX_TEXT);
    const kind = KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'e';
    return faultRecord(kind, [text, ...userFrames(isError ? thrown.stack : '')].join('\n'));
}

module.exports = {userFrames, exceptionRecord};
