import { InputError } from "../input-error.ts";
import { grouped } from "../words.ts";

/** Refuses an amount that is valid by itself, but more than this door takes. */
export function checkCeiling(name: string, amount: number | undefined, ceiling: number, scope = "here"): void {
  if (amount === undefined || amount <= ceiling) return;
  throw new InputError(`${name} is ${grouped(amount)}, and the most allowed ${scope} is ${grouped(ceiling)}.`);
}
