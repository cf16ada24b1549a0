// Describes what a solution threw, with its own lines and none of the driver's.
'use strict';

const {Fault, coded, faultRecord, placeRecord} = require('./values.js');

// A solution may assign to any global, so the ones used after it has run are kept here.
const {Number, Set, String} = globalThis;

const MAX_TEXT = 2000;

/** @type {[string, RegExp][]} */
const KINDS = [
    [Fault.STACK, /^RangeError: Maximum call stack size exceeded/],
    [Fault.MEMORY, /^RangeError: (Array buffer allocation failed|Invalid string length)/],
    [Fault.MEMORY, /^RangeError: (Invalid typed array length: \d|(Map|Set) maximum size exceeded)/],
];

/**
 * Each place is named once, so a recursion takes a line or two.
 * @param {string} stack
 */
function userFrames(stack) {
    const frames = stack.match(/^ {4}at .*\bsolution\.js:\d+:\d+\)?$/gm) ?? [];
    return [...new Set(frames)].map((frame) => frame.replace(/\S*loadFile \((.*)\)$/, '$1'));
}

/**
 * A stack starts with the error's message, which may hold text that looks like frames.
 * @param {{stack: string, message?: unknown}} error
 */
function stackAfterMessage({stack, message}) {
    const start = typeof message === 'string' ? stack.indexOf(`: ${message}\n`) : -1;
    return start < 0 ? stack : stack.slice(start + `: ${message}`.length);
}

/**
 * The place, when it is known, and the fault.
 * @param {any} thrown
 */
function exceptionRecords(thrown) {
    const {inspect} = require('util');
    const isError = typeof thrown?.stack === 'string';
    const text = (isError ? String(thrown) : coded('uncaught_value', inspect(thrown)))
        .slice(0, MAX_TEXT);
    const kind = KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? Fault.EXCEPTION;
    const frames = userFrames(isError ? stackAfterMessage(thrown) : '');
    const fault = faultRecord(kind, [text, ...frames].join('\n'));
    const place = frames[0]?.match(/:(\d{1,9}):(\d{1,9})\)?$/);
    return place ? [placeRecord(Number(place[1]), Number(place[2])), fault] : [fault];
}

module.exports = {exceptionRecords};
