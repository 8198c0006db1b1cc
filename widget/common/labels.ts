/** Puts values into a label's `{name}` places. */
export function fill(label: string, values: Record<string, unknown> = {}): string {
  return label.replace(/\{(\w+)\}/g, (place, name) => String(values[name] ?? place));
}
