import type { pageOptions } from "../export/book/options.ts";
import type { Help } from "../options/read.ts";
import { mazeHelp } from "./maze.ts";

export const bookHelp: Help<typeof pageOptions> = {
  ...mazeHelp,
  count: "How many mazes. Maze n has the seed <seed>-<n>.",
  perPage: "Mazes to a page.",
  paper: "The size of the pages.",
  title: "It heads every page.",
  answers: "Add an answer key at the back.",
  difficulty: "As for one maze. With rising, a third each are easy, medium and hard.",
};
