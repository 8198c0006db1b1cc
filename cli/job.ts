// Items in, rows or files out. A command says only where its items come from, and what it makes of one.
import { fieldsOf, InputError } from "../shared/errors.ts";
import type { FileContents, MazeFormat } from "../shared/export/formats.ts";
import type { Answer } from "../shared/search/answer.ts";
import { counted, grouped } from "../shared/words.ts";
import { NUMBER, type Output } from "./batch-options.ts";
import { type Call, EXIT_STATUS } from "./command.ts";
import { asFlag } from "./flags.ts";
import { attempt, findItems, type Origin, type Seeded, type Source } from "./items.ts";
import { remark, reportSeed } from "./remarks.ts";
import { csvTable, jsonLines } from "./rows.ts";
import { isStandardOutput, writeBeside, writeOutput, writePieces } from "./write.ts";

/** What a command makes of one item: `json` or `contents`, or neither if there is nothing to draw. */
export interface Product {
  json?: unknown;
  contents?: FileContents;
  companion?: MazeFormat["companion"];
  remark?: string;
  status?: Answer["status"] | undefined;
}

/** Resolves to the exit status. An item is not begun before the last is written, so a batch holds one at a time. */
export async function runJob<Value extends Seeded>(
  call: Call,
  output: Output,
  source: Source<Value>,
  make: (value: Value) => Promise<Product>,
): Promise<number> {
  const { out } = call.options;
  const { isBatch, isRows, isNumbered, columns } = output;
  const items = await findItems(call, source);
  const rows = columns ? csvTable(items.keys, columns) : jsonLines;
  const tally = new Tally();
  let status = EXIT_STATUS.success;

  /** Writes the items that have files of their own, and yields the rows of the others. */
  async function* work(): AsyncGenerator<string> {
    if (!isNumbered && rows.header) yield rows.header;
    for await (const { origin, value } of items.each) {
      const product = value instanceof InputError ? value : await attempt(() => make(value));
      tally.add(product);
      const path = isNumbered ? String(out).replaceAll(NUMBER, String(tally.count)) : out;
      if (product instanceof InputError) {
        if (!isRows && !isNumbered) throw product;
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

  if (await writePieces(isRows && !isNumbered ? out : "-", work())) {
    reportSeed(call.options, items.seed);
    tally.report();
  }
  return tally.failures > 0 ? EXIT_STATUS["bad-input"] : status;
}

async function deliver({ json, contents = JSON.stringify(json), companion }: Product, out: unknown): Promise<void> {
  if (contents === undefined) return;
  await writeOutput(out, contents);
  if (companion && !isStandardOutput(out)) await writeBeside(String(out), companion.name, await companion.make());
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
