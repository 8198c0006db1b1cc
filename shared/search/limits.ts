export const LIMIT_NAMES = ["maxG", "maxH", "maxF", "maxDepth"] as const;
export type LimitName = (typeof LIMIT_NAMES)[number];
export type LimitValues = { [Name in LimitName]?: number | undefined };

/** A bit for each of LIMIT_NAMES. */
const [G, H, F, DEPTH] = [1, 2, 4, 8];

/** Two sums of the same costs, in another order, differ by less than this share. */
export const ROUNDING = 1e-12;
/** A value within this share of a limit counts as equal to it. */
const LEEWAY = 1e-9;

/** Whether `value` is above `bound` by more than a share of it. Two whole numbers are compared exactly. */
export function exceeds(value: number, bound: number, share = LEEWAY): boolean {
  return value > bound && (value - bound > share * bound || (Number.isInteger(value) && Number.isInteger(bound)));
}

/** The limits on g, h, g + h and depth, and which of them have cut a state off. */
export class Limits {
  readonly maxG: number;
  readonly maxH: number;
  readonly maxF: number;
  readonly maxDepth: number;
  private cuts = 0;

  constructor({ maxG = Infinity, maxH = Infinity, maxF = Infinity, maxDepth = Infinity }: LimitValues) {
    this.maxG = maxG;
    this.maxH = maxH;
    this.maxF = maxF;
    this.maxDepth = maxDepth;
  }

  /** Whether a state may be on a path. If not, the limits that it breaks are noted. Where each move costs 1, depth is g. */
  admit(g: number, h: number, depth = g): boolean {
    return (
      (g <= this.maxG && h <= this.maxH && g + h <= this.maxF && depth <= this.maxDepth) || this.judge(g, h, depth)
    );
  }

  /**
   * Whether the limits leave enough moves, at a cost of 1 each, to reach the goal from a state. This cuts far sooner than
   * `admit`, but is only for a space known to have a solution: elsewhere it would blame a limit for there being none.
   */
  leaveEnough(g: number, h: number): boolean {
    const f = g + h;
    return (f <= this.maxG && f <= this.maxDepth) || this.judge(f, 0, f, G | DEPTH);
  }

  /** Whether `leaveEnough` can ever say no. */
  get boundLength(): boolean {
    return Math.min(this.maxG, this.maxDepth) < Infinity;
  }

  get hit(): LimitName[] {
    return LIMIT_NAMES.filter((_, bit) => (this.cuts >> bit) & 1);
  }

  /** Whether a state was cut off that another path to it might bring within the limits. */
  get blamePath(): boolean {
    return (this.cuts & ~H) !== 0;
  }

  /** Whether a cheaper solution than the cheapest within the limits may lie beyond them. */
  mayHideCheaper(hasCosts: boolean): boolean {
    return (this.cuts & (hasCosts ? H | DEPTH : H)) !== 0;
  }

  private judge(g: number, h: number, depth: number, among = G | H | F | DEPTH): boolean {
    const broken =
      (exceeds(g, this.maxG) ? G : 0) |
      (exceeds(h, this.maxH) ? H : 0) |
      (exceeds(g + h, this.maxF) ? F : 0) |
      (depth > this.maxDepth ? DEPTH : 0);
    this.cuts |= broken & among;
    return (broken & among) === 0;
  }
}

/** The limits that either of two searches hit, in their fixed order. */
export function eitherHit(first: readonly LimitName[], second: readonly LimitName[]): LimitName[] {
  return LIMIT_NAMES.filter((name) => first.includes(name) || second.includes(name));
}
