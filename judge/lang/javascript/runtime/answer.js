// Writes what a solution returned. See docs/drivers.md.
'use strict';

const {isProxy, isTypedArray} = require('util').types;
const {Message, coded} = require('./values.js');

// A solution may assign to any global, so the ones used after it has run are kept here.
const {BigInt, Buffer, Number, Object, String} = globalThis;
const {isArray} = Array;
const {isSafeInteger} = Number;
const hasOwn = asFunction(Object.prototype.hasOwnProperty);
// Several times quicker than Object.getOwnPropertyDescriptor.
const getterOf = asFunction(Reflect.get(Object.prototype, '__lookupGetter__'));
const typedArrayLength = asFunction(getterOf(Int8Array.prototype, 'length'));

const MAX_DEPTH = 8;
const MAX_SHOWN_BITS = 256;
// Below this size, writing is about as quick as pausing the clock.
const LONG_ANSWER_BYTES = 2048;

/**
 * @typedef {object} Clock
 * @property {() => void} pause
 * @property {() => void} chargeRest
 */

/**
 * A method as a function that takes the receiver first.
 * @param {Function} method
 */
function asFunction(method) {
    return Function.prototype.call.bind(method);
}

/** Pauses the clock once the answer proves to be long, and resumes it for a lazy value. */
class Answer extends Message {
    /** @param {Clock} clock */
    constructor(clock) {
        super('V');
        this.clock = clock;
    }

    /** @param {number} size of what is about to be added */
    pauseIfLong(size) {
        if (this.size + size > LONG_ANSWER_BYTES) {
            this.clock.pause();
        }
    }

    /**
     * @param {any} value
     * @param {number} depth
     */
    add(value, depth) {
        if (value === undefined || value === null) {
            this.addText('n', String(value));
        } else if (typeof value === 'number') {
            this.addNumber(value);
        } else if (typeof value === 'bigint') {
            this.addInteger(value);
        } else if (typeof value === 'string') {
            this.addText('s', value);
        } else if (typeof value === 'boolean') {
            const position = this.start('b', 1);
            this.bytes[position] = Number(value);
        } else if (isArray(value) || isTypedArray(value)) {
            this.addArray(value, depth);
        } else {
            this.clock.chargeRest();
            const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
            this.addText('x', coded('object', kind === 'Object' ? 'object' : kind));
        }
    }

    /** @param {number} number */
    addNumber(number) {
        if ((number | 0) === number) {
            const position = this.start('i', 4);
            this.bytes.writeInt32LE(number, position);
        } else if (isSafeInteger(number)) {
            const position = this.start('l', 8);
            const low = number >>> 0;
            this.bytes.writeUInt32LE(low, position);
            this.bytes.writeInt32LE((number - low) / 2 ** 32, position + 4);
        } else {
            const position = this.start('d', 8);
            this.bytes.writeDoubleLE(number, position);
        }
    }

    /** @param {bigint} integer */
    addInteger(integer) {
        if (BigInt.asIntN(64, integer) === integer) {
            const position = this.start('l', 8);
            this.bytes.writeBigInt64LE(integer, position);
        } else if (BigInt.asIntN(MAX_SHOWN_BITS, integer) === integer) {
            this.addText('x', coded('number_out_of_range', String(integer)));
        } else {
            this.addText('x', coded('big_integer_too_large', 'BigInt'));
        }
    }

    /**
     * @param {string} tag
     * @param {string} text
     */
    addText(tag, text) {
        this.pauseIfLong(text.length);
        const size = Buffer.byteLength(text);
        const position = this.start(tag, 4 + size);
        this.bytes.writeUInt32LE(size, position);
        this.bytes.write(text, position + 4);
    }

    /**
     * @param {ArrayLike<unknown>} array
     * @param {number} depth
     */
    addArray(array, depth) {
        if (depth === MAX_DEPTH) {
            this.addText('x', coded('arrays_too_deep'));
            return;
        }
        if (isProxy(array)) {
            this.clock.chargeRest();
        }
        const typed = !isArray(array);
        const count = typed ? typedArrayLength(array) : array.length;
        this.pauseIfLong(4 * count);
        const position = this.start('a', 4);
        this.bytes.writeUInt32LE(count, position);
        for (let i = 0; i < count; i++) {
            this.add(typed ? array[i] : this.elementOf(array, i), depth + 1);
        }
    }

    /**
     * A getter runs the solution's code, and so may a hole, through the array's prototypes.
     * @param {ArrayLike<unknown>} array
     * @param {number} index
     */
    elementOf(array, index) {
        if (!hasOwn(array, index) || getterOf(array, index)) {
            this.clock.chargeRest();
        }
        return array[index];
    }
}

/**
 * @param {number} milliseconds
 * @param {unknown} value
 * @param {Clock} clock
 */
function answerRecord(milliseconds, value, clock) {
    const answer = new Answer(clock);
    answer.bytes.writeDoubleLE(milliseconds, answer.extend(8));
    answer.add(value, 0);
    return answer.finish();
}

module.exports = {answerRecord};
