// A new realm for each call of a warm driver. A realm has built-ins of its own, and holds no object
// of the driver's until the solution asks for one of Node's, so nothing outlives it before that.
'use strict';

const {writeSync} = require('fs');
const {formatWithOptions} = require('util');
const vm = require('vm');

// From Node 22.8 on. Without it, every use of a realm's global variable is a slow call into Node.
const PLAIN_GLOBAL = vm.constants?.DONT_CONTEXTIFY;
// A longer call that used such variables is not timed fairly.
const MAX_MS_WITH_SLOW_GLOBALS = 5;

/**
 * Runs inside each realm, from its text, so it may use nothing else of this file.
 * @param {string[]} nodeGlobals those that the solution's text mentions
 * @param {(name: string) => any} borrow gives the driver's own global
 * @param {(descriptor: number, values: unknown[]) => void} print
 */
function furnishRealm(nodeGlobals, borrow, print) {
    'use strict';
    let hasBorrowed = false;
    /** @type {(owner: object, name: string, find: () => unknown) => object} */
    const lend = (owner, name, find) => Object.defineProperty(owner, name, {
        configurable: true,
        get() {
            hasBorrowed = true;
            return find();
        },
        set(value) {
            Object.defineProperty(owner, name, {value, writable: true});
        },
    });
    /** @type {(descriptor: number) => (...values: unknown[]) => void} */
    const printer = (descriptor) => (...values) => {
        try {
            print(descriptor, values);
        } catch (driversError) {
            hasBorrowed = true;
            throw driversError;
        }
    };
    for (const name of nodeGlobals) {
        if (name === 'console') {
            Object.keys(console).forEach((key) => lend(console, key, () => borrow(name)[key]));
            const [out, err] = [printer(1), printer(2)];
            Object.assign(console, {log: out, info: out, debug: out, warn: err, error: err});
        } else {
            lend(globalThis, name, () => borrow(name));
        }
    }
    const exports = {};
    const module = {exports};
    Object.assign(globalThis, {global: globalThis, exports, module});
    return {module, hasBorrowed: () => hasBorrowed};
}

/**
 * As console.log, but a value's own `inspect` method is not called: it would be handed Node's.
 * @param {number} descriptor
 * @param {unknown[]} values
 */
function print(descriptor, values) {
    writeSync(descriptor, formatWithOptions({customInspect: false}, ...values) + '\n');
}

/**
 * Sorts the globals that `source` mentions into the language's own and Node's.
 * @param {string} source
 */
function mentionedGlobals(source) {
    const words = new Set(source.match(/[\w$]+/g));
    /** @type {string[]} */
    const standard = vm.runInNewContext('Object.getOwnPropertyNames(globalThis)');
    const mentioned = Object.getOwnPropertyNames(globalThis)
        .filter((name) => words.has(name) && !/^(eval|undefined|global|module|exports)$/.test(name));
    const isNodes = (/** @type {string} */ name) => name === 'console' || !standard.includes(name);
    return {builtIn: mentioned.filter((name) => !isNodes(name)), node: mentioned.filter(isNodes)};
}

/**
 * @param {string} source
 * @param {(source: string, constants: string[]) => import('vm').Script} compile
 * @returns {() => Realm}
 */
function newRealms(source, compile) {
    const {builtIn, node} = mentionedGlobals(source);
    const script = compile(source, PLAIN_GLOBAL ? [] : builtIn);
    const furnishing = new vm.Script(`(${furnishRealm})`);
    const borrow = (/** @type {string} */ name) => Reflect.get(globalThis, name);
    return () => {
        const context = vm.createContext(PLAIN_GLOBAL ?? Object.create(null));
        const {module, hasBorrowed} = furnishing.runInContext(context)(node, borrow, print);
        const globalCount = Object.keys(context).length;
        const hasSlowGlobals = () => !PLAIN_GLOBAL && Object.keys(context).length > globalCount;
        const isClean = (/** @type {number} */ milliseconds) => !hasBorrowed() &&
            (milliseconds <= MAX_MS_WITH_SLOW_GLOBALS || !hasSlowGlobals());
        return {...script.runInContext(context), module, isClean};
    };
}

module.exports = {newRealms};
