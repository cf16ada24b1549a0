// Values and records as bytes. See docs/drivers.md.
'use strict';

// A solution may assign to any global, so the ones used after it has run are kept here.
const {Buffer, Number, String} = globalThis;
const {max} = Math;

const HEADER_SIZE = 5;

const Fault = {EXCEPTION: 'e', STACK: 's', MEMORY: 'm', NO_SOLUTION: 'c'};

/**
 * A coded text, which the judge turns into a sentence in its reader's language.
 * @param {string[]} codeAndValues
 */
function coded(...codeAndValues) {
    return '\x1e' + codeAndValues.join('\x1f');
}

class Reader {
    /**
     * @param {Buffer} bytes
     * @param {() => unknown[]} newArray makes an empty array in the solution's realm
     */
    constructor(bytes, newArray) {
        this.bytes = bytes;
        this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        this.position = 0;
        this.newArray = newArray;
    }

    /**
     * Returns the position before the move.
     * @param {number} size
     */
    skip(size) {
        this.position += size;
        return this.position - size;
    }

    tag() {
        return String.fromCharCode(this.bytes[this.skip(1)]);
    }

    count() {
        return this.view.getUint32(this.skip(4), true);
    }

    /**
     * @param {string} tag
     * @returns {unknown}
     */
    value(tag = this.tag()) {
        switch (tag) {
        case 'i':
            return this.view.getInt32(this.skip(4), true);
        case 'l':
            return narrow(this.view.getBigInt64(this.skip(8), true));
        case 'd':
            return this.view.getFloat64(this.skip(8), true);
        case 'b':
            return this.bytes[this.skip(1)] !== 0;
        case 's':
            return this.bytes.toString('utf8', this.skip(this.count()), this.position);
        default:
            return this.array(tag === 'a' ? undefined : tag.toLowerCase());
        }
    }

    /**
     * Pushing gives the array the packed elements that a literal would have.
     * @param {string | undefined} packedTag
     */
    array(packedTag) {
        const array = this.newArray();
        for (let count = this.count(); count > 0; count--) {
            array.push(this.value(packedTag));
        }
        return array;
    }
}

/**
 * A Number wherever that is exact.
 * @param {bigint} integer
 */
function narrow(integer) {
    const number = Number(integer);
    return Number.isSafeInteger(number) ? number : integer;
}

class Message {
    /** @param {string} tag */
    constructor(tag) {
        this.bytes = Buffer.allocUnsafeSlow(256);
        this.size = 0;
        this.start(tag, HEADER_SIZE - 1);
    }

    /**
     * Adds `size` bytes, and returns their position. `this.bytes` may change.
     * @param {number} size
     */
    extend(size) {
        if (this.size + size > this.bytes.length) {
            const larger = Buffer.allocUnsafeSlow(max(this.size + size, this.size * 2));
            this.bytes.copy(larger, 0, 0, this.size);
            this.bytes = larger;
        }
        this.size += size;
        return this.size - size;
    }

    /**
     * Adds a tag and `size` bytes after it, and returns the position of those.
     * @param {string} tag
     * @param {number} size
     */
    start(tag, size) {
        const position = this.extend(1 + size);
        this.bytes[position] = tag.charCodeAt(0);
        return position + 1;
    }

    finish() {
        this.bytes.writeUInt32LE(this.size - HEADER_SIZE, 1);
        return this.bytes.subarray(0, this.size);
    }
}

/**
 * @param {Buffer} request
 * @param {() => unknown[]} newArray
 */
function readArguments(request, newArray) {
    return /** @type {unknown[]} */ (new Reader(request, newArray).value());
}

/** @param {string} tag */
function emptyRecord(tag) {
    return new Message(tag).finish();
}

/**
 * @param {string} kind
 * @param {string} text
 */
function faultRecord(kind, text) {
    const message = new Message('F');
    const position = message.start(kind, Buffer.byteLength(text));
    message.bytes.write(text, position);
    return message.finish();
}

/**
 * @param {number} line
 * @param {number} column
 */
function placeRecord(line, column) {
    const record = Buffer.allocUnsafeSlow(HEADER_SIZE + 8);
    record.write('N', 0);
    record.writeUInt32LE(8, 1);
    record.writeUInt32LE(line, HEADER_SIZE);
    record.writeUInt32LE(column, HEADER_SIZE + 4);
    return record;
}

module.exports =
    {HEADER_SIZE, Fault, Message, coded, readArguments, emptyRecord, faultRecord, placeRecord};
