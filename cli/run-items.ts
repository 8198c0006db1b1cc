// The loop that every command but `book` runs. An item is one maze or one board.
//
//   seeds, files or lines --ItemSource--> item --render--> ItemOutput --> a file, or a row of jsonl or csv
import { fieldsOf, InputError } from "../shared/errors.ts";
import type { FileContents, MazeFormat } from "../shared/export/formats.ts";
import type { Answer } from "../shared/search/answer.ts";
import { counted, grouped } from "../shared/words.ts";
import { asFlag, type Invocation } from "./arguments/command.ts";
import { EXIT_STATUS } from "./exit-status.ts";
import { catchInputError, findItems, type ItemOrigin, type ItemSource, type MazeOrPuzzle } from "./input/items.ts";
import { numberedPath, type OutputPlan } from "./output/options.ts";
import { protectInputs } from "./output/protect-inputs.ts";
import { csvTable, jsonLines } from "./output/rows.ts";
import { printMessage } from "./output/stderr.ts";
import { checkWritable, writeChunks, writeCompanionFile, writeOutput } from "./output/write.ts";

/** A command's output for one item: `json` or `contents`, or neither if there is nothing to draw. */
export interface ItemOutput {
  json?: unknown;
  contents?: FileContents;
  /** A second file to write in the same folder, such as a tileset. */
  companion?: MazeFormat["companion"];
  /** A line for standard error. */
  message?: string;
  status?: Answer["status"] | "not-solved" | undefined;
}

/**
 * Resolves to the exit status. Each item is written before the next is made, so only one is in memory at a time.
 * An output may overwrite its own input file only if `readsBackAs` confirms that nothing is lost.
 */
export async function runItems<Value extends MazeOrPuzzle>(
  invocation: Invocation,
  output: OutputPlan,
  source: ItemSource<Value>,
  render: (value: Value) => Promise<ItemOutput>,
  readsBackAs?: (contents: FileContents, value: Value) => Promise<boolean>,
): Promise<number> {
  const { out, isBatch, isRows, isNumbered, columns } = output;
  const pathOf = (item: number): string => (isNumbered ? numberedPath(out, item) : out);
  const items = await findItems(invocation, source);

  async function canReplace(path: string): Promise<boolean> {
    if (!readsBackAs || isRows) return false;
    const value = await catchInputError(() => source.fileReader()(path));
    if (value instanceof InputError) return false;
    const { contents } = await render(value);
    return contents !== undefined && readsBackAs(contents, value);
  }

  await protectInputs(invocation, { out, isNumbered, canReplace });
  await checkWritable(pathOf(1));
  if (invocation.options.count !== undefined) invocation.reportSeed(invocation.options, items.seed);

  const rows = columns ? csvTable(items.keys, columns) : jsonLines;
  const counter = new FailureCounter();
  let status = EXIT_STATUS.success;

  /** Writes the items that have files of their own, and yields the rows of the others. */
  async function* outputRows(): AsyncGenerator<string> {
    if (!isNumbered && rows.header) yield rows.header;
    for await (const { origin, value } of items.each) {
      const result = value instanceof InputError ? value : await catchInputError(() => render(value));
      counter.add(result);
      if (result instanceof InputError && !isRows && !isNumbered) throw result;
      invocation.reportSeed(invocation.options, items.seed);
      const path = pathOf(counter.count);
      if (result instanceof InputError) {
        const error = { message: result.spelled(asFlag), ...fieldsOf(result) };
        yield (isNumbered ? jsonLines : rows).write({ ...origin, error });
      } else if (isRows) {
        const json = result.json as { toJSON?(): object };
        const row = rows.write({ ...origin, ...(json.toJSON?.() ?? json) });
        if (isNumbered) await writeOutput(path, rows.header + row);
        else yield row;
      } else {
        await writeItem(result, path);
        if (result.message) printMessage(isBatch ? `${describeOrigin(origin)}: ${result.message}` : result.message);
        if (!isBatch) status = EXIT_STATUS[result.status ?? "success"];
      }
    }
  }

  if (await writeChunks(isRows && !isNumbered ? out : "-", outputRows())) counter.report();
  return counter.failures > 0 ? EXIT_STATUS["bad-input"] : status;
}

async function writeItem({ json, contents = JSON.stringify(json), companion }: ItemOutput, out: string): Promise<void> {
  if (contents === undefined) return;
  await writeOutput(out, contents);
  if (companion) await writeCompanionFile(out, companion.name, await companion.make());
}

/** Counts items and failures for a final summary, since one error among thousands of rows is easy to miss. */
class FailureCounter {
  count = 0;
  failures = 0;
  private first = "";

  add(result: ItemOutput | InputError): void {
    this.count++;
    if (!(result instanceof InputError)) return;
    this.failures++;
    this.first ||= result.spelled(asFlag);
  }

  report(): void {
    const { count, failures, first } = this;
    if (failures > 0)
      printMessage(`mazewright: ${grouped(failures)} of ${counted(count, "item")} failed. The first: ${first}`);
  }
}

function describeOrigin({ seed, file }: ItemOrigin): string {
  return file === undefined ? `seed ${JSON.stringify(seed)}` : JSON.stringify(file);
}
