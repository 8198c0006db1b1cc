/** Thrown for all bad input. The message names the option or place, the value and what is allowed. */
export class InputError extends Error {
  override readonly name = "InputError";
}
