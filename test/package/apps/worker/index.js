import { generateMaze, solveMaze } from "mazewright";
import { generatePuzzle, solvePuzzle } from "mazewright/puzzle";
import "mazewright/puzzle-widget";
import "mazewright/widget";

export default {
  async fetch(request) {
    const puzzle = generatePuzzle(Object.fromEntries(new URL(request.url).searchParams));
    return Response.json({ puzzle: await solvePuzzle(puzzle), maze: solveMaze(generateMaze({ seed: 1 })) });
  },
};
