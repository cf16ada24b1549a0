// Draws an input in the way that its problem's `view` asks for. docs/views.md has the format.
import { eitherText, html, translator } from './figure.js';
import { drawEdges, drawMatrix, drawNeighbours } from './graphs.js';
import { drawGrid } from './grid.js';
import { drawIntervals } from './intervals.js';
import { drawRectangles, drawWalk } from './plane.js';
import { isList } from './values.js';

/** @typedef {import('./values.js').View} View */
/** @typedef {import('./values.js').Input} Input */
/** @typedef {import('./figure.js').Translate} Translate */
/** @typedef {(view: View, rows: unknown[], input: Input, tr: Translate) => HTMLElement} Drawer */

/** @type {Map<string, Drawer>} */
const DRAWERS = new Map([
  ['grid', drawGrid],
  ['edges', drawEdges],
  ['matrix', drawMatrix],
  ['neighbours', drawNeighbours],
  ['intervals', drawIntervals],
  ['rectangles', drawRectangles],
  ['walk', drawWalk],
]);

/**
 * @param {View} view
 * @param {Input} input
 * @param {Translate} tr
 */
function drawView(view, input, tr) {
  const draw = view && DRAWERS.get(view.type);
  if (!draw) return null;
  const value = input[view.of];
  const rows = view.type === 'walk' && typeof value === 'string' ? Array.from(value) : value;
  if (!isList(rows)) return null;
  try {
    const picture = draw(view, rows, input, tr);
    const caption = picture.querySelector('figcaption');
    const note = eitherText(view.note, view.note_ko, tr);
    if (caption && note) caption.append(html('p', 'pic-notes', note));
    return picture;
  } catch (error) {
    // The verdict that a picture goes with must still be shown.
    console.error(error);
    return null;
  }
}

/**
 * Never throws, whatever the input holds. Null when there is nothing to draw.
 * @param {unknown} view the `view` of `judge show --format json`: one, an array, or none
 * @param {unknown} input an object by parameter name, legal or not
 * @param {string} locale 'en' or 'ko'
 * @returns {HTMLElement | null}
 */
export function drawInput(view, input, locale) {
  if (!view || !input || typeof input !== 'object') return null;
  const pictures = html('div', 'pictures');
  for (const one of /** @type {View[]} */ (isList(view) ? view : [view])) {
    const picture = drawView(one, /** @type {Input} */ (input), translator(locale));
    if (picture) pictures.append(picture);
  }
  return pictures.firstChild ? pictures : null;
}
