// Draws a picture at the width of a phone, and describes the result for check_pictures.py.
import { drawGrowth } from '../../../serve/runtime/pictures/growth.js';
import { drawInput } from '../../../serve/runtime/pictures/picture.js';

const main = document.getElementsByTagName('main')[0];
main.style.width = '343px';

/** @type {string[]} */
const errors = [];
console.error = (error) => errors.push(error.stack);

/**
 * Stands in for a page's parser, which gives a bigint for what these tests write as "123n".
 * @param {string} _key
 * @param {unknown} value
 */
function withBigints(_key, value) {
  const isBigint = typeof value === 'string' && /^\d+n$/.test(value);
  return isBigint ? window.BigInt(value.slice(0, -1)) : value;
}

/** @param {Element} element */
function describeShape(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const kinds = Array.from(element.classList, (name) => name.replace('pic-', ''));
  const text = (element.querySelector('.pic-name') || element).textContent;
  const points = element.getAttribute('points');
  return { kinds, text, points, left, top, right, bottom };
}

/** Shapes that reach beyond their drawing, where they are cut off. */
function clippedShapes() {
  return Array.from(main.querySelectorAll('.pic-drawing')).flatMap((drawing) => {
    const frame = drawing.getBoundingClientRect();
    return Array.from(drawing.children).filter((child) => {
      const box = child.getBoundingClientRect();
      return box.width > 0 && (box.left < frame.left - 1 || box.right > frame.right + 1 ||
        box.top < frame.top - 1 || box.bottom > frame.bottom + 1);
    }).map((child) => `${child.tagName} ${child.textContent}`);
  });
}

/** @param {string} request JSON: `locale`, and either `growth` or `view` and `input` */
function inspect(request) {
  const { view, input, growth, locale } = JSON.parse(request, withBigints);
  const draw = () => (growth ? drawGrowth(growth, locale) : drawInput(view, input, locale));
  const [picture, again] = [draw(), draw()];
  main.replaceChildren(picture || '');
  const all = (/** @type {string} */ selector) => Array.from(main.querySelectorAll(selector));
  return JSON.stringify({
    errors: errors.splice(0),
    drawn: picture !== null,
    repeatable: !picture || picture.isEqualNode(again),
    fits: main.scrollWidth <= main.clientWidth,
    scrolls: all('.pic-canvas').some((canvas) => canvas.scrollWidth > canvas.clientWidth),
    clipped: clippedShapes(),
    malformed: all('svg *').some((element) =>
      Array.from(element.attributes).some(({ value }) => /NaN|Infinity|undefined/.test(value))),
    foreign: all('[style], img, script, b').length,
    labels: all('[role=img]').map((image) => image.getAttribute('aria-label')),
    caption: all('figcaption, .pic-omitted').map((part) => part.textContent).join('\n'),
    shapes: all('.pic-drawing *').map(describeShape),
  });
}

Object.assign(window, { inspect });
