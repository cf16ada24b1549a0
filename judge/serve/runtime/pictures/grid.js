// The view `grid`: rows of cells, with their indexes along the edges.
import {
  WIDTH, drawing, eitherText, figure, label, nothingToDraw, shape, shortened, skippedNote,
  textWidth, tooLarge,
} from './figure.js';
import { columnsOf, counted, integerOf, range, textOf } from './values.js';

/** @typedef {import('./values.js').View} View */
/** @typedef {import('./values.js').Input} Input */
/** @typedef {import('./values.js').CellKind} CellKind */
/** @typedef {{grids: unknown[][][], skipped: number}} Grids */

const MAX_SIDE = 128;
const MAX_GRIDS = 12;
const MAX_CELL_PX = 28;
/** The height in px that a grid aims for. */
const HEIGHT = 500;
const MARGIN = 24;
const TINTS = 7;

/**
 * A grid in which the listed [x, y] cells are 1 and the others 0. Null when it is too large.
 * @param {unknown[]} listed
 * @param {number} width
 * @param {number} height
 * @param {number} first
 * @returns {Grids | null}
 */
function gridOfListedCells(listed, width, height, first) {
  if (width > MAX_SIDE || height > MAX_SIDE) return null;
  const grid = range(height).map(() => range(width).fill(0));
  let skipped = 0;
  for (const cell of listed) {
    const [x, y] = columnsOf(cell, ' ').map((part) => integerOf(part) - first);
    if (grid[y] && x in grid[y]) grid[y][x] = 1;
    else skipped++;
  }
  return { grids: [grid], skipped };
}

/**
 * In a grid of listed cells, 0 and 1 are not in the input, and only select a style.
 * @param {View} view
 */
function hasValues(view) {
  return !view.width;
}

/**
 * @param {unknown} number
 * @param {number} digits
 */
function binaryRow(number, digits) {
  const value = integerOf(number);
  return value >= 0 ? Array.from(value.toString(2).padStart(digits, '0')) : ['?'];
}

/**
 * Null when the input is too large.
 * @param {View} view
 * @param {unknown[]} rows
 * @param {Input} input
 * @returns {Grids | null}
 */
function readGrids(view, rows, input) {
  if (view.width && view.height) {
    const [width, height] = [input[view.width], input[view.height]].map(integerOf);
    return gridOfListedCells(rows, width, height, view.first || 0);
  }
  const digits = view.bits ? integerOf(input[view.bits]) : 0;
  if (rows.length > (view.several ? MAX_GRIDS : MAX_SIDE) || digits > MAX_SIDE) return null;
  const cellsOf = (/** @type {unknown} */ row) =>
    (view.bits ? binaryRow(row, digits) : columnsOf(row, ''));
  const grids = (view.several ? rows.map((grid) => columnsOf(grid, '\n')) : [rows])
    .map((grid) => grid.map(cellsOf));
  const fits = (/** @type {unknown[]} */ list) => list.length <= MAX_SIDE;
  return grids.every((grid) => fits(grid) && grid.every(fits)) ? { grids, skipped: 0 } : null;
}

/**
 * The size of a cell. Cells that their style explains may be too small for text; others may not.
 * @param {string[]} values those that occur
 * @param {Map<string, CellKind>} kinds
 * @param {number} fitting the side in px at which the grid would just fit
 */
function cellSize(values, kinds, fitting) {
  const needsText = values.some((value) => {
    const kind = kinds.get(value);
    return !kind || kind.style === 'mark';
  });
  const side = Math.min(MAX_CELL_PX, Math.max(needsText ? 14 : 3, Math.floor(fitting)));
  if (side < 14) return { width: side, height: side, hasText: false };
  const widest = values.reduce((most, value) => Math.max(most, textWidth(value)), 0);
  return { width: Math.max(side, Math.ceil(widest) + 6), height: side, hasText: true };
}

/**
 * The indexes to write along an edge: all of them, or round ones where cells are small.
 * @param {number} count
 * @param {number} first
 * @param {number} cellPx
 */
function shownIndexes(count, first, cellPx) {
  const step = [1, 2, 5, 10].find((cells) => cells * cellPx >= 18) || 10;
  return range(count).filter((index) => (index + first) % step === 0);
}

/**
 * @param {View} view
 * @param {string[][]} grid
 * @param {Map<string, CellKind>} kinds
 * @param {string} heading or ""
 */
function drawCells(view, grid, kinds, heading) {
  const first = view.first || 0;
  const columns = Math.max(1, ...grid.map((row) => row.length));
  const values = Array.from(new Set(grid.flat())).sort();
  const untold = values.filter((value) => !kinds.has(value));
  const tints = new Map(untold.map((value, index) => [value, `tint-${index % TINTS}`]));
  const room = (view.several ? WIDTH / 2 - 12 : WIDTH) - MARGIN;
  const fitting = Math.min(room / columns, HEIGHT / grid.length);
  const { width, height, hasText } = cellSize(values, kinds, fitting);
  const top = (view.centred ? 1 : 16) + (heading ? 18 : 0);

  const shapes = heading ? [label('quiet', MARGIN + (columns * width) / 2, 8, heading)] : [];
  grid.forEach((row, rowIndex) => row.forEach((value, column) => {
    const kind = kinds.get(value);
    const style = kind ? kind.style : (view.tinted && tints.get(value)) || 'blank';
    const x = MARGIN + (column + (view.centred ? (columns - row.length) / 2 : 0)) * width;
    const y = top + rowIndex * height;
    shapes.push(shape('rect', `cell ${style}${hasText ? '' : ' tiny'}`, { x, y, width, height }));
    if (!hasText || (kind && !hasValues(view))) return;
    shapes.push(label(kind ? `on-${style}` : '', x + width / 2, y + height / 2, value));
  }));
  for (const row of shownIndexes(grid.length, first, height)) {
    shapes.push(label('index end', MARGIN - 4, top + (row + 0.5) * height, `${row + first}`));
  }
  for (const column of view.centred ? [] : shownIndexes(columns, first, width)) {
    shapes.push(label('index', MARGIN + (column + 0.5) * width, top - 8, `${column + first}`));
  }
  const size = { width: MARGIN + columns * width + 6, height: top + grid.length * height + 4 };
  return drawing(size, shapes);
}

/**
 * @param {string[][][]} grids
 * @param {import('./figure.js').Translate} tr
 */
function summaryOf(grids, tr) {
  if (grids.length > 1) return tr(counted(grids.length, 'grid'), `격자 ${grids.length}개`);
  const rows = grids[0].length;
  const lengths = grids[0].map((row) => row.length);
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  if (least === most) {
    return tr(`${counted(rows, 'row')}, ${counted(most, 'column')}`, `${rows}행 ${most}열`);
  }
  return tr(`${rows} rows of ${least} to ${most} cells`, `${rows}행, 행마다 ${least}~${most}칸`);
}

/** @type {import('./picture.js').Drawer} */
export function drawGrid(view, rows, input, tr) {
  const read = readGrids(view, rows, input);
  if (!read) return tooLarge(view.of, tr);
  if (read.grids.flat(2).length === 0) return nothingToDraw(view.of, tr);
  const grids = read.grids.map((grid) => grid.map((row) => row.map((cell) =>
    shortened(textOf(cell)))));
  const kinds = new Map((view.cells || []).map((kind) => [textOf(kind.value), kind]));
  const headingOf = (/** @type {number} */ index) => (view.several ? `${view.of}[${index}]` : '');
  const legend = Array.from(kinds, ([value, { style, label: english, label_ko: korean }]) => ({
    sample: [shape('rect', `swatch ${style}`, { x: 4.5, y: 0.5, width: 15, height: 15 }),
      label(`on-${style}`, 12, 8, hasValues(view) ? shortened(value, 2) : '')],
    text: eitherText(english, korean, tr),
  }));
  return figure({
    title: view.of,
    summary: summaryOf(grids, tr),
    drawings: grids.map((grid, index) => drawCells(view, grid, kinds, headingOf(index))),
    legend: legend.filter((entry) => entry.text),
    notes: [skippedNote(read.skipped, tr)],
  });
}
