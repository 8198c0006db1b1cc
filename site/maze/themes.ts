import type { OutlineName } from "../../shared/maze/building/masks/options.ts";
import type { Chapter } from "./chapters.ts";

/** A ready book to start from. Each has enough pages for KDP. */
interface Theme {
  name: string;
  suits: string;
  picture: OutlineName;
  title: string;
  chapters: Chapter[];
}

export const THEMES: Theme[] = [
  {
    name: "Animals",
    suits: "ages 4–6",
    picture: "rabbit",
    title: "Animal Mazes",
    chapters: [
      { title: "Pets", count: 12, level: "easy", style: "matching", outlines: ["rabbit", "dog", "cat", "fish"] },
      {
        title: "Out and about",
        count: 12,
        level: "easy",
        style: "matching",
        outlines: ["turtle", "bear", "butterfly", "duck", "whale", "pig"],
      },
    ],
  },
  {
    name: "Things that go",
    suits: "ages 5–9",
    picture: "rocket",
    title: "Things That Go",
    chapters: [
      { title: "On land", count: 12, level: "easy", style: "matching", outlines: ["car", "truck", "train"] },
      { title: "Sea and sky", count: 12, level: "medium", style: "matching", outlines: ["boat", "plane", "rocket"] },
    ],
  },
  {
    name: "Rising challenge",
    suits: "ages 7+",
    picture: "star",
    title: "Mazes from Easy to Expert",
    chapters: [
      { title: "Warm up", count: 6, level: "easy" },
      { title: "Keep going", count: 8, level: "medium" },
      { title: "Think ahead", count: 8, level: "hard" },
      { title: "The last test", count: 4, level: "expert" },
    ],
  },
  {
    name: "Expert",
    suits: "with hidden pictures",
    picture: "owl",
    title: "Expert Mazes",
    chapters: [
      { title: "Squares", count: 8, level: "expert" },
      { title: "Honeycombs", count: 5, level: "expert", shape: "hex" },
      { title: "Circles", count: 5, level: "expert", shape: "circle" },
      {
        title: "Hidden pictures",
        count: 6,
        level: "expert",
        style: "hidden",
        outlines: ["cat", "butterfly", "rocket", "whale", "star", "dinosaur"],
        prompt: "Shade the way through to find the picture",
      },
    ],
  },
];
