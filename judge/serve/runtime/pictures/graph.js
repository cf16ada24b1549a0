// A graph as data, and the walks over it that its layout needs.

/**
 * @typedef {object} GraphNode
 * @property {string} name
 * @property {string[]} tags the parameters that name it
 * @property {boolean} isGoal
 * @property {boolean} isAbsent it is named, but is not one of the nodes that the input lists
 * @property {Set<GraphNode>} neighbours in either direction, and never itself
 * @property {number} x of its centre; the layout sets this and the next three
 * @property {number} y
 * @property {number} width
 * @property {number} height
 */

/**
 * @typedef {object} Edge
 * @property {GraphNode} from
 * @property {GraphNode} to
 * @property {string} weight or ""
 * @property {number} count how often the input lists it
 */

export class Graph {
  /** @param {boolean} directed */
  constructor(directed) {
    this.directed = directed;
    /** @type {GraphNode[]} */
    this.nodes = [];
    /** @type {Edge[]} */
    this.edges = [];
    /** @type {GraphNode | null} */
    this.start = null;
    /** @type {Map<string, GraphNode>} */
    this.byName = new Map();
  }

  /**
   * The node of that name, which is added if it is new.
   * @param {string} name
   */
  node(name) {
    const known = this.byName.get(name);
    if (known) return known;
    /** @type {GraphNode} */
    const node = {
      name, tags: [], isGoal: false, isAbsent: false, neighbours: new Set(),
      x: 0, y: 0, width: 0, height: 0,
    };
    this.nodes.push(node);
    this.byName.set(name, node);
    return node;
  }

  /**
   * Adds an edge, or counts it again if there is one just like it.
   * @param {GraphNode} from
   * @param {GraphNode} to
   * @param {string} weight
   */
  join(from, to, weight) {
    const same = this.edges.find((edge) => edge.weight === weight &&
      ((edge.from === from && edge.to === to) ||
       (!this.directed && edge.from === to && edge.to === from)));
    if (same) same.count++;
    else this.edges.push({ from, to, weight, count: 1 });
    if (from === to) return;
    from.neighbours.add(to);
    to.neighbours.add(from);
  }

  /** The connected parts, ignoring direction: the start's first, and then from the largest. */
  components() {
    const seen = new Set();
    const parts = [];
    for (const node of this.start ? [this.start, ...this.nodes] : this.nodes) {
      if (seen.has(node)) continue;
      const part = layersFrom(node).flat();
      for (const member of part) seen.add(member);
      parts.push(part);
    }
    const first = this.start ? parts.splice(0, 1) : [];
    return first.concat(parts.sort((a, b) => b.length - a.length));
  }
}

/**
 * The nodes at 0, 1, 2, ... edges from `root`, ignoring direction.
 * @param {GraphNode} root
 */
export function layersFrom(root) {
  const seen = new Set([root]);
  const layers = [];
  let layer = [root];
  while (layer.length > 0) {
    layers.push(layer);
    const around = new Set(layer.flatMap((node) => Array.from(node.neighbours)));
    layer = Array.from(around).filter((node) => !seen.has(node));
    for (const node of layer) seen.add(node);
  }
  return layers;
}

/**
 * Layers in which every edge leads to a later one, or null when the edges form a cycle.
 * @param {GraphNode[]} nodes
 * @param {Edge[]} edges
 */
export function layersAlong(nodes, edges) {
  const left = new Set(nodes);
  const layers = [];
  while (left.size > 0) {
    const layer = Array.from(left).filter((node) =>
      !edges.some(({ from, to }) => to === node && from !== node && left.has(from)));
    if (layer.length === 0) return null;
    for (const node of layer) left.delete(node);
    layers.push(layer);
  }
  return layers;
}
