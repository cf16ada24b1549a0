// Plots time against n, on logarithmic axes, from the `growth` of `judge stress --format json`.
import { WIDTH, drawing, figure, label, line, shape, translator } from './figure.js';
import { grouped, isList, range, textOf } from './values.js';

/** @typedef {import('./figure.js').Translate} Translate */
/** @typedef {{n: number, ms: number}} Timing */
/** @typedef {(value: number) => number} Scale */

/**
 * @typedef {object} Growth
 * @property {string} quantity what n is
 * @property {string} shape
 * @property {string} kind the class
 * @property {number} exponent NaN when there is none; so too the next two
 * @property {number} bound
 * @property {number} limitAt
 * @property {Timing[]} points
 * @property {Timing | null} estimate
 * @property {Timing | null} stopped
 */

const [LEFT, RIGHT, TOP, BOTTOM] = [58, WIDTH + 50, 22, 222];
/** Times come in whole microseconds, and a logarithmic axis has no place for 0. */
const LEAST_MS = 0.001;
/** The judge gives no greater estimate, however slow the solution. */
const MAX_ESTIMATE_MS = 1e15;
const DAY_MS = 86400e3;
const YEAR_MS = 365 * DAY_MS;

/** The same words as in the text report. */
const CLASSES = new Map([
  ['too_quick', ['too quick to tell', '너무 빨라 알 수 없음']],
  ['constant', ['about constant', '거의 일정']],
  ['sqrt', ['about √n', '약 √n']],
  ['linear', ['about n or n log n', '약 n 또는 n log n']],
  ['quadratic', ['about n²', '약 n²']],
  ['cubic', ['about n³', '약 n³']],
  ['exponential', ['exponential or worse', '지수적이거나 그 이상']],
]);
const UNCLEAR = ['the times fit no simple curve', '뚜렷한 경향 없음'];

/** A unit serves the times below its `limit`. */
const UNITS = [
  { ms: 1, limit: 995, english: ' ms', korean: 'ms' },
  { ms: 1e3, limit: 60e3, english: ' s', korean: '초' },
  { ms: 60e3, limit: 3600e3, english: ' min', korean: '분' },
  { ms: 3600e3, limit: 2 * DAY_MS, english: ' h', korean: '시간' },
  { ms: DAY_MS, limit: YEAR_MS, english: ' days', korean: '일' },
  { ms: YEAR_MS, limit: Infinity, english: ' y', korean: '년' },
];
const TIME_TICKS = [0.001, 0.01, 0.1, 1, 10, 100, 1e3, 1e4, 60e3, 600e3, 3600e3, 36000e3,
  10 * DAY_MS, 100 * DAY_MS, YEAR_MS];

/**
 * @param {number} ms
 * @param {Translate} tr
 */
function duration(ms, tr) {
  const unit = UNITS.find(({ limit }) => ms < limit) || UNITS[0];
  return `${Number((ms / unit.ms).toPrecision(2))}${tr(unit.english, unit.korean)}`;
}

/**
 * @param {any} raw
 * @returns {Timing | null}
 */
function readTiming(raw) {
  const [n, ms] = raw ? [raw.n, raw.ms].map((value) => Number(textOf(value))) : [];
  return n >= 1 && ms >= 0 && Number.isFinite(n + ms) ? { n, ms: Math.max(ms, LEAST_MS) } : null;
}

/**
 * @param {Record<string, unknown>} raw
 * @returns {Growth}
 */
function readGrowth(raw) {
  const [exponent, bound, limitAt] = [raw.exponent, raw.bound, raw.limit_at]
    .map((value) => Number(textOf(value)))
    .map((number) => (number > 0 && Number.isFinite(number) ? number : NaN));
  return {
    quantity: textOf(raw.n), shape: textOf(raw.shape), kind: textOf(raw.class),
    exponent, bound, limitAt,
    points: (isList(raw.points) ? raw.points : []).flatMap((point) => readTiming(point) || []),
    estimate: readTiming(raw.estimate),
    stopped: readTiming(raw.stopped),
  };
}

/**
 * @param {number} least
 * @param {number} most
 * @param {number} from the px of `least`
 * @param {number} to the px of `most`
 * @returns {Scale}
 */
function logScale(least, most, from, to) {
  return (value) => from + (Math.log(value / least) / Math.log(most / least)) * (to - from);
}

/**
 * Those of the ascending values that lie at least `gap` px after the one kept before.
 * @param {number[]} values
 * @param {Scale} scale
 * @param {number} gap
 */
function spaced(values, scale, gap) {
  /** @type {number[]} */
  const kept = [];
  for (const value of values) {
    const isClear = kept.every((other) => Math.abs(scale(value) - scale(other)) >= gap);
    if (isClear) kept.push(value);
  }
  return kept;
}

/** @param {number} power of ten */
function powerText(power) {
  if (power <= 3) return grouped(10 ** power);
  return `10${Array.from(`${power}`, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`;
}

/**
 * Axes that hold every timing and the bound. They end at a year, which an estimate may pass.
 * @param {Timing[]} timings
 * @param {number} bound
 * @param {Translate} tr
 */
function drawAxes(timings, bound, tr) {
  const sizes = timings.map(({ n }) => n).concat(bound || []);
  const times = timings.map(({ ms }) => Math.min(ms, YEAR_MS));
  const firstPower = Math.floor(Math.log10(Math.min(...sizes)));
  const mostN = Math.max(...sizes, 10 ** (firstPower + 1));
  const leastMs = 10 ** Math.floor(Math.log10(Math.min(...times)));
  const mostMs = Math.max(...times, leastMs * 10) * 2;
  const x = logScale(10 ** firstPower, mostN, LEFT + 8, RIGHT - 12);
  const y = logScale(leastMs, mostMs, BOTTOM - 8, TOP + 10);

  const shapes = [];
  const powers = range(Math.floor(Math.log10(mostN)) - firstPower + 1)
    .map((index) => 10 ** (firstPower + index));
  for (const n of spaced(powers, x, 42)) {
    shapes.push(line('rule', x(n), TOP, x(n), BOTTOM),
      label('quiet', x(n), BOTTOM + 10, powerText(Math.round(Math.log10(n)))));
  }
  for (const ms of spaced(TIME_TICKS.filter((at) => at >= leastMs && at <= mostMs), y, 13)) {
    shapes.push(line('rule', LEFT, y(ms), RIGHT, y(ms)),
      label('index end', LEFT - 4, y(ms), duration(ms, tr)));
  }
  shapes.push(label('quiet end', LEFT - 4, 8, tr('time', '시간')),
    label('quiet', (LEFT + RIGHT) / 2, BOTTOM + 26, 'n'));
  return { x, y, shapes };
}

/**
 * The course from the last measurement to the estimate, as far as a year. A power of n is straight
 * on these axes, and an exponential is not. Towards a capped estimate, the course goes on as
 * steeply as the last two measurements rise.
 * @param {Growth} growth
 * @returns {Timing[]}
 */
function estimatedCourse({ kind, points, estimate }) {
  const [before, last] = [points[points.length - 2], points[points.length - 1]];
  if (!estimate || !last || estimate.n <= last.n) return [];
  const along = kind === 'exponential' ? (/** @type {number} */ n) => n : Math.log;
  const slope = (/** @type {Timing} */ a, /** @type {Timing} */ b) =>
    Math.log(b.ms / a.ms) / (along(b.n) - along(a.n));
  const isCapped = estimate.ms >= MAX_ESTIMATE_MS && before && before.n < last.n;
  const rate = Math.max(slope(last, estimate), isCapped ? slope(before, last) : -Infinity);
  const course = range(201).map((step) => {
    const n = last.n * (estimate.n / last.n) ** (step / 200);
    return { n, ms: last.ms * Math.exp(rate * (along(n) - along(last.n))) };
  });
  const shown = course.filter(({ ms }) => ms <= YEAR_MS);
  return course.slice(0, shown.length + 1).map(({ n, ms }) => ({ n, ms: Math.min(ms, YEAR_MS) }));
}

const MARKS = {
  measured: (/** @type {number} */ cx, /** @type {number} */ cy) =>
    shape('circle', 'dot', { cx, cy, r: 3.5 }),
  estimate: (/** @type {number} */ x, /** @type {number} */ y) =>
    shape('path', 'dot hollow', { d: `M${x},${y - 6}l6,6l-6,6l-6,-6z` }),
  stopped: (/** @type {number} */ x, /** @type {number} */ y) =>
    shape('path', 'stopped', { d: `M${x},${y - 8}l6,11h-12z` }),
};

/**
 * @param {Growth} growth
 * @param {Translate} tr
 */
function plot(growth, tr) {
  const { points, estimate, stopped, bound } = growth;
  const { x, y, shapes } = drawAxes([...points, ...[estimate, stopped].flatMap((t) => t || [])],
    bound, tr);
  const through = (/** @type {Timing[]} */ timings) =>
    ({ points: timings.map(({ n, ms }) => `${x(n).toFixed(1)},${y(ms).toFixed(1)}`).join(' ') });
  if (bound) {
    shapes.push(line('limit', x(bound), TOP, x(bound), BOTTOM),
      label('end', RIGHT, 8, tr(`bound: n = ${grouped(bound)}`, `상한: n = ${grouped(bound)}`)));
  }
  shapes.push(shape('polyline', 'trail', through(points)),
    shape('polyline', 'trail dashed', through(estimatedCourse(growth))),
    shape('g', 'measured', {}, points.map(({ n, ms }) => MARKS.measured(x(n), y(ms)))));
  if (estimate && estimate.ms <= YEAR_MS) {
    shapes.push(shape('g', 'estimate', {}, [MARKS.estimate(x(estimate.n), y(estimate.ms))]));
  }
  if (stopped) shapes.push(MARKS.stopped(x(stopped.n), y(Math.min(stopped.ms, YEAR_MS))));
  return drawing({ width: RIGHT + 4, height: BOTTOM + 34 }, shapes);
}

/**
 * @param {Growth} growth
 * @param {Translate} tr
 */
function classText({ kind, exponent, points }, tr) {
  if (points.length === 0) return tr('slow even at the least n', '가장 작은 n에서도 느림');
  if (kind === 'power' && exponent) return `${tr('about', '약')} n^${exponent.toFixed(1)}`;
  const [english, korean] = CLASSES.get(kind) || UNCLEAR;
  return tr(english, korean);
}

/**
 * @param {Growth} growth
 * @param {Translate} tr
 */
function legendOf({ points, estimate, stopped }, tr) {
  const legend = [];
  if (points.length > 0) {
    legend.push({ sample: [MARKS.measured(12, 8)], text: tr('measured', '측정') });
  }
  if (estimate) {
    const time = estimate.ms >= YEAR_MS
      ? tr('over a year', '1년 이상')
      : `${tr('some', '약')} ${duration(estimate.ms, tr)}`;
    const n = grouped(estimate.n);
    legend.push({
      sample: [line('trail dashed', 0, 8, 12, 8), MARKS.estimate(17, 8)],
      text: tr(`estimate: ${time} at n = ${n}`, `추정: n = ${n}에서 ${time}`),
    });
  }
  if (stopped) {
    const [time, n] = [duration(stopped.ms, tr), grouped(stopped.n)];
    legend.push({
      sample: [MARKS.stopped(12, 10)],
      text: tr(`stopped after ${time} at n = ${n}`, `n = ${n}에서 ${time} 만에 중단`),
    });
  }
  return legend;
}

/**
 * Null when nothing was timed.
 * @param {unknown} raw the `growth` of `judge stress --format json`
 * @param {string} locale 'en' or 'ko'
 * @returns {HTMLElement | null}
 */
export function drawGrowth(raw, locale) {
  if (!raw || typeof raw !== 'object') return null;
  const growth = readGrowth(/** @type {Record<string, unknown>} */ (raw));
  if (growth.points.length === 0 && !growth.stopped) return null;
  const tr = translator(locale);
  const { quantity, limitAt } = growth;
  const name = quantity === 'n' ? tr('the parameter n', '매개변수 n') : quantity;
  const limitNote = tr(`By this estimate it exceeds the limit from about n = ${grouped(limitAt)}.`,
    `추정대로라면 n = ${grouped(limitAt)} 즈음부터 제한 시간을 넘습니다.`);
  return figure({
    title: tr('Growth', '시간 증가'),
    summary: classText(growth, tr),
    drawings: [plot(growth, tr)],
    legend: legendOf(growth, tr),
    notes: [
      limitAt ? limitNote : '',
      tr(`n is ${name}. Both axes are logarithmic.`,
        `n은 ${name}이고, 두 축 모두 로그 눈금입니다.`),
      tr(`Slowest shape: ${growth.shape}.`, `가장 느린 입력 모양: ${growth.shape}`),
    ],
  });
}
