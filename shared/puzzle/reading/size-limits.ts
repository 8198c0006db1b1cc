import { badFile, InputError, type Place } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import { LONGEST_SIDE, sideLength } from "../options.ts";

/** The tiles of the largest board, and its size line. */
const MOST_NUMBERS = LONGEST_SIDE ** 2 + 2;

/** Refuses a file whose board has a side that is too short or too long. */
export function checkSize(size: Size, where: Place): void {
  for (const [name, side] of Object.entries({ height: size.rows, width: size.cols })) {
    const fault = `the ${name} must be ${sideLength.allowed}, not ${side}.`;
    if (side < 2) throw badFile(fault, where);
    if (side > LONGEST_SIDE) throw tooLarge(fault, where);
  }
}

/** Refuses a file with more numbers than any board needs. */
export function checkCount(count: number, where: Place): void {
  if (count > MOST_NUMBERS)
    throw tooLarge(`there are more tiles than fit the largest board, ${LONGEST_SIDE} by ${LONGEST_SIDE}.`, where);
}

function tooLarge(fault: string, where: Place): InputError {
  const { message, line } = badFile(fault, where);
  return new InputError(message, { code: "too-large", line });
}
