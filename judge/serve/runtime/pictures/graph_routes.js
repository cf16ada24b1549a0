// Finds a course for each edge between placed nodes, and a free spot for its text.
import { shortened, textWidth } from './figure.js';
import { range } from './values.js';

/** @typedef {import('./graph.js').GraphNode} GraphNode */
/** @typedef {import('./graph.js').Edge} Edge */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box Around its x and y. */

/**
 * @typedef {object} Route
 * @property {Edge} edge
 * @property {number} bend how far its middle lies from the straight line; for a loop, its size
 * @property {Point[]} points from the rim of one node to the rim of the other
 * @property {(Box & {text: string}) | null} caption
 */

const BEND_STEP = 9;
const PARALLEL_GAP = 24;

/**
 * @param {Point} point
 * @param {Box} box
 * @param {number} margin
 */
function isWithin(point, box, margin) {
  return Math.abs(point.x - box.x) < box.width / 2 + margin &&
    Math.abs(point.y - box.y) < box.height / 2 + margin;
}

/**
 * A node is a box with fully rounded ends.
 * @param {Point} point
 * @param {GraphNode} node
 */
function isInNode(point, node) {
  const radius = Math.min(node.width, node.height) / 2;
  const x = Math.max(0, Math.abs(point.x - node.x) - (node.width / 2 - radius));
  const y = Math.max(0, Math.abs(point.y - node.y) - (node.height / 2 - radius));
  return Math.hypot(x, y) < radius;
}

/**
 * Points about 2 px apart on a parabola from one node to another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} bend
 */
function arc(from, to, bend) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const steps = Math.ceil(length / 2 + Math.abs(bend));
  return range(steps + 1).map((step) => {
    const t = step / steps;
    const aside = (4 * t * (1 - t) * bend) / length;
    return { x: from.x + t * dx - aside * dy, y: from.y + t * dy + aside * dx };
  });
}

/**
 * Points on a circle at a node's upper right, starting and ending inside the node.
 * @param {GraphNode} node
 * @param {number} radius
 */
function loop(node, radius) {
  const x = node.x + (node.width - node.height) / 2 + 3 + radius * Math.SQRT1_2;
  const y = node.y - 3 - radius * Math.SQRT1_2;
  return range(61).map((step) => {
    const angle = Math.PI * (0.75 + step / 30);
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

/**
 * The least bend that passes no other node and keeps clear of the edges between the same two.
 * @param {Edge} edge
 * @param {GraphNode[]} nodes
 * @param {number[]} taken the bends of those edges, as seen in this one's direction
 * @param {boolean} isAlone no other edge joins the two, nor will
 */
function chooseBend({ from, to }, nodes, taken, isAlone) {
  const others = nodes.filter((node) => node !== from && node !== to);
  const bends = range(24 + 8 * taken.length)
    .map((index) => Math.ceil(index / 2) * (index % 2 ? BEND_STEP : -BEND_STEP))
    .map((bend) => (isAlone ? bend : bend + PARALLEL_GAP / 2))
    .filter((bend) => taken.every((other) => Math.abs(other - bend) >= PARALLEL_GAP));
  let [best, fewest] = [0, Infinity];
  for (const bend of bends) {
    const points = arc(from, to, bend).filter((_, index) => index % 3 === 0);
    const hits = others.filter((node) => points.some((point) => isWithin(point, node, 3))).length;
    if (hits < fewest) [best, fewest] = [bend, hits];
    if (hits === 0) break;
  }
  return best;
}

/**
 * Puts an edge's text on it, near the middle, where it covers the least of anything else.
 * @param {Route} route
 * @param {Route[]} routes
 * @param {GraphNode[]} nodes
 */
function placeCaption(route, routes, nodes) {
  const { weight, count } = route.edge;
  const text = `${shortened(weight)} ${count > 1 ? `×${count}` : ''}`.trim();
  if (!text) return;
  const others = routes.filter((other) => other !== route);
  const boxes = [...nodes, ...others.flatMap((other) => other.caption || [])];
  let least = Infinity;
  for (const share of [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82]) {
    const { x, y } = route.points[Math.floor(share * route.points.length)];
    const box = { x, y, width: textWidth(text) + 4, height: 14, text };
    const covered = boxes.filter((other) => Math.abs(other.x - x) * 2 < other.width + box.width &&
      Math.abs(other.y - y) * 2 < other.height + box.height).length;
    const crossed = others.filter(({ points }) => points.some((p) => isWithin(p, box, 1))).length;
    if (covered * 10 + crossed < least) [route.caption, least] = [box, covered * 10 + crossed];
  }
}

/**
 * @param {import('./graph.js').Graph} graph whose nodes are placed
 * @returns {Route[]}
 */
export function routeEdges({ nodes, edges }) {
  /** @type {Route[]} */
  const routes = [];
  for (const edge of edges) {
    const { from, to } = edge;
    const isParallel = (/** @type {Edge} */ other) =>
      (other.from === from && other.to === to) || (other.from === to && other.to === from);
    const taken = routes.filter((route) => isParallel(route.edge))
      .map((route) => (route.edge.from === from ? route.bend : -route.bend));
    const bend = from === to
      ? 14 + 9 * taken.length
      : chooseBend(edge, nodes, taken, edges.filter(isParallel).length === 1);
    const points = (from === to ? loop(from, bend) : arc(from, to, bend))
      .filter((point) => !isInNode(point, from) && !isInNode(point, to));
    routes.push({ edge, bend, points, caption: null });
  }
  for (const route of routes) placeCaption(route, routes, nodes);
  return routes;
}
