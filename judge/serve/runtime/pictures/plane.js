// The views `rectangles` and `walk`, which lie on squared paper with y pointing up.
import {
  WIDTH, drawing, figure, label, line, nothingToDraw, shape, skippedNote, tooLarge,
} from './figure.js';
import { columnsOf, counted, grouped, integerOf, range, textOf } from './values.js';

/** @typedef {number[]} Point [x, y] */

const MAX_SPAN = 100;
const MAX_RECTANGLES = 50;
const MAX_STEPS = 2000;
const MARGIN = 30;

/**
 * Squared paper that holds these points, or null when they lie too far apart.
 * @param {Point[]} points
 */
function paperFor(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, bottom] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  const [columns, rows] = [Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - bottom];
  if (Math.max(columns, rows) > MAX_SPAN + 2) return null;
  const unit = Math.min(28, (WIDTH - MARGIN - 10) / Math.max(columns, rows));
  const x = (/** @type {number} */ at) => MARGIN + (at - left) * unit;
  const y = (/** @type {number} */ at) => 8 + (bottom + rows - at) * unit;
  const step = [1, 2, 5, 10].find((units) => units * unit >= 20) || 10;
  const shapes = [];
  for (const at of range(columns + 1).map((index) => left + index)) {
    shapes.push(line('rule', x(at), y(bottom), x(at), y(bottom + rows)));
    if (at % step === 0) shapes.push(label('index', x(at), y(bottom) + 10, `${at}`));
  }
  for (const at of range(rows + 1).map((index) => bottom + index)) {
    shapes.push(line('rule', x(left), y(at), x(left + columns), y(at)));
    if (at % step === 0) shapes.push(label('index end', MARGIN - 5, y(at), `${at}`));
  }
  return { x, y, shapes, size: { width: x(left + columns) + 10, height: y(bottom) + 18 } };
}

/**
 * Markers take turns in shape as well as in colour.
 * @param {number} index
 * @param {number} x
 * @param {number} y
 */
function marker(index, x, y) {
  if (index % 2 === 0) return shape('circle', 'marker', { cx: x, cy: y, r: 7 });
  return shape('path', 'marker second', { d: `M${x},${y - 6}l6,6l-6,6l-6,-6z` });
}

/** @type {import('./picture.js').Drawer} */
export function drawRectangles(view, rows, input, tr) {
  if (rows.length > MAX_RECTANGLES) return tooLarge(view.of, tr);
  const rectangles = rows.map((row) => columnsOf(row, ' ').slice(0, 4).map(integerOf))
    .filter((sides) => sides.length === 4 && !sides.some(Number.isNaN));
  if (rectangles.length === 0) return nothingToDraw(view.of, tr);
  const points = (view.points || [])
    .map((names) => ({ names, at: names.map((name) => integerOf(input[name])) }))
    .filter(({ at }) => !at.some(Number.isNaN));
  const corners = rectangles.flatMap((sides) => [sides.slice(0, 2), sides.slice(2)]);
  const paper = paperFor([...corners, ...points.map(({ at }) => at)]);
  if (!paper) return tooLarge(view.of, tr);
  const { x, y, shapes, size } = paper;
  for (const [left, bottom, right, top] of rectangles) {
    const d = `M${x(left)},${y(bottom)}H${x(right)}V${y(top)}H${x(left)}z`;
    shapes.push(shape('path', 'area', { d }));
  }
  points.forEach(({ at }, index) => shapes.push(marker(index, x(at[0]), y(at[1]))));
  return figure({
    title: view.of,
    summary: tr(counted(rectangles.length, 'rectangle'), `직사각형 ${rectangles.length}개`),
    drawings: [drawing(size, shapes)],
    legend: points.map(({ names, at }, index) =>
      ({ sample: [marker(index, 12, 8)], text: `(${names.join(', ')}) = (${at.join(', ')})` })),
    notes: [skippedNote(rows.length - rectangles.length, tr)],
  });
}

/**
 * The points that a walk from (0, 0) visits, and how many of its moves are unknown or leave bounds.
 * @param {import('./values.js').View} view
 * @param {unknown[]} moves
 */
function followMoves({ steps = {}, within = Infinity }, moves) {
  const byMove = new Map(Object.entries(steps));
  const visited = [[0, 0]];
  let [unknown, blocked] = [0, 0];
  for (const move of moves) {
    const step = byMove.get(textOf(move));
    const next = step && visited[visited.length - 1].map((at, axis) => at + step[axis]);
    if (!next) unknown++;
    else if (next.some((at) => Math.abs(at) > within)) blocked++;
    else visited.push(next);
  }
  return { visited, unknown, blocked };
}

/** @type {import('./picture.js').Drawer} */
export function drawWalk(view, moves, _input, tr) {
  if (moves.length > MAX_STEPS) return tooLarge(view.of, tr);
  const { visited, unknown, blocked } = followMoves(view, moves);
  const { within } = view;
  const paper = paperFor(within ? [[-within, -within], [within, within]] : visited);
  if (!paper) return tooLarge(view.of, tr);
  const { x, y, shapes, size } = paper;
  if (within) {
    const d = `M${x(-within)},${y(-within)}H${x(within)}V${y(within)}H${x(-within)}z`;
    shapes.push(shape('path', 'limit', { d }));
  }
  const last = visited[visited.length - 1];
  const points = visited.map((at) => `${x(at[0]).toFixed(1)},${y(at[1]).toFixed(1)}`).join(' ');
  shapes.push(shape('polyline', 'trail', { points }),
    marker(0, x(0), y(0)), marker(1, x(last[0]), y(last[1])));
  const blockedNote = tr(`Skipped at the dashed edge: ${counted(blocked, 'move')}.`,
    `점선 밖으로 나가는 이동 ${blocked}번은 건너뛰었습니다.`);
  return figure({
    title: view.of,
    summary: tr(counted(moves.length, 'move'), `이동 ${grouped(moves.length)}번`),
    drawings: [drawing(size, shapes)],
    legend: [
      { sample: [marker(0, 12, 8)], text: tr('start (0, 0)', '출발 (0, 0)') },
      { sample: [marker(1, 12, 8)], text: `${tr('end', '도착')} (${last.join(', ')})` },
    ],
    notes: [blocked > 0 ? blockedNote : '', skippedNote(unknown, tr)],
  });
}
