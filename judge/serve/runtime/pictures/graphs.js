// The views `edges`, `matrix` and `neighbours`, each of which reads a graph from an input.
import { skippedNote, tooLarge } from './figure.js';
import { Graph } from './graph.js';
import { graphFigure } from './graph_figure.js';
import { columnsOf, integerOf, isList, range, textOf } from './values.js';

/** @typedef {import('./values.js').View} View */
/** @typedef {import('./values.js').Input} Input */

const MAX_NODES = 60;
const MAX_EDGES = 200;
/** A number on each of more edges than this could not be told from its neighbours. */
const MAX_LABELLED_EDGES = 60;

/** @param {Graph} graph */
function isTooLarge({ nodes, edges }) {
  const labelled = edges.filter((edge) => edge.weight || edge.count > 1).length;
  return nodes.length > MAX_NODES || edges.length > MAX_EDGES || labelled > MAX_LABELLED_EDGES;
}

/**
 * Marks the nodes that `root`, `from` and `to` name.
 * @param {Graph} graph
 * @param {View} view
 * @param {Input} input
 */
function markNodes(graph, view, input) {
  if (view.root !== undefined) graph.start = graph.node(textOf(view.root));
  for (const parameter of [view.from || [], view.to || []].flat()) {
    if (input[parameter] === undefined) continue;
    const node = graph.node(textOf(input[parameter]));
    node.tags.push(parameter);
    if (parameter === view.from) graph.start = node;
    else node.isGoal = true;
  }
}

/** @type {import('./picture.js').Drawer} */
export function drawEdges(view, rows, input, tr) {
  const graph = new Graph(Boolean(view.directed));
  const given = view.nodes ? input[view.nodes] : undefined;
  const count = isList(given) ? given.length : integerOf(given);
  if (count > MAX_NODES) return tooLarge(view.of, tr);
  const names = isList(given) ? given : range(count).map((index) => index + (view.first || 0));
  for (const name of names) graph.node(textOf(name));
  const listed = graph.nodes.length;

  let skipped = 0;
  for (const row of rows) {
    const columns = columnsOf(row, view.separator || ' ');
    const weight = view.weight === undefined ? '' : textOf(columns[view.weight]);
    if (columns.length < 2) skipped++;
    else graph.join(graph.node(textOf(columns[0])), graph.node(textOf(columns[1])), weight);
    if (graph.edges.length > MAX_EDGES) break;
  }
  markNodes(graph, view, input);
  if (isTooLarge(graph)) return tooLarge(view.of, tr);
  if (count >= 0) for (const node of graph.nodes.slice(listed)) node.isAbsent = true;
  const absence = tr(`not among the nodes that ${view.nodes} gives`, `${view.nodes}에 없는 노드`);
  return graphFigure(graph, { title: view.of, absence, notes: [skippedNote(skipped, tr)] }, tr);
}

/** @type {import('./picture.js').Drawer} */
export function drawMatrix(view, rows, input, tr) {
  if (rows.length > MAX_NODES) return tooLarge(view.of, tr);
  const matrix = rows.map((row) => columnsOf(row, ''));
  const size = Math.max(rows.length, ...matrix.map((row) => row.length));
  if (size > MAX_NODES) return tooLarge(view.of, tr);
  const entries = range(size).map((i) => range(size).map((j) => {
    const value = matrix[i] && matrix[i][j];
    const isSkipped = view.skip_diagonal && i === j;
    return !value || isSkipped ? '0' : textOf(value === true ? 1 : value);
  }));
  const isSymmetric = entries.every((row, i) => row.every((entry, j) => entry === entries[j][i]));
  const isWeighted = entries.flat().some((entry) => entry !== '0' && entry !== '1');

  const graph = new Graph(Boolean(view.directed) || !isSymmetric);
  const nodes = range(size).map((index) => graph.node(`${index + (view.first || 0)}`));
  entries.forEach((row, i) => row.forEach((entry, j) => {
    if (entry === '0' || (j < i && !graph.directed)) return;
    graph.join(nodes[i], nodes[j], isWeighted ? entry : '');
  }));
  markNodes(graph, view, input);
  if (isTooLarge(graph)) return tooLarge(view.of, tr);
  const isSquare = matrix.length === size && matrix.every((row) => row.length === size);
  const notes = [
    isSquare ? '' : tr('The matrix is not square.', '정사각 행렬이 아닙니다.'),
    view.skip_diagonal ? tr('The diagonal is not drawn.', '대각선 원소는 그리지 않았습니다.') : '',
  ];
  return graphFigure(graph, { title: view.of, absence: '', notes }, tr);
}

/**
 * @param {string[]} a
 * @param {string[]} b
 */
function differInOneLetter(a, b) {
  return a.length === b.length && a.filter((letter, index) => letter !== b[index]).length === 1;
}

/** @type {import('./picture.js').Drawer} */
export function drawNeighbours(view, words, input, tr) {
  if (words.length > MAX_NODES) return tooLarge(view.of, tr);
  const graph = new Graph(false);
  for (const word of words) graph.node(textOf(word));
  const listed = graph.nodes.length;
  markNodes(graph, view, input);
  // A step must land on a listed word, so of the others only the start has neighbours.
  for (const node of graph.nodes.slice(listed)) node.isAbsent = node !== graph.start;
  const present = graph.nodes.filter((node) => !node.isAbsent);
  const letters = present.map((node) => Array.from(node.name));
  present.forEach((node, i) => range(i).forEach((j) => {
    if (differInOneLetter(letters[i], letters[j])) graph.join(present[j], node, '');
  }));
  if (isTooLarge(graph)) return tooLarge(view.of, tr);
  const absence = tr(`not in ${view.of}, so no step leads to it`,
    `${view.of}에 없어 갈 수 없는 단어`);
  const note = tr('A line joins words that differ in one letter.',
    '한 글자만 다른 단어끼리 이었습니다.');
  return graphFigure(graph, { title: view.of, absence, notes: [note] }, tr);
}
