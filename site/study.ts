import { studyMaze } from "./study/maze/page.ts";
import { studyPuzzle } from "./study/puzzle/page.ts";

if (new URLSearchParams(location.search).get("kind") === "puzzle") studyPuzzle();
else studyMaze();
