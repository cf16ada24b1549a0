// Checks the syntax of solution.js in the working folder, without running it, and rewrites it as
// the body of a function: the driver runs modules and scripts alike.
'use strict';

const fs = require('fs');
const vm = require('vm');

const FILE = 'solution.js';

/**
 * @param {string} code
 * @returns {Error | null}
 */
function syntaxError(code) {
    try {
        vm.compileFunction(code, [], {filename: FILE});
        return null;
    } catch (error) {
        return /** @type {Error} */ (error);
    }
}

/**
 * Whether a top-level statement can start after `before`. V8 decides, so strings, templates and
 * regular expressions need no parsing here. Only a line comment would swallow the "@".
 * @param {string} before
 */
function isAtTopLevel(before) {
    return syntaxError(before) === null && syntaxError(before + '@') !== null;
}

/**
 * @param {string} clause what stands between `import` and `from`
 * @param {string} name the module's, in its quotes
 */
function importAsRequire(clause, name) {
    const patterns = clause.replace(/\*\s*as\s/, '').match(/\{[^}]*\}|[^\s,]+/g) ?? [];
    return patterns.map((pattern) => `const ${pattern.replace(/\sas\s/g, ':')} = require(${name});`)
        .join('');
}

/** @param {string} list what stands between the braces of `export { }` */
function exportAsAssignment(list) {
    return `;Object.assign(exports, {${list.replace(/([^\s,]+)\s+as\s+([^\s,]+)/g, '$2: $1')}});`;
}

/** @type {[RegExp, (...groups: string[]) => string][]} */
const MODULE_SYNTAX = [
    [/^import\s*(['"][^'"]+['"])/, (name) => `;require(${name});`],
    [/^import\b([^'"();]+?)\bfrom\s*(['"][^'"]+['"])/, importAsRequire],
    [/^export\s*\{([^}]*)\}/, exportAsAssignment],
    [/^export\s+default\s+function\s+([^\s(]+)/,
        (name) => `exports.default = ${name}; function ${name}`],
    [/^export\s+default\b/, () => 'exports.default ='],
    [/^export(?=\s+(?:async|class|const|function|let|var)\b)/, () => '      '],
];

/**
 * Rewrites the import or export that `code` starts with, keeping the number of lines.
 * @param {string} code
 */
function rewriteStatement(code) {
    for (const [pattern, rewrite] of MODULE_SYNTAX) {
        const match = pattern.exec(code);
        if (match) {
            const lineEnds = match[0].replace(/[^\n]/g, '');
            return rewrite(...match.slice(1)).replace(/\n/g, ' ') + lineEnds +
                code.slice(match[0].length);
        }
    }
    return code;
}

/** @param {string} source */
function withoutModuleSyntax(source) {
    const keyword = /\b(?:import|export)\b/g;
    let code = source;
    for (let match = keyword.exec(code); match; match = keyword.exec(code)) {
        const before = code.slice(0, match.index);
        if (isAtTopLevel(before)) {
            code = before + rewriteStatement(code.slice(match.index));
        }
    }
    return code;
}

/**
 * The error on one line, as compilers write it. V8 gives the place only in the stack: the file and
 * line, the text of that line, and carets under the token.
 * @param {Error} error
 */
function headlines(error) {
    const [place, , carets = ''] = String(error.stack).split('\n');
    const column = /^\s*\^+$/.test(carets) ? `:${carets.indexOf('^') + 1}` : '';
    return place.startsWith(`${FILE}:`) ? [`${place}${column}: error: ${error.message}`] : [];
}

function main() {
    const source = fs.readFileSync(FILE, 'utf8').replace(/^#!/, '//');
    const code = syntaxError(source) ? withoutModuleSyntax(source) : source;
    const error = syntaxError(code);
    if (error) {
        // The place, the line and the message come first; the frames after them are this file's.
        const details = String(error.stack).replace(/\n {4}at .*:\d+:\d+\)?$/gm, '');
        console.error([...headlines(error), details].join('\n'));
        process.exitCode = 1;
    } else {
        fs.writeFileSync(FILE, code);
    }
}

main();
