import { InputError } from "../../shared/errors.ts";

/** Calls `make`, and returns an InputError instead of throwing it. Other errors are still thrown. */
export function attempt<Value>(make: () => Value): Value | InputError {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
