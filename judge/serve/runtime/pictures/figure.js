// What every picture is made of: SVG shapes, in a figure with a caption and a legend.
// Text from an input reaches the page only as textContent or as an aria-label.
import { counted } from './values.js';

/** @typedef {(english: string, korean: string) => string} Translate */
/** @typedef {{sample: SVGElement[], text: string}} LegendEntry Its sample is 24 by 16 px. */

/** The width in px that a picture aims for: that of a phone, less the page's margins. */
export const WIDTH = 330;
/** A wider drawing scrolls, because shrinking it to a phone would make its text unreadable. */
const MAX_SHRUNK_WIDTH = 470;
/** A taller one scrolls too, within the height that pictures.css allows. */
const MAX_HEIGHT = 640;
/** Of the monospace font that pictures.css sets. */
const LETTER_WIDTH = 7.3;

/**
 * @param {string} locale
 * @returns {Translate}
 */
export function translator(locale) {
  return (english, korean) => (locale === 'ko' ? korean : english);
}

/**
 * A problem's own text, which it may give in one language only, or not at all.
 * @param {string | undefined} english
 * @param {string | undefined} korean
 * @param {Translate} tr
 */
export function eitherText(english, korean, tr) {
  return tr(english || '', korean || '') || english || korean || '';
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} [text]
 */
export function html(tag, className, text = '') {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return element;
}

/**
 * @param {string} tag
 * @param {string} classes each gets the prefix "pic-", which keeps the page's own rules off it
 * @param {Record<string, string | number>} [attributes]
 * @param {SVGElement[]} [children]
 */
export function shape(tag, classes, attributes = {}, children = []) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const name of classes.split(' ')) if (name) element.classList.add(`pic-${name}`);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(typeof value === 'number' ? +value.toFixed(2) : value));
  }
  for (const child of children) element.append(child);
  return element;
}

/**
 * Text that is centred on a point, unless a class says otherwise.
 * @param {string} classes
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
export function label(classes, x, y, text) {
  const element = shape('text', classes, { x, y });
  element.textContent = text;
  return element;
}

/**
 * @param {string} classes
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 */
export function line(classes, x1, y1, x2, y2) {
  return shape('line', classes, { x1, y1, x2, y2 });
}

/**
 * An estimate in px, since nothing can be measured before it is on the page.
 * @param {string} text
 */
export function textWidth(text) {
  let letters = 0;
  for (const letter of text) letters += letter >= '\u1100' ? 1.7 : 1;
  return letters * LETTER_WIDTH;
}

/**
 * @param {string} text
 * @param {number} [most] letters
 */
export function shortened(text, most = 20) {
  const letters = Array.from(text.slice(0, 2 * most + 2));
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

/**
 * @param {{x?: number, y?: number, width: number, height: number}} box the part that is shown
 * @param {SVGElement[]} shapes
 */
export function drawing({ x = 0, y = 0, width, height }, shapes) {
  const viewBox = [x, y, width, height].map((number) => +number.toFixed(2)).join(' ');
  const classes = width > MAX_SHRUNK_WIDTH ? 'drawing wide' : 'drawing';
  return shape('svg', classes, { viewBox, width, height }, shapes);
}

/** @param {LegendEntry[]} entries */
function legendOf(entries) {
  const legend = html('ul', 'pic-legend');
  for (const { sample, text } of entries) {
    const item = html('li', 'pic-legend-entry', text);
    item.prepend(shape('svg', '', { width: 24, height: 16, 'aria-hidden': 'true' }, sample));
    legend.append(item);
  }
  return legend;
}

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {string} parts.summary
 * @param {SVGElement[]} parts.drawings
 * @param {LegendEntry[]} [parts.legend]
 * @param {string[]} [parts.notes] sentences; empty ones are left out
 */
export function figure({ title, summary, drawings, legend = [], notes = [] }) {
  const description = `${title}: ${summary}`;
  const canvas = html('div', 'pic-canvas');
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', description);
  canvas.append(...drawings);
  const isTall = drawings.some((one) => Number(one.getAttribute('height')) > MAX_HEIGHT);
  canvas.classList.toggle('pic-tall', isTall);
  // The arrow keys can scroll only what has the focus.
  if (isTall || canvas.querySelector('.pic-wide')) canvas.tabIndex = 0;

  const caption = html('figcaption', 'pic-caption');
  caption.append(html('strong', 'pic-title', title), `: ${summary}`);
  if (legend.length > 0) caption.append(legendOf(legend));
  if (notes.some(Boolean)) caption.append(html('p', 'pic-notes', notes.filter(Boolean).join(' ')));
  const whole = html('figure', 'picture');
  whole.append(canvas, caption);
  return whole;
}

/**
 * @param {string} name of the parameter
 * @param {Translate} tr
 */
export function tooLarge(name, tr) {
  const reason = tr('too large to draw.', '너무 커서 그리지 않습니다.');
  return html('p', 'pic-omitted', `${name}: ${reason}`);
}

/**
 * @param {string} name of the parameter
 * @param {Translate} tr
 */
export function nothingToDraw(name, tr) {
  return html('p', 'pic-omitted', `${name}: ${tr('nothing to draw.', '그릴 내용이 없습니다.')}`);
}

/**
 * The note on elements that do not fit the view, or "" when there are none.
 * @param {number} count
 * @param {Translate} tr
 */
export function skippedNote(count, tr) {
  if (count === 0) return '';
  return tr(`${counted(count, 'element')} could not be drawn.`,
    `원소 ${count}개는 그릴 수 없어 뺐습니다.`);
}
