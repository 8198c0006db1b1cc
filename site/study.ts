import { studyMaze } from "./study/maze/page.ts";

studyMaze();
