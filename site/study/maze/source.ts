import { strToU8 } from "fflate";
import { conflict, type InputError } from "../../../shared/errors.ts";
import { buildMaze } from "../../../shared/maze/building/build.ts";
import { planMaze } from "../../../shared/maze/building/generate.ts";
import { layOut } from "../../../shared/maze/building/plan.ts";
import { type MazeData, withEnds } from "../../../shared/maze/model/data.ts";
import { Maze } from "../../../shared/maze/model/maze.ts";
import { endOptions, mazeOptions } from "../../../shared/maze/options.ts";
import { parseOptions } from "../../../shared/maze/reading/options.ts";
import { readMaze } from "../../../shared/maze/reading/parse.ts";
import { readOptions } from "../../../shared/options/read.ts";
import { attempt } from "../../common/attempt.ts";
import type { OpenedFile } from "../../common/files.ts";
import type { PageLink, PageLinks } from "../../common/page.ts";
import type { Query } from "../../common/query.ts";
import type { Patch, Values } from "../../common/values.ts";
import { STUDY_CEILING } from "../../maze/ceilings.ts";
import { readMazeFile } from "../../maze/read-file.ts";
import { OF_ONE_MAZE } from "../../maze/rules.ts";
import { EXAMPLE_TERRAIN, EXAMPLES, type Example } from "./examples.ts";
import { LONGEST_PACKED, packMaze, unpackMaze } from "./link.ts";
import { searchOptions, sourceOptions } from "./rules.ts";

/** What the options of a file may mend. */
export const fileOptions = { ...parseOptions, start: endOptions.start, goal: endOptions.goal };

export function cleared(set: object): Patch {
  return Object.fromEntries(Object.keys(set).map((name) => [name, undefined]));
}

export function exampleOf({ example }: Values): Example | undefined {
  return EXAMPLES[example as keyof typeof EXAMPLES];
}

/** The maze that the query names: a file, a drawing, an example or a generated one. */
export class MazeSource {
  readonly #query: Query;
  #last: { values: string; file: OpenedFile | undefined; maze: Maze | InputError } | undefined;

  constructor(query: Query) {
    this.#query = query;
  }

  /** The same object until the query names another maze. */
  get maze(): Maze | InputError {
    const { file } = this.#query;
    const values = this.#query.of(sourceOptions);
    const key = JSON.stringify(values);
    if (this.#last?.values !== key || this.#last.file !== file)
      this.#last = { values: key, file, maze: attempt(() => new Maze(read(values, file))) };
    return this.#last.maze;
  }

  /** The header's links that take this maze along. A drawing goes as a file, and a lesson's example stays here. */
  pageLinks(): PageLinks {
    const query = this.#query;
    const { maze } = this;
    if (query.values.example || !(maze instanceof Maze)) return {};
    const values = query.of(mazeOptions, parseOptions, searchOptions);
    const link = (path: string): PageLink => ({
      href: query.linkTo(path, values),
      go: () => query.goTo(path, values, query.values.drawn ? fileOf(maze) : query.file),
    });
    return { "/": link("/"), "/print": link("/print"), "/solve": link("/solve") };
  }

  /** Goes to another maze. Back returns to this one. */
  choose(patch: Patch, file?: OpenedFile): void {
    this.#query.file = file;
    const outlived = Object.fromEntries(OF_ONE_MAZE.map((name) => [name, undefined]));
    this.#query.change({ ...cleared(sourceOptions), ...outlived, step: undefined, ...patch }, { push: true });
  }

  /** Keeps a drawing in the URL, or in the history entry if it is too large. Only the first stroke adds an entry. */
  keep(maze: Maze): void {
    const query = this.#query;
    const packed = packMaze(maze);
    const values: Values = packed.length <= LONGEST_PACKED ? { drawn: packed } : {};
    const push = !query.values.drawn;
    query.file = values.drawn ? undefined : fileOf(maze);
    this.#last = { values: JSON.stringify(values), file: query.file, maze };
    query.change({ ...cleared(sourceOptions), step: undefined, ...values }, { push });
  }
}

function fileOf(maze: Maze): OpenedFile {
  return { name: "drawing.json", bytes: strToU8(JSON.stringify(maze)).slice() };
}

function read(values: Values, file: OpenedFile | undefined): MazeData {
  if (file) {
    const options = readOptions(fileOptions, values);
    return withEnds(readMazeFile(file.bytes, options, STUDY_CEILING), options);
  }
  const given = ["drawn", "example"].find((name) => name in values);
  if (!given) return buildMaze(layOut(planMaze(readOptions(mazeOptions, values), STUDY_CEILING)));
  const other = Object.keys(values).find((name) => name !== given);
  if (other) throw conflict(other, undefined, `with ${given}, which is a whole maze`);
  const example = exampleOf(values);
  const options = readOptions(parseOptions, example && { terrain: EXAMPLE_TERRAIN });
  return readMaze(example?.rows ?? unpackMaze(values.drawn), options, STUDY_CEILING);
}
