// Compiled against the installed package, never run.
import { generateMaze } from "mazewright";
import "mazewright/widget";

const widget = document.createElement("maze-widget");
widget.algo = "sidewinder";
widget.maxG = 40;
widget.maze = generateMaze();

// @ts-expect-error: no such property
widget.algorithm = "sidewinder";
