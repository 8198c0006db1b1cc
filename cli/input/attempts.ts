import { badFile, badValue } from "../../shared/errors.ts";
import { fromJson, isRecord } from "../../shared/options/kinds.ts";
import { refuseGiven } from "../../shared/options/read.ts";
import { quote } from "../../shared/words.ts";
import type { ItemSource, MazeOrPuzzle } from "./items.ts";
import { parseRow } from "./json-lines.ts";
import { readText } from "./read.ts";

/** A maze or a puzzle, with the moves that someone proposes for it. */
interface Attempt<Value> extends MazeOrPuzzle {
  problem: Value;
  moves: unknown;
}

/** Gives each item of `source` its moves: those of `--moves`, or else its own. */
export function attemptSource<Value extends MazeOrPuzzle>(
  source: ItemSource<Value>,
  moves: unknown,
): ItemSource<Attempt<Value>> {
  const noMoves = (): Error =>
    badValue(
      "moves",
      moves,
      "is needed, unless the input is JSON with moves of its own. For a row on each line, give --lines.",
    );

  function lineReader(): (text: string, line: number) => Attempt<Value> {
    refuseGiven({ moves }, "with JSON Lines, where each row brings its moves");
    const read = source.lineReader();
    return (text, line) => {
      const row = parseRow(text, line);
      if (!isRecord(row) || row.moves == null) throw badFile('The row has no "moves".', { line });
      const { moves: own, ...rest } = row;
      if (typeof own !== "string" && !Array.isArray(own))
        throw badFile(`The row's "moves" must be a list or text, not ${quote(own)}.`, { line });
      return { problem: read(JSON.stringify(rest), line), moves: own };
    };
  }

  return {
    ...source,
    lineReader,
    async generator() {
      if (moves === undefined) throw noMoves();
      const generate = await source.generator();
      return (seeding) => {
        const problem = generate(seeding);
        return { problem, moves, options: problem.options };
      };
    },
    fileReader() {
      const read = source.fileReader();
      return async (file) => {
        if (moves !== undefined) return { problem: await read(file), moves };
        const text = await readText(file);
        if (Object(fromJson(text)).moves == null) throw noMoves();
        return lineReader()(text, 1);
      };
    },
    bytesOf: ({ problem }) => source.bytesOf(problem),
  };
}
