// Calls a JavaScript solution: node driver.js FILE fresh|screening|warm. See docs/drivers.md.
'use strict';

const {readFileSync, readSync, writeSync} = require('fs');
const vm = require('vm');
const {answerRecord} = require('./answer.js');
const {exceptionRecords} = require('./faults.js');
const values = require('./values.js');

// A solution may assign to any global, so the ones used after it has run are kept here.
const {Buffer, Number, Object, process} = globalThis;
const now = process.hrtime.bigint;

const CHANNEL = 3;
const LARGE_CALL = 'B'.charCodeAt(0);
const FILE = 'solution.js';

/**
 * @param {number} size
 * @returns {Buffer | null} null when the channel has ended
 */
function read(size) {
    const bytes = Buffer.allocUnsafeSlow(size);
    for (let done = 0; done < size;) {
        const count = readSync(CHANNEL, bytes, done, size - done, null);
        if (count === 0) {
            return null;
        }
        done += count;
    }
    return bytes;
}

/** @param {Realm} realm */
function receiveRequest(realm) {
    const header = read(values.HEADER_SIZE);
    const content = header && read(header.readUInt32LE(1));
    return content &&
        {large: header[0] === LARGE_CALL, input: values.readArguments(content, realm.newArray)};
}

/** @param {Buffer} record */
function send(record) {
    for (let done = 0; done < record.length;) {
        done += writeSync(CHANNEL, record, done);
    }
}

/** The judge's clock, for one exchange. See "What is charged" in docs/drivers.md. */
class Clock {
    /** @param {boolean} paused */
    constructor(paused) {
        this.paused = paused;
        this.chargingRest = false;
    }

    /** @param {boolean} paused */
    setPaused(paused) {
        if (this.paused !== paused) {
            this.paused = paused;
            send(values.emptyRecord(paused ? 'P' : 'G'));
            read(1);
        }
    }

    pause() {
        this.setPaused(!this.chargingRest);
    }

    resume() {
        this.setPaused(false);
    }

    /** Resumes for good, because reading the answer may run the solution's own code. */
    chargeRest() {
        this.chargingRest = true;
        this.resume();
    }
}

/**
 * The file is the body of a function, as in Node's own modules, which keeps its top-level variables
 * fast. `declarations` come before that function.
 * @param {string} source
 * @param {string} declarations
 */
function compile(source, declarations) {
    const code = `{${declarations} ({newArray: () => [], loadFile() {\n${source}\n` +
        `;return typeof solution === 'undefined' ? undefined : solution}})}`;
    return new vm.Script(code, {filename: FILE, lineOffset: -1});
}

/** What Node gives a module. As globals, the file is free to declare the same names. */
function addModuleGlobals() {
    const exports = {};
    const module = {exports};
    Object.assign(globalThis, {require, exports, module, __filename: FILE, __dirname: '.'});
    return module;
}

/** @param {Realm} realm */
function findSolution(realm) {
    const declared = realm.loadFile.call(realm.module.exports);
    const {exports} = realm.module;
    // The file may have replaced Array.prototype.find, or any other method.
    const callable = (/** @type {any} */ value) => typeof value === 'function' ? value : null;
    return callable(declared) ?? callable(exports?.solution) ?? callable(exports?.default) ??
        callable(exports);
}

/**
 * One exchange. Returns whether to go on to another.
 * @param {Realm} realm
 * @param {string} mode
 */
function serve(realm, mode) {
    send(values.emptyRecord('R'));
    const request = receiveRequest(realm);
    if (!request) {
        return false;
    }
    const clock = new Clock(request.large);
    clock.resume();
    try {
        const loadStart = now();
        const solution = findSolution(realm);
        if (!solution) {
            send(values.faultRecord(values.Fault.NO_SOLUTION, values.coded('no_function', FILE)));
            return false;
        }
        const start = now();
        const answer = solution(...request.input);
        const milliseconds = Number(now() - start) / 1e6;
        if (request.large) {
            clock.pause();
        }
        send(answerRecord(milliseconds, answer, clock));
        if (mode !== 'warm') {
            return mode === 'screening';
        }
        const clean = realm.isClean(Number(now() - loadStart) / 1e6);
        clock.setPaused(true); // making the next realm is not this call's work
        return clean;
    } catch (thrown) {
        exceptionRecords(thrown).forEach((record) => send(record));
        return false;
    }
}

function main() {
    const [path, mode] = process.argv.splice(2);
    const source = readFileSync(path, 'utf8');
    const module = addModuleGlobals();
    const nextRealm = mode === 'fresh'
        ? () => ({...compile(source, '').runInThisContext(), module})
        : require('./realms.js').newRealms(source, compile);
    let goesOn;
    do {
        goesOn = serve(nextRealm(), mode);
    } while (goesOn);
    process.reallyExit(0);
}

main();
