const LONGEST_QUOTE = 60;

/** A user's value as a message shows it: on one line, and cut short if it is long. */
export function quote(value: unknown): string {
  const text = spell(value, 2);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function spell(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_QUOTE));
  if (Array.isArray(value)) {
    const items = depth > 0 ? value.slice(0, LONGEST_QUOTE).map((item) => spell(item, depth - 1)) : ["…"];
    return `[${items.join(",")}]`;
  }
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** What a terminal obeys, or what reorders or breaks a line, and so is never shown as it is. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Text that is safe to show, with its control characters escaped as in JSON, but for those in `kept`. */
export function printable(text: string, kept = ""): string {
  return text.replace(CONTROLS, (control) =>
    kept.includes(control) ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** "a, b or c" */
export function list(items: readonly (string | number)[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "262,144" */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 move", "2 moves" */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "maxG" as an attribute or flag spells it: "max-g". */
export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** A cost as people read it: 2.83 */
export function rounded(value: number): number {
  return Math.round(100 * value) / 100 || value;
}
