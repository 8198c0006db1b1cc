const LIMIT_NAMES = ["maxG", "maxH", "maxF"] as const;
export type LimitName = (typeof LIMIT_NAMES)[number];
export type LimitValues = { [Name in LimitName]?: number | undefined };

/** Above any g or h, and still a small integer to the engine. */
export const UNLIMITED = 2 ** 30 - 1;

/** The limits on g, h and g + h, and which of them have cut a state off. */
export class Limits {
  readonly maxG: number;
  readonly maxH: number;
  readonly maxF: number;
  /** A bit for each of LIMIT_NAMES. */
  private cuts = 0;

  constructor({ maxG = UNLIMITED, maxH = UNLIMITED, maxF = UNLIMITED }: LimitValues) {
    this.maxG = maxG;
    this.maxH = maxH;
    this.maxF = maxF;
  }

  /** Whether a state may be on a path. If not, the limits that it breaks are noted. */
  admit(g: number, h: number): boolean {
    if (g <= this.maxG && h <= this.maxH && g + h <= this.maxF) return true;
    this.cuts |= (g > this.maxG ? 1 : 0) | (h > this.maxH ? 2 : 0) | (g + h > this.maxF ? 4 : 0);
    return false;
  }

  /**
   * Whether `maxG` leaves enough moves to reach the goal from a state. This cuts far sooner than `admit`,
   * but is only for a space known to have a solution: elsewhere it would blame the limit for there being none.
   */
  leaveEnough(g: number, h: number): boolean {
    if (g + h <= this.maxG) return true;
    this.cuts |= 1;
    return false;
  }

  get hit(): LimitName[] {
    return LIMIT_NAMES.filter((_, bit) => (this.cuts >> bit) & 1);
  }
}

/** The limits that either of two passes hit, in their fixed order. */
export function eitherHit(first: readonly LimitName[], second: readonly LimitName[]): LimitName[] {
  return LIMIT_NAMES.filter((name) => first.includes(name) || second.includes(name));
}
