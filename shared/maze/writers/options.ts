import * as v from "valibot";
import { color } from "../../drawing/color.ts";
import { type Kind, realNumber, textUpTo, yesOrNo } from "../../options/kinds.ts";
import type { Checked, Given, OptionSet } from "../../options/read.ts";
import type { MazeAnswer } from "../solve.ts";

const yesOrAnswer: Kind<boolean | MazeAnswer> = {
  ...yesOrNo,
  schema: v.union([yesOrNo.schema, v.custom<MazeAnswer>((value) => typeof (value as MazeAnswer)?.status === "string")]),
};

export const solutionOption = {
  solution: { ...yesOrAnswer, about: "Draw the way from the start to the goal.", default: false },
} satisfies OptionSet;

export const pictureOptions = {
  ...solutionOption,
  cellSize: { ...realNumber(1, 1000), about: "A cell's width in pixels.", default: 20 },
  wallWidth: { ...realNumber(0.1, 1000), about: "A wall's width in pixels. Default: a tenth of cellSize." },
  wallColor: { ...color, about: "The colour of the walls.", default: "#1f2a44" },
  backgroundColor: { ...color, about: "The colour behind the maze.", default: "#ffffff" },
  solutionColor: { ...color, about: "The colour of the way.", default: "#f2711c" },
  shade: { ...yesOrNo, about: "Colour the cells by their distance from the start.", default: false },
  alt: { ...textUpTo(1000), about: "The text alternative. Default: a description of the maze." },
} satisfies OptionSet;

export type PictureOptions = Given<typeof pictureOptions>;
export type CheckedPictureOptions = Checked<typeof pictureOptions>;
