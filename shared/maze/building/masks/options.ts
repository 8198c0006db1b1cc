import { oneOf, textUpTo, yesOrNo } from "../../../options/kinds.ts";
import type { Checked, OptionSet } from "../../../options/read.ts";
import type { SizeOptions } from "../../../options/size.ts";

/** Room for the largest grid, with line ends and comments. */
const LONGEST_MASK = 17_000_000;

// biome-ignore format: a line for each name would fill a screen
export const OUTLINE_NAMES = [
  "heart", "star", "disc", "ring", "diamond", "moon", "tree", "fish",
  "bear", "bird", "butterfly", "cat", "dinosaur", "dog", "duck", "elephant", "frog", "owl",
  "penguin", "pig", "rabbit", "turtle", "whale", "apple", "cupcake", "egg", "flower", "icecream",
  "leaf", "mushroom", "pear", "pumpkin", "strawberry", "tulip", "boat", "car", "plane", "rocket",
  "train", "truck", "balloon", "bell", "bone", "boot", "castle", "cloud", "crown", "cup",
  "ghost", "house", "jigsaw", "robot", "shield", "shirt", "snowman", "sun", "tooth", "umbrella",
] as const;

export type OutlineName = (typeof OUTLINE_NAMES)[number];

export const maskName = {
  ...oneOf(OUTLINE_NAMES),
  allowed: `heart, star, cat, rocket or another built-in outline; an SVG path; or rows of . for a cell and X for none, parted by newlines or /`,
};

export const maskOptions = {
  mask: {
    ...textUpTo(LONGEST_MASK),
    allowed: maskName.allowed,
    // A URL runs out long before the mask's own limit, so the API's document does not promise it.
    json: { type: "string" },
    insteadOf: ["maskText"],
  },
  maskText: textUpTo<string | number>(30),
  smooth: {
    ...yesOrNo,
    default: false,
    needs: { anyOf: ["mask", "maskText"], reason: "without a mask" },
    excludes: [
      { options: ["shape"], values: ["triangle"], why: "it is for square and hex cells" },
      { options: ["sparse", "wrap", "weave"] },
    ],
  },
  islands: {
    ...oneOf(["error", "drop", "bridge"]),
    default: "error",
    needs: { anyOf: ["mask", "maskText"], reason: "without a mask" },
  },
  reveal: {
    ...yesOrNo,
    default: false,
    needs: { anyOf: ["mask", "maskText"], reason: "without a mask" },
    excludes: [
      { options: ["shape"], why: "it is for square cells" },
      { options: ["ends", "start", "goal", "goalDistance"], why: "the way that paints the picture has its own ends" },
      { options: ["braid", "rooms", "difficulty"], why: "the picture decides the one way through" },
      {
        options: ["algo", "bias", "straightness", "weave"],
        why: "its passages must all look alike, to hide the picture",
      },
      { options: ["smooth", "sparse", "wrap"], why: "the maze is a plain, full rectangle" },
    ],
  },
} satisfies OptionSet;

export type MaskOptions = Checked<typeof maskOptions> & SizeOptions;

export type IslandRule = MaskOptions["islands"];
