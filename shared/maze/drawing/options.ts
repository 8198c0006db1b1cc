import * as v from "valibot";
import { color } from "../../drawing/color.ts";
import { type Kind, realNumber, textUpTo, yesOrNo } from "../../options/kinds.ts";
import type { Checked, Given, OptionSet } from "../../options/read.ts";
import type { MazeAnswer } from "../solving/solve.ts";

const yesOrAnswer: Kind<boolean | MazeAnswer> = {
  ...yesOrNo,
  schema: v.union([yesOrNo.schema, v.custom<MazeAnswer>((value) => typeof (value as MazeAnswer)?.status === "string")]),
};

export const solutionOption = {
  solution: { ...yesOrAnswer, default: false },
} satisfies OptionSet;

export const pictureOptions = {
  ...solutionOption,
  cellSize: { ...realNumber(1, 1000), default: 20 },
  wallWidth: realNumber(0.1, 1000),
  wallColor: { ...color, default: "#1f2a44" },
  backgroundColor: { ...color, default: "#ffffff" },
  solutionColor: { ...color, default: "#f2711c" },
  shade: { ...yesOrNo, default: false },
  alt: textUpTo(1000),
} satisfies OptionSet;

export type PictureOptions = Given<typeof pictureOptions>;
export type CheckedPictureOptions = Checked<typeof pictureOptions>;
