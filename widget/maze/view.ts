import type { mazeWidgetOptions } from "../../shared/elements/maze.ts";
import { toDrawable } from "../../shared/maze/drawing/drawable.ts";
import { drawLayers } from "../../shared/maze/drawing/layers.ts";
import { pictureOptions } from "../../shared/maze/drawing/options.ts";
import type { MazeData } from "../../shared/maze/model/data.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import type { MazeAnswer } from "../../shared/maze/solving/solve.ts";
import type { Checked, OptionSet, Unchecked } from "../../shared/options/read.ts";
import { hasPath } from "../../shared/search/answer.ts";
import type { Host } from "../common/host.ts";
import { differ } from "../common/options-element.ts";
import { Board } from "./board.ts";
import type { MazeLabels } from "./labels.ts";
import { generate, solver } from "./on-demand.ts";
import type { Replay } from "./replay/index.ts";
import type { SkipReason } from "./replay/start.ts";

/** All that a view follows from. */
export interface Inputs {
  /** The maze, before `start` and `goal` replace its ends. */
  walls: MazeData;
  maze: MazeData;
  options: Checked<typeof mazeWidgetOptions>;
  /** The options that the page gave, without the defaults. */
  given: Unchecked;
  showsSolution: boolean;
}

/** All that is on show for one maze. */
export interface View extends Inputs {
  /** Searches the first time that it is called. */
  search: () => MazeAnswer;
  /** Absent while the solution is hidden. */
  answer: MazeAnswer | undefined;
  board: Board;
  replay: Replay | undefined;
  skipped: SkipReason | undefined;
}

/** Keeps each part of the last view whose inputs are the same, so that a new colour does not search again or end a replay. */
export function updateView(host: Host<MazeLabels>, last: View | undefined, inputs: Inputs): View {
  const { maze, options, given, showsSolution } = inputs;
  const keeps = (set: OptionSet): boolean => !differ(set, given, last?.given ?? {});
  const sameMaze = last?.maze === maze ? last : undefined;
  const sameSearch = keeps(mazeSearchOptions) ? sameMaze : undefined;

  const search = sameSearch?.search ?? once(() => solver.module.searchMaze(maze, options));
  const answer = showsSolution ? search() : undefined;
  const board =
    sameMaze && sameMaze.answer === answer && keeps(pictureOptions)
      ? sameMaze.board
      : new Board(
          drawLayers(
            answer && hasPath(answer) ? solver.module.toSolvedDrawable(maze, answer) : toDrawable(maze),
            options,
          ),
          given,
        );

  const kind = options.replay;
  const sameRun = kind === "search" ? sameSearch : sameMaze;
  const outcome =
    kind && sameRun?.options.replay === kind
      ? (sameRun.replay ?? sameRun.skipped)
      : kind && solver.module.startReplay(host, kind, maze, options, generate);
  const [replay, skipped] = typeof outcome === "string" ? [undefined, outcome] : [outcome, undefined];
  if (replay !== last?.replay) last?.replay?.clock.cancel();
  return { ...inputs, search, answer, board, replay, skipped };
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
