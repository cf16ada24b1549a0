// The view `intervals`: a bar for each row, in the input's order, over one axis.
import {
  WIDTH, drawing, figure, label, line, nothingToDraw, shape, shortened, skippedNote, textWidth,
  tooLarge,
} from './figure.js';
import { columnsOf, counted, integerOf, textOf } from './values.js';

/** @typedef {import('./values.js').View} View */
/** @typedef {{index: number, start: number, end: number, name: string}} Interval */

const MAX_INTERVALS = 50;
const ROW_HEIGHT = 32;
const [LEFT, RIGHT, TOP] = [30, WIDTH - 8, 20];
const CLOCK = /^(\d\d?):([0-5]\d)$/;

/**
 * An integer, or the minutes of a time such as "09:30". NaN for anything else.
 * @param {unknown} value
 */
function positionOf(value) {
  const time = CLOCK.exec(textOf(value));
  return time ? Number(time[1]) * 60 + Number(time[2]) : integerOf(value);
}

/** @param {number} minutes */
function clockText(minutes) {
  return [Math.floor(minutes / 60), minutes % 60].map((n) => `${n}`.padStart(2, '0')).join(':');
}

/**
 * @param {View} view
 * @param {unknown[]} columns
 * @param {number} index
 * @returns {Interval}
 */
function readInterval(view, columns, index) {
  const start = positionOf(columns[view.start || 0]);
  const end = view.length === undefined
    ? positionOf(columns[view.end === undefined ? 1 : view.end])
    : start + positionOf(columns[view.length]);
  const name = view.name === undefined ? '' : shortened(textOf(columns[view.name]));
  return { index, start, end, name };
}

/**
 * Where positions lie on the axis. If two would be too close to tell apart, all are spaced evenly
 * instead, which keeps what overlaps and what only touches.
 * @param {number[]} positions distinct and ascending
 */
function axisFor(positions) {
  const span = positions[positions.length - 1] - positions[0] || 1;
  const toScale = (/** @type {number} */ at) => ((at - positions[0]) / span) * (RIGHT - LEFT);
  const isToScale = positions.every((at, index) =>
    index === 0 || toScale(at) - toScale(positions[index - 1]) >= 3);
  const even = (/** @type {number} */ at) =>
    (positions.indexOf(at) / (positions.length - 1)) * (RIGHT - LEFT);
  return { isToScale, x: (/** @type {number} */ at) => LEFT + (isToScale ? toScale : even)(at) };
}

/**
 * The x nearest to `x` at which centred text stays inside the picture.
 * @param {number} x
 * @param {string} text
 */
function keptInside(x, text) {
  const half = textWidth(text) / 2;
  return Math.min(WIDTH - half, Math.max(x, LEFT - 8 + half));
}

/**
 * A line at every position, with its value above it where there is room.
 * @param {number[]} positions
 * @param {(at: number) => number} x
 * @param {(at: number) => string} write
 * @param {number} bottom
 */
function drawAxis(positions, x, write, bottom) {
  const shapes = [];
  let freeFrom = 0;
  for (const at of positions) {
    shapes.push(line('rule', x(at), TOP - 4, x(at), bottom));
    const half = textWidth(write(at)) / 2;
    if (x(at) - half < freeFrom || x(at) + half > WIDTH + 12) continue;
    shapes.push(label('index', x(at), 8, write(at)));
    freeFrom = x(at) + half + 2;
  }
  return shapes;
}

/**
 * @param {number} cx
 * @param {number} cy
 * @param {boolean} isIncluded
 */
function endpoint(cx, cy, isIncluded) {
  return shape('circle', isIncluded ? 'dot' : 'dot hollow', { cx, cy, r: 3.5 });
}

/**
 * @param {View} view
 * @param {Interval} interval
 * @param {number} y
 * @param {(at: number) => number} x
 * @param {(at: number) => string} write
 */
function drawBar({ ends, tail, length }, { index, start, end, name }, y, x, write) {
  const [open, close] = [ends === 'open' ? '(' : '[', ends === 'closed' ? ']' : ')'];
  const between = ends
    ? `${open}${write(start)}, ${write(end)}${close}`
    : `${write(start)} → ${write(end)}`;
  const span = length === undefined ? between : `${write(start)} + ${end - start}`;
  const text = `${span} ${name}`.trim();
  const dots = [endpoint(x(start), y, ends !== 'open'), endpoint(x(end), y, ends === 'closed')];
  return [
    label('index end', LEFT - 12, y, `${index}`),
    ...(tail ? [line('tail', x(end), y, x(end + tail), y)] : []),
    line(end < start ? 'bar reversed' : 'bar', x(start), y, x(end), y),
    ...(ends || start === end ? dots : []),
    label('halo', keptInside((x(start) + x(end)) / 2, text), y - 13, text),
  ];
}

/**
 * @param {View} view
 * @param {boolean} isClock
 * @param {boolean} hasReversed
 * @param {import('./figure.js').Translate} tr
 */
function legendOf({ ends, tail }, isClock, hasReversed, tr) {
  const entries = [
    {
      when: ends && ends !== 'open',
      sample: [endpoint(12, 8, true)],
      text: tr('included', '포함'),
    },
    {
      when: ends && ends !== 'closed',
      sample: [endpoint(12, 8, false)],
      text: tr('not included', '포함하지 않음'),
    },
    {
      when: tail,
      sample: [line('tail', 2, 8, 22, 8)],
      text: tr(`the ${tail}${isClock ? ' min' : ''} after the end`,
        `끝난 뒤 ${tail}${isClock ? '분' : ''}`),
    },
    {
      when: hasReversed,
      sample: [line('swatch reversed', 2, 8, 22, 8)],
      text: tr('ends before it starts', '끝이 시작보다 앞섬'),
    },
  ];
  return entries.filter((entry) => entry.when);
}

/** @type {import('./picture.js').Drawer} */
export function drawIntervals(view, rows, _input, tr) {
  if (rows.length > MAX_INTERVALS) return tooLarge(view.of, tr);
  const table = rows.map((row) => columnsOf(row, view.separator || ' '));
  const intervals = table.map((columns, index) => readInterval(view, columns, index))
    .filter(({ start, end }) => Number.isSafeInteger(start) && Number.isSafeInteger(end));
  if (intervals.length === 0) return nothingToDraw(view.of, tr);
  const isClock = CLOCK.test(textOf(table[intervals[0].index][view.start || 0]));
  const write = isClock ? clockText : String;
  const all = intervals.flatMap(({ start, end }) => [start, end, end + (view.tail || 0)]);
  const positions = Array.from(new Set(all)).sort((a, b) => a - b);
  const { x, isToScale } = axisFor(positions);
  const height = TOP + intervals.length * ROW_HEIGHT + 4;
  const bars = intervals.flatMap((interval, row) =>
    drawBar(view, interval, TOP + (row + 1) * ROW_HEIGHT - 8, x, write));
  const scaleNote = tr('Not to scale: only the order of the ends is kept.',
    '끝점의 순서만 맞고, 길이는 실제 비율과 다릅니다.');
  return figure({
    title: view.of,
    summary: tr(counted(intervals.length, 'interval'), `구간 ${intervals.length}개`),
    drawings: [drawing({ width: WIDTH + 12, height },
      [...drawAxis(positions, x, write, height), ...bars])],
    legend: legendOf(view, isClock, intervals.some(({ start, end }) => end < start), tr),
    notes: [isToScale ? '' : scaleNote, skippedNote(rows.length - intervals.length, tr)],
  });
}
