import * as fc from "fast-check";
import { expect, test } from "vitest";
import { OpenList } from "../../../shared/search/queues.ts";
import { between, forAll } from "../../support/arbitraries.ts";

const POP = "pop";

/** Few priorities, so that ties and new lows are common. */
const priority = between(-4, 24).map((halves) => halves / 2);
const steps = fc.array(fc.oneof(priority, fc.constant(POP)), { maxLength: 200, size: "max" });

test("every state comes out once, and none before one of a lower priority", async () => {
  await forAll(steps, (steps) => {
    const list = new OpenList();
    // A state is the number of the step that pushed it.
    const sorted = [];
    const pop = () => {
      const state = list.pop();
      if (sorted.length === 0) return expect(state).toBeUndefined();
      expect(sorted).toContain(state);
      expect(steps[state]).toBe(steps[sorted[0]]);
      sorted.splice(sorted.indexOf(state), 1);
    };

    for (const [state, step] of steps.entries()) {
      if (step === POP) {
        pop();
      } else {
        list.push(state, step);
        sorted.push(state);
        sorted.sort((a, b) => steps[a] - steps[b]);
      }
    }
    while (sorted.length > 0) pop();
    expect(list.pop()).toBeUndefined();
  });
});
