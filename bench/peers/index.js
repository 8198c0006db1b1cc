// Each peer behind one function, used as its documentation advises.
import mazeGenerator from "@sbj42/maze-generator";
import backtrack from "@sbj42/maze-generator-backtrack";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import PF from "pathfinding";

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

/** A search modifies its grid, so each gets a copy. Only the search is timed. */
export function peerJumpPoints(maze) {
  const grid = new PF.Grid(wallsOf(maze));
  // With its default heuristic, its ways are not the cheapest.
  const heuristic = PF.Heuristic.octile;
  const finder = PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic });
  return (queries) => {
    let milliseconds = 0;
    const costs = queries.map(([start, goal]) => {
      const copy = grid.clone();
      const began = performance.now();
      const path = finder.findPath(...start, ...goal, copy);
      milliseconds += performance.now() - began;
      return PF.Util.pathLength(path);
    });
    return { costs, milliseconds };
  };
}

/** It gives its waypoints, as ours does. The time is the median of 41 rounds, after 10 that warm it up. */
export function peerL1(maze) {
  const planner = createPlanner(ndarray(wallsOf(maze).flat(), [maze.rows, maze.cols]).transpose(1, 0));
  return (queries) => {
    const rounds = Array.from({ length: 51 }, () => {
      const began = performance.now();
      const costs = queries.map(([start, goal]) => planner.search(...start, ...goal, []));
      return { costs, milliseconds: performance.now() - began };
    });
    return rounds.slice(10).sort((one, other) => one.milliseconds - other.milliseconds)[20];
  };
}

function wallsOf(maze) {
  return maze.toJSON().cells.map((row) => row.map((cell) => (cell === null ? 1 : 0)));
}
