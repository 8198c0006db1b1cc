// Compiled against the installed package, never run.
import { generateMaze } from "mazewright";
import { generatePuzzle } from "mazewright/puzzle";
import "mazewright/puzzle-widget";
import "mazewright/widget";

const widget = document.createElement("maze-widget");
widget.algo = "sidewinder";
widget.maxG = 40;
widget.maze = generateMaze();

// @ts-expect-error: no such property
widget.algorithm = "sidewinder";

const puzzleWidget = document.createElement("puzzle-widget");
puzzleWidget.goal = "blank-last";
puzzleWidget.maxH = 20;
puzzleWidget.labels = { hint: "Tipp" };
puzzleWidget.puzzle = generatePuzzle();
puzzleWidget.addEventListener("puzzle-complete", ({ detail }) => detail.shortest?.toFixed());

// @ts-expect-error: a puzzle has no walls
puzzleWidget.algo = "sidewinder";
