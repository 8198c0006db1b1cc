import { generateMaze } from "mazewright";
import { generatePuzzle, solvePuzzle } from "mazewright/puzzle";
import "mazewright/puzzle-widget";
import "mazewright/widget";

document.querySelector("maze-widget").maze = generateMaze({ seed: 1 });
window.solve = (options) => solvePuzzle(generatePuzzle(options));
