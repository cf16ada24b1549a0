// Reads the values of an input, which may be of any type and shape, since it need not be legal.

/** @typedef {Record<string, unknown>} Input */

/**
 * @typedef {object} CellKind
 * @property {string | number} value
 * @property {'solid' | 'filled' | 'blank' | 'mark'} style
 * @property {string} [label]
 * @property {string} [label_ko]
 */

/**
 * One view of problem.json. The judge has checked which keys go with which type.
 * @typedef {object} View
 * @property {string} type
 * @property {string} of
 * @property {string} [note]
 * @property {string} [note_ko]
 * @property {number} [first]
 * @property {CellKind[]} [cells]
 * @property {boolean} [tinted]
 * @property {boolean} [centred]
 * @property {boolean} [several]
 * @property {string} [bits]
 * @property {string} [width]
 * @property {string} [height]
 * @property {string} [nodes]
 * @property {boolean} [directed]
 * @property {number} [weight]
 * @property {string | number} [root]
 * @property {string} [from]
 * @property {string | string[]} [to]
 * @property {string} [separator]
 * @property {boolean} [skip_diagonal]
 * @property {number} [start]
 * @property {number} [end]
 * @property {number} [length]
 * @property {number} [name]
 * @property {'closed' | 'open' | 'half-open'} [ends]
 * @property {number} [tail]
 * @property {string[][]} [points]
 * @property {Record<string, number[]>} [steps]
 * @property {number} [within]
 */

/**
 * @param {unknown} value
 * @returns {value is unknown[]}
 */
export function isList(value) {
  return Array.isArray(value);
}

/**
 * A scalar as text. An integer past 2^53 keeps its digits, whether it comes as a bigint or as an
 * object around its text. Anything else is "?".
 * @param {unknown} value
 * @returns {string}
 */
export function textOf(value) {
  if (value === null || value === undefined || isList(value)) return '?';
  if (typeof value !== 'object') return String(value);
  const digits = Object.values(/** @type {object} */ (value)).find(
    (part) => ['string', 'bigint'].includes(typeof part) && /^-?\d+$/.test(part));
  return digits === undefined ? '?' : String(digits);
}

/**
 * NaN unless the value is an integer that can be computed with exactly.
 * @param {unknown} value
 */
export function integerOf(value) {
  const text = textOf(value);
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : NaN;
}

/**
 * The columns of a row, which is an array or a string that `separator` divides.
 * @param {unknown} row
 * @param {string} separator
 * @returns {unknown[]}
 */
export function columnsOf(row, separator) {
  if (typeof row !== 'string') return isList(row) ? row : [];
  return separator ? row.split(separator) : Array.from(row);
}

/**
 * 0, 1, ... up to but not including `count`.
 * @param {number} count
 */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/**
 * With commas between thousands, as the judge's reports write numbers in both languages.
 * @param {number} number
 */
export function grouped(number) {
  return number.toLocaleString('en-US');
}

/**
 * "1 node", "2 nodes".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
