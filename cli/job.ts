// Items in, rows or files out. A command says only where its items come from, and what it makes of one.
import { fieldsOf, InputError } from "../shared/errors.ts";
import type { FileContents, MazeFormat } from "../shared/export/formats.ts";
import type { Answer } from "../shared/search/answer.ts";
import { counted, grouped } from "../shared/words.ts";
import { asFlag, type Call, EXIT_STATUS } from "./arguments/command.ts";
import { attempt, findItems, type Origin, type Seeded, type Source } from "./input/items.ts";
import { numberedPath, type Output } from "./output/options.ts";
import { protectInputs } from "./output/protect-inputs.ts";
import { csvTable, jsonLines } from "./output/rows.ts";
import { remark, reportSeed } from "./output/stderr.ts";
import { checkWritable, writeBeside, writeChunks, writeOutput } from "./output/write.ts";

/** What a command makes of one item: `json` or `contents`, or neither if there is nothing to draw. */
export interface Product {
  json?: unknown;
  contents?: FileContents;
  companion?: MazeFormat["companion"];
  remark?: string;
  status?: Answer["status"] | undefined;
}

/**
 * Resolves to the exit status. An item is not begun before the last is written, so a batch holds one at a time.
 * A command that converts files gives `readsBackAs`, and may then replace a file with another form of the same item.
 */
export async function runJob<Value extends Seeded>(
  call: Call,
  output: Output,
  source: Source<Value>,
  make: (value: Value) => Promise<Product>,
  readsBackAs?: (contents: FileContents, value: Value) => Promise<boolean>,
): Promise<number> {
  const { out, isBatch, isRows, isNumbered, columns } = output;
  const pathOf = (item: number): string => (isNumbered ? numberedPath(out, item) : out);
  const items = await findItems(call, source);

  async function canReplace(path: string): Promise<boolean> {
    if (!readsBackAs || isRows) return false;
    const value = await attempt(() => source.fileReader()(path));
    if (value instanceof InputError) return false;
    const { contents } = await make(value);
    return contents !== undefined && readsBackAs(contents, value);
  }

  await protectInputs(call, { out, isNumbered, canReplace });
  await checkWritable(pathOf(1));
  if (call.options.count !== undefined) reportSeed(call.options, items.seed);

  const rows = columns ? csvTable(items.keys, columns) : jsonLines;
  const tally = new Tally();
  let status = EXIT_STATUS.success;

  /** Writes the items that have files of their own, and yields the rows of the others. */
  async function* work(): AsyncGenerator<string> {
    if (!isNumbered && rows.header) yield rows.header;
    for await (const { origin, value } of items.each) {
      const product = value instanceof InputError ? value : await attempt(() => make(value));
      tally.add(product);
      if (product instanceof InputError && !isRows && !isNumbered) throw product;
      reportSeed(call.options, items.seed);
      const path = pathOf(tally.count);
      if (product instanceof InputError) {
        const error = { message: product.spelled(asFlag), ...fieldsOf(product) };
        yield (isNumbered ? jsonLines : rows).write({ ...origin, error });
      } else if (isRows) {
        const row = rows.write({ ...origin, ...(product.json as object) });
        if (isNumbered) await writeOutput(path, rows.header + row);
        else yield row;
      } else {
        await deliver(product, path);
        if (product.remark) remark(isBatch ? `${describe(origin)}: ${product.remark}` : product.remark);
        if (!isBatch) status = EXIT_STATUS[product.status ?? "success"];
      }
    }
  }

  if (await writeChunks(isRows && !isNumbered ? out : "-", work())) tally.report();
  return tally.failures > 0 ? EXIT_STATUS["bad-input"] : status;
}

async function deliver({ json, contents = JSON.stringify(json), companion }: Product, out: string): Promise<void> {
  if (contents === undefined) return;
  await writeOutput(out, contents);
  if (companion) await writeBeside(out, companion.name, await companion.make());
}

/** Counts the items, so that a bad one among thousands of rows is not missed. */
class Tally {
  count = 0;
  failures = 0;
  private first = "";

  add(product: Product | InputError): void {
    this.count++;
    if (!(product instanceof InputError)) return;
    this.failures++;
    this.first ||= product.spelled(asFlag);
  }

  report(): void {
    const { count, failures, first } = this;
    if (failures > 0)
      remark(`mazewright: ${grouped(failures)} of ${counted(count, "item")} failed. The first: ${first}`);
  }
}

function describe({ seed, file }: Origin): string {
  return file === undefined ? `seed ${JSON.stringify(seed)}` : JSON.stringify(file);
}
