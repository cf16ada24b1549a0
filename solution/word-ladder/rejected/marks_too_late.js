// Flaw: a word is marked when it leaves its level, not when it joins one, so it joins once for each
// shortest path to it. The answers are right, but a level can grow to hundreds of thousands of
// words: too many to shift one by one, or to spread into a call.

/**
 * @param {string} begin
 * @param {string} target
 * @param {string[]} words
 * @returns {number}
 */
function solution(begin, target, words) {
    const done = new Set();
    const level = [begin];
    for (let steps = 0; level.length > 0; steps++) {
        /** @type {string[]} */
        const next = [];
        for (let word = level.shift(); word !== undefined; word = level.shift()) {
            if (word === target) {
                return steps;
            }
            done.add(word);
            for (const other of words) {
                if (!done.has(other) && adjacent(word, other)) {
                    next.push(other);
                }
            }
        }
        level.push(...next);
    }
    return 0;
}

/**
 * @param {string} a
 * @param {string} b
 * @returns {boolean}
 */
function adjacent(a, b) {
    let differences = 0;
    for (let i = 0; i < a.length; i++) {
        differences += a[i] === b[i] ? 0 : 1;
    }
    return differences === 1;
}
