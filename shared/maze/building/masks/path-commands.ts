import { InputError } from "../../../errors.ts";
import { quote } from "../../../words.ts";

/** What each command takes: `x` and `y` are coordinates, `n` is another number, and `f` is a flag. */
const ARGUMENTS: Record<string, string> = {
  M: "xy",
  L: "xy",
  H: "x",
  V: "y",
  C: "xyxyxy",
  S: "xyxy",
  Q: "xyxy",
  T: "xy",
  A: "nnnffxy",
  Z: "",
};

const NUMBER = /[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/iy;
const FLAG = /[01]/y;
const LETTER = /[mlhvcsqtaz]/iy;
const SEPARATOR = /\s*,?\s*/y;

/** Keeps the squares of lengths finite. */
const LARGEST_NUMBER = 1e9;

export type Point = [x: number, y: number];

/** A command with a capital letter and absolute coordinates, which takes the pen `from` one point `to` another. */
export interface PathCommand {
  letter: string;
  numbers: number[];
  from: Point;
  to: Point;
}

/** Reads the `d` of an SVG path, which must begin with `M` or `m`. A browser stops silently at a fault; this throws. */
export function readPathCommands(text: string): PathCommand[] {
  let at = text.search(/\S/);
  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  }
  function refuse(wanted: string, place = at): never {
    const lines = text.slice(0, place).split(/\r\n?|\n/);
    const [line, column] = [lines.length, lines[lines.length - 1].length + 1];
    const found = place < text.length ? `not ${quote(text.slice(place, place + 12))}` : "but it ends";
    const message = `mask, line ${line}, column ${column}: the SVG path needs ${wanted}, ${found}.`;
    throw new InputError(message, { option: "mask", line, column });
  }
  function takeNumber(kind: string, letter: string): number {
    const place = at;
    const number = Number(take(kind === "f" ? FLAG : NUMBER));
    if (Number.isNaN(number)) refuse(`${kind === "f" ? "a flag of 0 or 1" : "a number"} for ${letter}`);
    if (Math.abs(number) > LARGEST_NUMBER) refuse("a number between -1e9 and 1e9", place);
    take(SEPARATOR);
    return number;
  }

  const commands: PathCommand[] = [];
  let start: Point = [0, 0];
  let implied: string | undefined;
  while (at < text.length) {
    const isNumberNext = /[\d.+-]/.test(text[at]);
    const written =
      (isNumberNext ? implied : take(LETTER)) ?? refuse("one of the commands M, L, H, V, C, S, Q, T, A and Z");
    take(/\s*/y);
    const letter = written.toUpperCase();
    const from = commands.at(-1)?.to ?? start;
    const to: Point = letter === "Z" ? start : [...from];
    const numbers = Array.from(ARGUMENTS[letter], (kind) => {
      const [number, axis] = [takeNumber(kind, written), "xy".indexOf(kind)];
      if (axis < 0) return number;
      to[axis] = written === letter ? number : from[axis] + number;
      return to[axis];
    });
    commands.push({ letter, numbers, from, to });
    if (letter === "M") start = to;
    // Further numbers repeat a command, but those after a move draw lines.
    implied = letter === "Z" ? undefined : written.replace("M", "L").replace("m", "l");
  }
  return commands;
}
