import { badValue } from "../../errors.ts";
import { quote } from "../../words.ts";
import { ACCENTS, LETTERS } from "./font.ts";
import type { Mask } from "./mask.ts";

/** In the font's units. */
const PEN_RADIUS = 0.67;
const LETTER_GAP = 2 * PEN_RADIUS + 1;
const WORD_GAP = 2;

/** Cells to a unit when no size is asked for. A stroke is then four cells wide, which is room for a maze. */
const USUAL_SCALE = 3;

type Segment = [fromX: number, fromY: number, toX: number, toY: number];

/** A word in fat capitals. */
export function letteringMask(maskText: string): Mask {
  const letters = setLetters(maskText);
  const segments = letters.flatMap((letter) => letter.segments);
  if (!/[\p{L}\d]/u.test(maskText))
    throw badValue("maskText", maskText, `must have a letter or a digit, not ${quote(maskText)}.`);
  const xs = segments.flatMap(([fromX, , toX]) => [fromX, toX]);
  const ys = segments.flatMap(([, fromY, , toY]) => [fromY, toY]);
  const [left, top] = [Math.min(...xs) - PEN_RADIUS, Math.min(...ys) - PEN_RADIUS];
  const [width, height] = [Math.max(...xs) + PEN_RADIUS - left, Math.max(...ys) + PEN_RADIUS - top];
  return {
    width,
    height,
    covers(x, y) {
      const letter = letters.find(({ end }) => left + x < end);
      return letter?.segments.some((segment) => isUnderPen(left + x, top + y, segment)) ?? false;
    },
    option: { maskText },
    usualRows: Math.round(USUAL_SCALE * height),
    // The gap between two letters is one unit, and must come to about a cell.
    leastRows: Math.round(height),
  };
}

/** Each letter's strokes in their place on the line, and the x at which the next letter's room begins. */
function setLetters(text: string): { segments: Segment[]; end: number }[] {
  let left = 0;
  return [...text.trim().replaceAll("’", "'").toUpperCase().normalize()].flatMap((character) => {
    if (character === " ") {
      left += WORD_GAP;
      return [];
    }
    const [base, ...marks] = character.normalize("NFD");
    if (!LETTERS[base] || marks.length > 1 || !marks.every((mark) => ACCENTS[mark])) {
      throw badValue(
        "maskText",
        text,
        `${quote(text)} has ${quote(character)}. It takes A to Z with their common accents, digits, spaces, hyphens and apostrophes.`,
      );
    }
    const width = Math.max(...segmentsOf(LETTERS[base], 0).flatMap(([fromX, , toX]) => [fromX, toX]));
    const segments = [
      ...segmentsOf(LETTERS[base], left),
      ...marks.flatMap((mark) => segmentsOf(ACCENTS[mark], left + width / 2 - 2)),
    ];
    left += width + LETTER_GAP;
    return [{ segments, end: left - PEN_RADIUS }];
  });
}

function segmentsOf(strokes: string, left: number): Segment[] {
  return strokes.split(" ").flatMap((stroke) => {
    const digits = [...stroke].map((digit, i) => Number.parseInt(digit, 16) + (i % 2 ? 0 : left));
    return Array.from({ length: digits.length / 2 - 1 }, (_, i) => digits.slice(2 * i, 2 * i + 4) as Segment);
  });
}

function isUnderPen(x: number, y: number, [fromX, fromY, toX, toY]: Segment): boolean {
  const [runX, runY] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * runX + (y - fromY) * runY) / (runX * runX + runY * runY || 1);
  const nearest = Math.min(1, Math.max(0, along));
  const [offX, offY] = [fromX + nearest * runX - x, fromY + nearest * runY - y];
  return offX * offX + offY * offY <= PEN_RADIUS * PEN_RADIUS;
}
