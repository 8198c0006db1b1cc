import type { Drawing, Pen } from "../../shared/drawing/picture.ts";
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
import { optionsDiffer } from "../common/options-element.ts";
import { MazeBoard } from "./board.ts";
import { type MazeLabels, type SayMaze, sayAnswer } from "./labels.ts";
import { fogs, icons, solver } from "./lazy-modules.ts";
import type { Replay, SkipReason } from "./replay/index.ts";

export interface ViewInputs {
  /** The maze before `start` and `goal` replace its ends. */
  walls: MazeData;
  maze: MazeData;
  options: Checked<typeof mazeWidgetOptions>;
  /** The options that the page gave, without the defaults. */
  given: Unchecked;
  showsSolution: boolean;
}

/** Everything that is derived from the maze and the options: the search's answer, the drawing and the replay. */
export interface MazeView extends ViewInputs {
  /** Searches on the first call, and caches the answer. */
  search: () => MazeAnswer;
  /** Undefined while the solution is hidden. */
  answer: MazeAnswer | undefined;
  board: MazeBoard;
  replay: Replay | undefined;
  skipped: SkipReason | undefined;
}

/**
 * Reuses each part of the last view whose inputs are unchanged, so that a new colour does not restart a search or a
 * replay.
 */
export function updateView(host: Host<MazeLabels>, last: MazeView | undefined, inputs: ViewInputs): MazeView {
  const { maze, options, given, showsSolution } = inputs;
  const keeps = (set: OptionSet): boolean => !optionsDiffer(set, given, last?.given ?? {});
  const sameMaze = last?.maze === maze ? last : undefined;
  const sameSearch = keeps(mazeSearchOptions) ? sameMaze : undefined;

  const search = sameSearch?.search ?? once(() => solver.module.searchMaze(maze, options));
  const answer = showsSolution ? search() : undefined;
  const board =
    sameMaze && sameMaze.answer === answer && keeps({ ...pictureOptions, blocked: mazeSearchOptions.blocked })
      ? sameMaze.board
      : new MazeBoard(drawMaze(maze, answer, options), given);
  const failure = (options.fog && fogs.failure) || ((options.startIcon || options.goalIcon) && icons.failure);
  if (failure) throw failure;

  const kind = options.replay;
  const sameRun = kind === "search" ? sameSearch : sameMaze;
  const outcome =
    kind && sameRun?.options.replay === kind
      ? (sameRun.replay ?? sameRun.skipped)
      : kind && solver.module.startReplay(host, kind, maze, options);
  const [replay, skipped] = typeof outcome === "string" ? [undefined, outcome] : [outcome, undefined];
  if (replay !== last?.replay) last?.replay?.clock.cancel();
  return { ...inputs, search, answer, board, replay, skipped };
}

/** What the search found, once any replay of it has ended. */
export function sayOutcome(say: SayMaze, { maze, answer, options, replay, skipped }: MazeView): string {
  const sentences = skipped ? [say(skipped)] : [];
  if (answer && replay?.clock.isFinished !== false) sentences.push(sayAnswer(say, maze, answer, options));
  return sentences.join(" ");
}

/** The picture, with a cross in each blocked cell. */
function drawMaze(maze: MazeData, answer: MazeAnswer | undefined, options: ViewInputs["options"]): Drawing {
  const drawable = answer && hasPath(answer) ? solver.module.toSolvedDrawable(maze, answer) : toDrawable(maze);
  const picture = drawLayers(drawable, options);
  if (!options.blocked) return picture;
  const { geometry } = drawable;
  const arm = 0.42 * geometry.room;
  const centres = options.blocked.map((place) => geometry.centre(maze.grid.locatePlace(place, "blocked")));
  const trace = (pen: Pen): void => {
    for (const { x, y } of centres) {
      for (const slope of [arm, -arm]) {
        pen.moveTo(x - arm, y - slope);
        pen.lineTo(x + arm, y + slope);
      }
    }
  };
  picture.layers.push({ name: "blocked", color: options.wallColor, width: 0.7 * arm * picture.scale, trace });
  return picture;
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
