// Each peer behind one function, used as its documentation advises.
import mazeGenerator from "@sbj42/maze-generator";
import backtrack from "@sbj42/maze-generator-backtrack";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";

export function peerBacktracker(size) {
  return mazeGenerator.generate(size, size, { generator: backtrack });
}

/** ngraph.path's two exact searches, each giving the moves from the start to the goal. The graph is built beforehand. */
export function peerSearches(maze) {
  const graph = createGraph();
  const idOf = ([x, y]) => y * maze.cols + x;
  for (const cell of maze.allCells()) graph.addNode(idOf(cell), { x: cell[0], y: cell[1] });
  for (const cell of maze.allCells()) {
    for (const next of maze.links(cell)) if (idOf(next) > idOf(cell)) graph.addLink(idOf(cell), idOf(next));
  }
  const heuristic = ({ data: from }, { data: to }) => Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
  const searchBy = (finder) => () => finder.find(idOf(maze.start), idOf(maze.goals[0])).length - 1;
  return {
    aStar: searchBy(ngraphPath.aStar(graph, { heuristic })),
    nba: searchBy(ngraphPath.nba(graph, { heuristic })),
  };
}

/** The same two on a map of two-way roads, each giving the cost of the way. */
export function peerRoadSearches({ roads, crowFlies }, from, to) {
  const graph = createGraph();
  roads.forEach((out, town) => {
    for (const { state, cost } of out) if (state > town) graph.addLink(town, state, cost);
  });
  const options = { distance: (_from, _to, link) => link.data, heuristic: (a, b) => crowFlies(a.id, b.id) };
  const costOf = (path) =>
    path.slice(1).reduce((sum, { id }, i) => sum + roads[id].find(({ state }) => state === path[i].id).cost, 0);
  const searchBy = (finder) => () => costOf(finder.find(from, to));
  return { aStar: searchBy(ngraphPath.aStar(graph, options)), nba: searchBy(ngraphPath.nba(graph, options)) };
}
