import { isRecord } from "../options/kinds.ts";

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
/** No label has more numbers than this to choose its form by. */
const MAX_COUNTS = 3;

export const PLURAL_FORMS = `texts by plural category (${CATEGORIES.join(", ")}) that include other`;

export function isLabel(label: unknown, depth = 0): boolean {
  if (typeof label === "string") return true;
  if (!isRecord(label) || !("other" in label) || depth === MAX_COUNTS) return false;
  return Object.entries(label).every(([category, form]) => CATEGORIES.includes(category) && isLabel(form, depth + 1));
}
