import { expect } from "vitest";
import { InputError } from "../../shared/index.ts";

/** Expects an InputError of one line that has all of `words` in it. */
export function expectRefusal(act, ...words) {
  let thrown: unknown;
  try {
    act();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(InputError);
  const { name, message } = thrown as Error;
  expect(name).toBe("InputError");
  expect(message).not.toContain("\n");
  for (const word of words) expect(message).toContain(word);
}
