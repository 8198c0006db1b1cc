import type { pageOptions } from "../export/book/options.ts";
import type { sheetOptions } from "../export/print/options.ts";
import type { Help } from "../options/read.ts";
import { mazeHelp } from "./maze.ts";

export const sheetHelp: Help<typeof sheetOptions> = {
  paper: "For a PDF: the page that the maze fills. Default: a page of the picture's own size.",
  orientation: "Which way round the paper is. With auto, whichever makes the mazes larger.",
  margin: "What is left blank along each edge of the paper.",
  title: "It heads every page. Default: Mazes, in the language of lang.",
  prompt: 'On paper: a line above each maze, such as "Help the rabbit find the carrot".',
  lang: "On paper: the language of the built-in words. For ja and zh, give a font that has them.",
  answers: "With paper: add a page that shows the way.",
  startIcon: "On paper: a picture for the start. Default: a disc.",
  goalIcon: "On paper: a picture for the goal. Default: a star.",
};

export const bookHelp: Help<typeof pageOptions> = {
  ...mazeHelp,
  ...sheetHelp,
  count: "How many mazes, in each section. Maze n has the seed <seed>-<n>.",
  perPage: "Mazes to a page.",
  difficulty: "As for one maze. With rising, a third each are easy, medium and hard.",
  sizeTo: "The size of the last maze. Those before it grow evenly from size.",
  order: "By seed, or by score from the easiest, among a section's mazes of the same size and grade.",
  unique: "Never repeat a maze: skip a seed whose walls came before.",
  cycle: "A list of prompts, icons and maze options, which the mazes take in turn.",
  frontMatter: "Pages after the title page, each with a text and perhaps a title: a copyright notice or instructions.",
  backgroundColor: "The colour behind each maze.",
  sections:
    "Parts of the book, each with a title and its own count, perPage, sizeTo, prompt, icons, cycle and maze options, or with given mazes.",
  paper: "The size of the pages.",
  orientation: `${sheetHelp.orientation} Default: portrait, and a size in figures as written.`,
  gutter: "What is added to the margin at the spine. Default: what KDP needs for that many pages.",
  answers: "Add an answer key at the back.",
  answersPerPage: "Answers to a page. Default: as many as can be read.",
  titlePage: "Begin with a page that has the title, subtitle and author.",
  subtitle: "For the title page.",
  author: "For the title page.",
  smallPrint: "Print the seeds and options, with which any maze can be made again.",
  pageNumbers: "Number the pages.",
  singleSided: "Leave a blank page behind each page of mazes.",
  labels: 'Your own words in place of those of lang, as {"maze":"Labyrinthe {n}"}.',
  wallWidth: "A wall's width in pixels, of which an inch has 96. Default: what suits the cells.",
  wallColor: "The colour of the walls. Default: black.",
};
