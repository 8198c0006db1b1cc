export const LIMIT_NAMES = ["maxG", "maxH", "maxF", "maxDepth"] as const;
export type LimitName = (typeof LIMIT_NAMES)[number];
export type LimitValues = { [Name in LimitName]?: number | undefined };

/** A bit for each of LIMIT_NAMES. */
const [G, H, F, DEPTH] = [1, 2, 4, 8];

/** The relative error between two sums of the same costs, added in different orders. */
export const ROUNDING = 1e-12;
/** A value within this relative tolerance of a limit counts as equal to it. */
const LIMIT_TOLERANCE = 1e-9;

/** Whether `value` is above `bound` by more than a relative tolerance. Two integers are compared exactly. */
export function exceeds(value: number, bound: number, tolerance = LIMIT_TOLERANCE): boolean {
  return value > bound && (value - bound > tolerance * bound || (Number.isInteger(value) && Number.isInteger(bound)));
}

/** The limits on g, h, g + h and depth, and which of them have cut a state off. */
export class Limits {
  readonly maxG: number;
  readonly maxH: number;
  readonly maxF: number;
  readonly maxDepth: number;
  private cuts = 0;
  private lastCuts = 0;

  constructor({ maxG = Infinity, maxH = Infinity, maxF = Infinity, maxDepth = Infinity }: LimitValues) {
    this.maxG = maxG;
    this.maxH = maxH;
    this.maxF = maxF;
    this.maxDepth = maxDepth;
  }

  /** Whether a state is within the limits. If not, records which ones it breaks. */
  admit(g: number, h: number, depth = g): boolean {
    return (
      (g <= this.maxG && h <= this.maxH && g + h <= this.maxF && depth <= this.maxDepth) ||
      this.checkAndRecord(g, h, depth)
    );
  }

  /**
   * Whether the goal could still be reached within `maxG` and `maxDepth`, if every move costs 1. This prunes far
   * earlier than `admit`. Use it only where a solution is known to exist, or an unsolvable problem would be reported as
   * out of limits.
   */
  canReachGoal(g: number, h: number): boolean {
    const f = g + h;
    return (f <= this.maxG && f <= this.maxDepth) || this.checkAndRecord(f, 0, f, G | DEPTH);
  }

  /** Whether `canReachGoal` can ever be false. */
  get limitsLength(): boolean {
    return Math.min(this.maxG, this.maxDepth) < Infinity;
  }

  get hit(): LimitName[] {
    return LIMIT_NAMES.filter((_, bit) => (this.cuts >> bit) & 1);
  }

  /** The first limit that was broken by the state that has just been refused. */
  get lastHit(): LimitName | undefined {
    return LIMIT_NAMES.find((_, bit) => (this.lastCuts >> bit) & 1);
  }

  /** Whether a limit that depends on the path (any but `maxH`) has cut a state off. A better path might pass it. */
  get hitPathLimit(): boolean {
    return (this.cuts & ~H) !== 0;
  }

  /** Whether a cheaper solution than the cheapest within the limits may lie beyond them. */
  mayHideCheaper(hasCosts: boolean): boolean {
    return (this.cuts & (hasCosts ? H | DEPTH : H)) !== 0;
  }

  private checkAndRecord(g: number, h: number, depth: number, among = G | H | F | DEPTH): boolean {
    const broken =
      (exceeds(g, this.maxG) ? G : 0) |
      (exceeds(h, this.maxH) ? H : 0) |
      (exceeds(g + h, this.maxF) ? F : 0) |
      (depth > this.maxDepth ? DEPTH : 0);
    this.lastCuts = broken & among;
    this.cuts |= broken & among;
    return (broken & among) === 0;
  }
}

/** The limits that either of two searches hit, in their fixed order. */
export function eitherHit(first: readonly LimitName[], second: readonly LimitName[]): LimitName[] {
  return LIMIT_NAMES.filter((name) => first.includes(name) || second.includes(name));
}
