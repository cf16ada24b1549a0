// Decides where a graph's nodes go. Nothing is random, so an input always gets the same picture.
//
// Each connected part is laid out by itself: as a tree, in layers, or on a ring. The parts are then
// set side by side, in rows.
import { WIDTH } from './figure.js';
import { layersAlong, layersFrom } from './graph.js';
import { range } from './values.js';

/** @typedef {import('./graph.js').Graph} Graph */
/** @typedef {import('./graph.js').GraphNode} GraphNode */
/** @typedef {import('./graph.js').Edge} Edge */
/** @typedef {{x: number, y: number, distance: number}} DistanceMark */
/** @typedef {{width: number, height: number, marks: DistanceMark[]}} Extent From (0, 0). */

const PART_GAP = 20;
/** Room beside the layers for their distances. */
const MARK_ROOM = 28;

/**
 * @param {GraphNode[]} nodes
 * @param {'width' | 'height'} side
 */
function largest(nodes, side) {
  return Math.max(...nodes.map((node) => node[side]));
}

/**
 * The distance between centres at which no two nodes of a layer overlap.
 * @param {GraphNode[][]} layers
 * @param {'width' | 'height'} side
 */
function pitch(layers, side) {
  return Math.max(...layers.map((layer) => {
    const [first, second = 0] = layer.map((node) => node[side]).sort((a, b) => b - a);
    return (first + second) / 2;
  }));
}

/** @param {number[]} numbers */
function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/**
 * Places in their layers for the nodes of a tree: leaves side by side, parents over their children.
 * @param {GraphNode} root
 */
function treeSlots(root) {
  /** @type {Map<GraphNode, number>} */
  const slots = new Map();
  let leaves = 0;
  /** @type {(node: GraphNode, parent: GraphNode | null) => number} */
  const place = (node, parent) => {
    const children = Array.from(node.neighbours).filter((other) => other !== parent);
    const below = children.map((child) => place(child, node));
    const slot = below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : leaves++;
    slots.set(node, slot);
    return slot;
  };
  place(root, null);
  return slots;
}

/**
 * Centred layers, in which each node moves towards its neighbours so that fewer edges cross.
 * @param {GraphNode[][]} layers
 */
function layerSlots(layers) {
  const widest = Math.max(...layers.map((layer) => layer.length));
  /** @type {Map<GraphNode, number>} */
  const slots = new Map();
  const fill = (/** @type {GraphNode[]} */ layer) =>
    layer.forEach((node, index) => slots.set(node, index + (widest - layer.length) / 2));
  const pull = (/** @type {GraphNode} */ node) =>
    mean([node, ...node.neighbours].map((other) => slots.get(other) || 0));
  layers.forEach(fill);
  for (let sweep = 0; sweep < 4; sweep++) {
    for (const layer of layers) fill(layer.sort((a, b) => pull(a) - pull(b)));
  }
  return slots;
}

/**
 * Layers go from the top down, or from left to right if they are too wide and that is narrower.
 * @param {GraphNode[][]} layers
 * @param {Map<GraphNode, number>} slots
 * @param {{gap: number, spread: number, marked: boolean}} spacing the room between layers; the
 *   most between the nodes of one; and whether each layer is marked with its distance
 * @returns {Extent}
 */
function placeLayers(layers, slots, { gap, spread, marked }) {
  const nodes = layers.flat();
  const [width, height] = [largest(nodes, 'width'), largest(nodes, 'height')];
  const lastSlot = Math.max(...slots.values());
  const lastLayer = layers.length - 1;
  const margin = marked ? MARK_ROOM : 0;
  const fitting = (WIDTH - margin - width) / Math.max(1, lastSlot);
  // An edge within a layer needs room to be seen between its nodes.
  const hasInnerEdges = layers.some((layer) =>
    layer.some((node) => layer.some((other) => node.neighbours.has(other))));
  const least = hasInnerEdges ? gap - 8 : 10;
  const across = Math.max(pitch(layers, 'width') + least, Math.min(width + spread, fitting));
  const rowStep = pitch(layers, 'height') + least;
  const widthDown = margin + width + lastSlot * across;
  const columnStep = width + gap + 24;
  const widthSideways = width + lastLayer * columnStep;
  const sideways = widthDown > WIDTH * 1.15 && widthSideways < widthDown;

  const at = (/** @type {number} */ layer, /** @type {number} */ slot) => (sideways
    ? { x: width / 2 + layer * columnStep, y: margin + height / 2 + slot * rowStep }
    : { x: margin + width / 2 + slot * across, y: height / 2 + layer * (height + gap) });
  layers.forEach((layer, index) => layer.forEach((node) => {
    Object.assign(node, at(index, slots.get(node) || 0));
  }));
  const marks = range(marked ? layers.length : 0).map((distance) =>
    Object.assign(at(distance, 0), sideways ? { y: 8 } : { x: 8 }, { distance }));
  const last = at(lastLayer, lastSlot);
  return { width: last.x + width / 2, height: last.y + height / 2, marks };
}

/**
 * @param {GraphNode[]} ring
 * @param {Edge[]} edges
 */
function crossings(ring, edges) {
  const chords = edges.map(({ from, to }) =>
    [ring.indexOf(from), ring.indexOf(to)].sort((a, b) => a - b));
  let count = 0;
  for (const [a, b] of chords) for (const [c, d] of chords) if (a < c && c < b && b < d) count++;
  return count;
}

/**
 * An order around a ring with few crossings: each node but the first tries every other place.
 * @param {GraphNode[]} nodes
 * @param {Edge[]} edges
 */
function ringOrder(nodes, edges) {
  let best = nodes;
  let fewest = crossings(best, edges);
  for (const node of [...nodes.slice(1), ...nodes.slice(1)]) {
    const others = best.filter((other) => other !== node);
    for (let place = 1; place <= others.length && fewest > 0; place++) {
      const ring = [...others.slice(0, place), node, ...others.slice(place)];
      const count = crossings(ring, edges);
      if (count < fewest) [best, fewest] = [ring, count];
    }
  }
  return best;
}

/**
 * @param {GraphNode[]} nodes
 * @param {Edge[]} edges
 * @param {number} gap the least between two nodes
 * @returns {Extent}
 */
function placeRing(nodes, edges, gap) {
  const [width, height] = [largest(nodes, 'width'), largest(nodes, 'height')];
  const radiusFor = (/** @type {number} */ side) => side / (2 * Math.sin(Math.PI / nodes.length));
  const roomy = Math.min(radiusFor(width + gap) + edges.length * 3, (WIDTH - width) / 2);
  const radius = Math.max(radiusFor(width + 14), roomy);
  ringOrder(nodes, edges).forEach((node, index) => {
    const angle = (2 * Math.PI * index) / nodes.length;
    node.x = radius * Math.sin(angle);
    node.y = -radius * Math.cos(angle);
  });
  const left = Math.min(...nodes.map((node) => node.x));
  move(nodes, width / 2 - left, height / 2 + radius);
  const bottom = Math.max(...nodes.map((node) => node.y));
  return { width: width - 2 * left, height: bottom + height / 2, marks: [] };
}

/**
 * @param {{x: number, y: number}[]} points
 * @param {number} right
 * @param {number} down
 */
function move(points, right, down) {
  for (const point of points) {
    point.x += right;
    point.y += down;
  }
}

/**
 * @param {Graph} graph
 * @param {GraphNode[]} nodes a connected part; the start comes first if it is among them
 * @returns {Extent}
 */
function placePart(graph, nodes) {
  const edges = graph.edges.filter((edge) => nodes.includes(edge.from));
  const pairs = nodes.reduce((sum, node) => sum + node.neighbours.size, 0) / 2;
  const isTree = pairs === nodes.length - 1;
  const isBusy = edges.length > pairs || edges.some((edge) => edge.weight || edge.count > 1);
  const hasStart = nodes[0] === graph.start;
  // Layers are distances only where every edge is one step, both ways.
  const marked = hasStart && !graph.directed && graph.edges.every((edge) => !edge.weight);
  const spacing = { gap: isBusy ? 52 : 28, spread: isBusy ? 60 : isTree ? 18 : 44, marked };
  const isSparse = pairs <= 2 * nodes.length;

  const ranked = graph.directed && isSparse ? layersAlong(nodes, edges) : null;
  if (ranked) return placeLayers(ranked, layerSlots(ranked), spacing);
  const depthFrom = (/** @type {GraphNode} */ node) => layersFrom(node).length;
  const centre = nodes.reduce((best, node) => (depthFrom(node) < depthFrom(best) ? node : best));
  const root = hasStart ? nodes[0] : centre;
  const layers = layersFrom(root);
  if (isTree) return placeLayers(layers, treeSlots(root), spacing);
  // On a ring no edge passes a node, which matters most to arrows and weights.
  const suitsRing = nodes.length <= (isSparse ? (graph.directed || isBusy ? 14 : 9) : 24);
  if (suitsRing && !marked) return placeRing(nodes, edges, isBusy ? 70 : 24);
  return placeLayers(layers, layerSlots(layers), spacing);
}

/**
 * Sets each node's x and y, given its width and height.
 * @param {Graph} graph
 * @returns {{marks: DistanceMark[], divider: number}} `divider` is the y below which lie the parts
 *   that the start is not in, or 0 when there are none
 */
export function layOut(graph) {
  const parts = graph.components().map((nodes) => ({ nodes, extent: placePart(graph, nodes) }));
  const rowWidth = Math.max(WIDTH, ...parts.map((part) => part.extent.width));
  const loopRoom = graph.edges.some((edge) => edge.from === edge.to) ? 36 : 0;
  let [x, y, bottom, divider] = [0, 0, 0, 0];
  parts.forEach(({ nodes, extent }, index) => {
    if (graph.start && index === 1) {
      divider = bottom + PART_GAP;
      [x, y] = [0, divider + 28 + loopRoom];
    } else if (x + extent.width > rowWidth) {
      [x, y] = [0, bottom + PART_GAP + loopRoom];
    }
    move(nodes, x, y);
    x += extent.width + PART_GAP + loopRoom;
    bottom = Math.max(bottom, y + extent.height);
  });
  return { marks: parts[0].extent.marks, divider };
}
