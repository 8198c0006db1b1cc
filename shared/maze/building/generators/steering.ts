import type { Random } from "../../../random.ts";
import { countSides, hasSide, nthSide } from "../../model/sides.ts";
import { HORIZONTAL } from "../../model/topology/square.ts";

/** Chooses a walk's next direction with the probabilities that `bias` and `straightness` ask for. */
export class Steering {
  private readonly random: Random;
  private readonly bias: number;
  private readonly straightness: number;

  constructor(random: Random, { bias, straightness }: { bias: number; straightness: number }) {
    this.random = random;
    this.bias = bias;
    this.straightness = straightness;
  }

  /** One of `sides`. `heading` is the side that the walk last went by, or -1 where it has just begun. */
  choose(sides: number, heading: number): number {
    const { random, bias, straightness } = this;
    if (straightness > 0 && heading >= 0 && hasSide(sides, heading) && random.fraction() < straightness) return heading;
    let among = sides;
    if (bias !== 0 && sides & HORIZONTAL && sides & ~HORIZONTAL) {
      const across = (1 + bias) * countSides(sides & HORIZONTAL);
      const down = (1 - bias) * countSides(sides & ~HORIZONTAL);
      among &= random.fraction() * (across + down) < across ? HORIZONTAL : ~HORIZONTAL;
    }
    return nthSide(among, random.below(countSides(among)));
  }
}
