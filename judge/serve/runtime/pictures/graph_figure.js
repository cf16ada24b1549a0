// Turns a graph into a figure: nodes, edges, arrows, and a legend of what occurs.
import {
  drawing, figure, label, line, nothingToDraw, shape, shortened, textWidth,
} from './figure.js';
import { layOut } from './graph_layout.js';
import { routeEdges } from './graph_routes.js';
import { counted, grouped } from './values.js';

/** @typedef {import('./figure.js').Translate} Translate */
/** @typedef {import('./graph.js').Graph} Graph */
/** @typedef {import('./graph.js').GraphNode} GraphNode */
/** @typedef {import('./graph_routes.js').Route} Route */
/** @typedef {import('./graph_routes.js').Point} Point */
/** @typedef {import('./graph_routes.js').Box} Box */

/** @param {GraphNode} node */
function textsOf(node) {
  return { name: shortened(node.name), tag: shortened(node.tags.join(', ')) };
}

/** @param {GraphNode} node */
function measure(node) {
  const { name, tag } = textsOf(node);
  node.height = tag ? 38 : 26;
  node.width = Math.max(node.height, textWidth(name) + 11, textWidth(tag) + 14);
}

/**
 * @param {GraphNode} node
 * @param {boolean} isStart
 */
function drawNode(node, isStart) {
  const { x, y, width, height } = node;
  const { name, tag } = textsOf(node);
  const classes = `node${isStart ? ' start' : ''}${node.isGoal ? ' goal' : ''}`;
  const box = { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
  return shape('g', node.isAbsent ? `${classes} absent` : classes, {}, [
    shape('rect', '', box),
    label('name', x, tag ? y + 6 : y, name),
    ...(tag ? [label('tag', x, y - 8, tag)] : []),
  ]);
}

/** @param {Point[]} points */
function pointList(points) {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
}

/** @param {Point[]} points of an edge */
function arrowhead(points) {
  const tip = points[points.length - 1];
  const before = points[Math.max(0, points.length - 5)];
  const angle = Math.atan2(before.y - tip.y, before.x - tip.x);
  const corners = [angle - 0.4, angle + 0.4].map((side) =>
    ({ x: tip.x + 9 * Math.cos(side), y: tip.y + 9 * Math.sin(side) }));
  return shape('polygon', 'arrow', { points: pointList([tip, ...corners]) });
}

/** @param {Route} route */
function drawEdge({ edge, bend, points }) {
  // A straight edge runs between the centres, under its nodes, so that it leaves no gap at them.
  const course = [edge.from, ...(bend === 0 ? [] : points), edge.to];
  return shape('polyline', 'edge', { points: pointList(course) });
}

/** @param {Box & {text: string}} caption */
function drawCaption({ x, y, width, height, text }) {
  return shape('g', 'weight', {}, [
    shape('rect', '', { x: x - width / 2, y: y - height / 2, width, height, rx: 3 }),
    label('', x, y, text),
  ]);
}

/**
 * The box, by its corner, around all of these.
 * @param {(Point & {width?: number, height?: number})[]} boxes each around its x and y
 */
function boundsOf(boxes) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of boxes) {
    [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
    [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
  }
  return { x: left - 4, y: top - 4, width: right - left + 8, height: bottom - top + 8 };
}

/**
 * @param {Graph} graph
 * @param {string} absence
 * @param {Translate} tr
 */
function legendOf({ nodes, edges, start }, absence, tr) {
  const node = (/** @type {string} */ classes) => shape('g', `swatch ${classes}`, {}, [
    shape('rect', '', { x: 2, y: 2, width: 20, height: 12, rx: 6 })]);
  const entries = [
    { when: start, sample: [node('start')], text: tr('start', '출발') },
    {
      when: nodes.some((one) => one.isGoal && !one.isAbsent),
      sample: [node('goal')],
      text: tr('goal', '도착'),
    },
    { when: nodes.some((one) => one.isAbsent), sample: [node('absent')], text: absence },
    {
      when: edges.some((edge) => edge.count > 1),
      sample: [label('', 12, 8, '×n')],
      text: tr('listed n times', 'n번 나오는 간선'),
    },
  ];
  return entries.filter((entry) => entry.when);
}

/**
 * @param {Graph} graph
 * @param {{title: string, absence: string, notes: string[]}} texts `absence` explains absent nodes
 * @param {Translate} tr
 */
export function graphFigure(graph, { title, absence, notes }, tr) {
  const { nodes, edges } = graph;
  if (nodes.length === 0) return nothingToDraw(title, tr);
  nodes.forEach(measure);
  const { marks, divider } = layOut(graph);
  const routes = routeEdges(graph);
  const captions = routes.flatMap((route) => route.caption || []);
  const apart = tr('not connected to the start', '출발점과 이어지지 않음');
  const bounds = boundsOf([
    ...nodes, ...captions, ...routes.flatMap((route) => route.points),
    ...marks.map(({ x, y }) => ({ x, y, width: 16, height: 14 })),
    ...(divider ? [{ x: 0, y: divider }, { x: textWidth(apart), y: divider }] : []),
  ]);
  const shapes = [
    ...marks.map(({ x, y, distance }) => label('distance quiet', x, y, `${distance}`)),
    ...routes.map(drawEdge),
    ...nodes.map((node) => drawNode(node, node === graph.start)),
    ...(graph.directed ? routes.map((route) => arrowhead(route.points)) : []),
    ...captions.map(drawCaption),
  ];
  if (divider) {
    shapes.push(line('rule dashed', bounds.x, divider, bounds.x + bounds.width, divider),
      label('quiet begin', bounds.x + 4, divider + 12, apart));
  }
  const distanceNote = tr('Each layer is numbered with its distance from the start.',
    '층마다 적힌 수는 출발점에서의 거리입니다.');
  const edgeCount = edges.reduce((sum, edge) => sum + edge.count, 0);
  return figure({
    title,
    summary: tr(`${counted(nodes.length, 'node')}, ${counted(edgeCount, 'edge')}`,
      `노드 ${nodes.length}개, 간선 ${grouped(edgeCount)}개`),
    drawings: [drawing(bounds, shapes)],
    legend: legendOf(graph, absence, tr),
    notes: [...notes, marks.length > 0 ? distanceNote : ''],
  });
}
