const MAX_QUOTE_LENGTH = 60;

/** A user's value as a message shows it: on one line, and cut short if it is long. */
export function quote(value: unknown): string {
  const text = describe(value, 2);
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

function describe(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_QUOTE_LENGTH));
  if (Array.isArray(value)) {
    const items = depth > 0 ? value.slice(0, MAX_QUOTE_LENGTH).map((item) => describe(item, depth - 1)) : ["…"];
    return `[${items.join(",")}]`;
  }
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Control characters: those that a terminal interprets, and those that reorder or break a line. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Escapes control characters as JSON does, except those in `kept`, so that the text is safe to print. */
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
  return String(count).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** "1 move", "2 moves" */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "maxG" as an attribute or flag spells it: "max-g". */
export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Rounds to two decimals for display, but never to 0. */
export function rounded(value: number): number {
  return Math.round(100 * value) / 100 || value;
}
