import { type Ceiling, LIBRARY_CEILING } from "../shared/maze/ceiling.ts";

/** The bindings of wrangler.toml. A variable set in the dashboard or with `--var` arrives as text. */
export interface Env {
  MAX_CELLS: number | string;
  MAX_SIDE: number | string;
  MAX_EXPANDED: number | string;
  EXPENSIVE: RateLimit;
}

export interface Ceilings {
  maze: Ceiling;
  /** For a puzzle search, beside the ceiling that memory sets. */
  expanded: number;
}

export function ceilingsOf(env: Env): Ceilings {
  const read = (name: Extract<keyof Env, `MAX_${string}`>): number => {
    const value = Number(env[name]);
    // A ceiling of NaN would let everything through.
    if (!Number.isSafeInteger(value) || value < 0) throw new Error(`The variable ${name} must be a whole number.`);
    return value;
  };
  return {
    maze: { cells: Math.min(read("MAX_CELLS"), LIBRARY_CEILING.cells), side: read("MAX_SIDE") },
    expanded: read("MAX_EXPANDED"),
  };
}
