import { badValue } from "../../../errors.ts";
import { quote } from "../../../words.ts";
import { ACCENTS, LETTERS, LOOKALIKES } from "./font.ts";
import type { Mask } from "./mask.ts";

/** In the font's units. */
const PEN_RADIUS = 0.67;
const LETTER_GAP = 2 * PEN_RADIUS + 1;
const WORD_GAP = 2;
/** From one accent to the next above it, as in ễ. */
const ACCENT_STEP = 3;
const MOST_ACCENTS = 2;

/** The horn of ơ and ư, which widens its letter to the right. */
const HORN = { mark: "\u031b", width: 2 };
const BESIDE_OR_BELOW = /[\u031b-\u0328]/;

/** Cells per unit when no size is asked for. A stroke is then four cells wide, which is room for a maze. */
const USUAL_SCALE = 3;

type Segment = [fromX: number, fromY: number, toX: number, toY: number];

/** A word in bold capitals. */
export function letteringMask(maskText: string): Mask {
  const letters = setLetters(maskText);
  const segments = letters.flatMap((letter) => letter.segments);
  if (!/[\p{L}\d]/u.test(maskText))
    throw badValue("maskText", maskText, `must have a letter or a digit, not ${quote(maskText)}.`);
  const xs = segments.flatMap(([fromX, , toX]) => [fromX, toX]);
  const ys = segments.flatMap(([, fromY, , toY]) => [fromY, toY]);
  const [left, top] = [Math.min(...xs) - PEN_RADIUS, Math.min(...ys) - PEN_RADIUS];
  const [width, height] = [Math.max(...xs) + PEN_RADIUS - left, Math.max(...ys) + PEN_RADIUS - top];
  const letterAt = (x: number): number => letters.findIndex(({ end }) => left + x < end);
  return {
    width,
    height,
    covers: (x, y) => letters[letterAt(x)]?.segments.some((segment) => isUnderPen(left + x, top + y, segment)) ?? false,
    letterAt,
    option: { maskText },
    usualRows: Math.round(USUAL_SCALE * height),
    // The gap between two letters is one unit, and must come to about a cell.
    leastRows: Math.round(height),
  };
}

/** Each letter's strokes in their place on the line, and the x at which the next letter's space begins. */
function setLetters(text: string): { segments: Segment[]; end: number }[] {
  let left = 0;
  const capitals = text.trim().replaceAll("’", "'").toUpperCase().normalize();
  return (capitals.match(/\P{M}\p{M}*|./gsu) ?? []).flatMap((character) => {
    if (character === " ") {
      left += WORD_GAP;
      return [];
    }
    const [base, ...marks] = character.normalize("NFD");
    const strokes = LETTERS[base] ?? LETTERS[LOOKALIKES.split(" ").find(([twin]) => twin === base)?.[1] ?? ""];
    if (!strokes || marks.length > MOST_ACCENTS || !marks.every((mark) => ACCENTS[mark])) {
      const takes =
        "Latin, Greek and Cyrillic letters with their common accents, digits, spaces and - ' . , : ! ? & + / ( )";
      throw badValue("maskText", text, `${quote(text)} has ${quote(character)}. It takes ${takes}.`);
    }
    const width = Math.max(...segmentsOf(strokes, 0).flatMap(([fromX, , toX]) => [fromX, toX]));
    const above = marks.filter((mark) => !BESIDE_OR_BELOW.test(mark));
    const accents = marks.flatMap((mark, i) => {
      const isRaised = i > 0 && above.length > 1;
      return segmentsOf(ACCENTS[mark], left + width / 2 - 2, isRaised ? -ACCENT_STEP : 0);
    });
    const segments = [...segmentsOf(strokes, left), ...accents];
    left += width + (marks.includes(HORN.mark) ? HORN.width : 0) + LETTER_GAP;
    return [{ segments, end: left - PEN_RADIUS }];
  });
}

function segmentsOf(strokes: string, left: number, top = 0): Segment[] {
  return strokes.split(" ").flatMap((stroke) => {
    const digits = [...stroke].map((digit, i) => Number.parseInt(digit, 16) + (i % 2 ? top : left));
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
