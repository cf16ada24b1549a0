// A new realm for each call of a warm driver. A realm has built-ins of its own, and holds no object
// of the driver's until the solution asks for one of Node's, so nothing outlives it before that.
'use strict';

const {writeSync} = require('fs');
const {formatWithOptions} = require('util');
const vm = require('vm');

// Node 18 lacks this. There, every use of a realm's global variable is a slow call into Node.
const PLAIN_GLOBAL = vm.constants?.DONT_CONTEXTIFY;
// A longer call that used such variables is not timed fairly.
const MAX_MS_WITH_SLOW_GLOBALS = 5;

// A solution that has one of these words is never taken to be clean.
const UNSAFE_WORDS = [
    'catch', 'finally', // can hide that a warm runtime's smaller stack overflowed
    'async', 'Promise', // the same, and a job that is still queued keeps its realm alive
    'Proxy', // its traps are handed arrays of the caller's realm
    'inspect', // a value's own way to print itself is handed Node's functions
];

/**
 * Gives a realm a module, a console and Node's globals, and notes when one of Node's is used. It
 * runs inside the realm, from its text, so it may use nothing else of this file.
 * @param {string[]} nodeGlobals those that the solution's text mentions
 * @param {(name: string) => any} driversGlobal
 * @param {(descriptor: number, values: unknown[]) => void} print
 */
function setUpRealm(nodeGlobals, driversGlobal, print) {
    'use strict';
    let usedNode = false;
    /** @type {(owner: object, name: string, find: () => unknown) => object} */
    const defineWatched = (owner, name, find) => Object.defineProperty(owner, name, {
        configurable: true,
        get() {
            usedNode = true;
            return find();
        },
        set(value) {
            usedNode = true; // Node itself ignores an assignment to some of them
            Object.defineProperty(owner, name, {value, writable: true});
        },
    });
    /** @type {(descriptor: number) => (...values: unknown[]) => void} */
    const printer = (descriptor) => (...values) => {
        try {
            print(descriptor, values);
        } catch (error) {
            usedNode = true; // the error is an object of the driver's realm
            throw error;
        }
    };
    for (const name of nodeGlobals) {
        if (name === 'console') {
            const [out, err] = [printer(1), printer(2)];
            const own = {log: out, info: out, debug: out, warn: err, error: err};
            Object.keys(Object.assign(console, own)).filter((key) => !(key in own))
                .forEach((key) => defineWatched(console, key, () => driversGlobal(name)[key]));
        } else {
            defineWatched(globalThis, name, () => driversGlobal(name));
        }
    }
    const exports = {};
    const module = {exports};
    Object.assign(globalThis, {global: globalThis, exports, module});
    return {module, hasUsedNode: () => usedNode};
}

/**
 * @param {number} descriptor
 * @param {unknown[]} values
 */
function print(descriptor, values) {
    writeSync(descriptor, formatWithOptions({customInspect: false}, ...values) + '\n');
}

/**
 * Sorts the globals among `words` into the language's own and Node's.
 * @param {Set<string>} words
 */
function mentionedGlobals(words) {
    /** @type {string[]} */
    const standard = vm.runInNewContext('Object.getOwnPropertyNames(globalThis)');
    const realmsOwn = ['eval', 'undefined', 'global', 'module', 'exports'];
    const mentioned = Object.getOwnPropertyNames(globalThis)
        .filter((name) => words.has(name) && !realmsOwn.includes(name));
    const isNodes = (/** @type {string} */ name) => name === 'console' || !standard.includes(name);
    return {builtIn: mentioned.filter((name) => !isNodes(name)), node: mentioned.filter(isNodes)};
}

/**
 * Declares a variable in place of a built-in global, so that it is looked up only once.
 * @param {string} name
 */
function declareCopy(name) {
    return `${name === 'NaN' || name === 'Infinity' ? 'const' : 'let'} ${name} = this.${name};`;
}

/**
 * @param {string} source
 * @param {(source: string, declarations: string) => import('vm').Script} compile
 * @returns {() => Realm}
 */
function newRealms(source, compile) {
    const words = new Set(source.match(/[\w$]+/g));
    const hasUnsafeWord = UNSAFE_WORDS.some((word) => words.has(word));
    const {builtIn, node} = mentionedGlobals(words);
    const script = compile(source, PLAIN_GLOBAL ? '' : builtIn.map(declareCopy).join(''));
    const setUp = new vm.Script(`(${setUpRealm})`);
    const driversGlobal = (/** @type {string} */ name) => Reflect.get(globalThis, name);
    return () => {
        const context = vm.createContext(PLAIN_GLOBAL ?? Object.create(null));
        const {module, hasUsedNode} = setUp.runInContext(context)(node, driversGlobal, print);
        const globalCount = Object.keys(context).length;
        const hasSlowGlobals = () => !PLAIN_GLOBAL && Object.keys(context).length > globalCount;
        const isClean = (/** @type {number} */ milliseconds) => !hasUnsafeWord && !hasUsedNode() &&
            (milliseconds <= MAX_MS_WITH_SLOW_GLOBALS || !hasSlowGlobals());
        return {...script.runInContext(context), module, isClean};
    };
}

module.exports = {newRealms};
