// index.ts loads this before it can report a missing dependency, so it must import only types.
import type { Answer } from "../shared/search/answer.ts";

export const EXIT_STATUS: Record<Answer["status"] | "success" | "not-solved" | "bad-input" | "failure", number> = {
  success: 0,
  solved: 0,
  unsolvable: 1,
  "bad-input": 2,
  failure: 2,
  "out-of-limits": 3,
  "out-of-budget": 4,
  "not-solved": 5,
};
