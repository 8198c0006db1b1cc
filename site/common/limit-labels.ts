import { LIMIT_NAMES } from "../../shared/search/limits.ts";

/** For an element's `labels`. It then spells the limits as the page around it does: `maxG`, and not `max-g`. */
export const LIMIT_LABELS = Object.fromEntries(LIMIT_NAMES.map((name) => [name, `${name} {value}`]));
