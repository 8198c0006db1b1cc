/** One measurement: ours beside a yardstick, or beside a fixed limit. Less is better. */
export interface Row {
  work: string;
  ours?: number;
  yardstick?: number;
  /** Of `ours` and `yardstick`. Default: ms. */
  unit?: string;
  /** Default: `ours` over `yardstick`. */
  ratio?: number;
  /** The most that the ratio may be or, in a row without one, the most that `ours` may be. */
  target?: number;
  /** In place of `target`: how many times as fast as the yardstick ours must be. The ratio is then that. */
  speedUp?: number;
}

const HEADINGS = ["Work", "Ours", "Yardstick", "Ratio", "Target", "Met"];

/** As Markdown, which reads well in a terminal and can be pasted into the docs. */
export function formatTable(rows: readonly Row[]): string {
  const lines = [HEADINGS, ...rows.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const pad = (cell: string, column: number): string => cell[column === 0 ? "padEnd" : "padStart"](widths[column]);
  const rule = widths.map((width, column) => (column === 0 ? "" : ":").padStart(width, "-"));
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => `| ${cells.map(pad).join(" | ")} |`)
    .join("\n");
}

function cellsOf(row: Row): string[] {
  const { work, ours, yardstick, unit = "ms", target, speedUp } = row;
  const amount = (value?: number): string =>
    value === undefined
      ? ""
      : `${value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 })} ${unit}`;
  const ratio = row.ratio ?? (ours === undefined || yardstick === undefined ? undefined : ours / yardstick);
  const figures = [work, amount(ours), amount(yardstick), ratio?.toFixed(2) ?? ""];
  if (speedUp !== undefined && ratio !== undefined) {
    return [
      ...figures.slice(0, 3),
      `${(1 / ratio).toFixed(1)}× as fast`,
      `≥ ${speedUp}`,
      verdict(1 / ratio >= speedUp),
    ];
  }
  if (target === undefined) return [...figures, "", ""];
  const isMet = (ratio ?? ours ?? Infinity) <= target;
  return [...figures, `≤ ${ratio === undefined ? amount(target) : target}`, verdict(isMet)];
}

function verdict(isMet: boolean): string {
  return isMet ? "yes" : "NO";
}
