import { InputError } from "../../shared/errors.ts";

/** What `make` gives, or the bad input that stopped it. */
export function attempt<Value>(make: () => Value): Value | InputError {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
