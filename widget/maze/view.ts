import { type MazeData, withEnds } from "../../shared/maze/data.ts";
import { endOptions } from "../../shared/maze/options.ts";
import { type MazeResult, mazeSearchOptions, searchMaze } from "../../shared/maze/solve.ts";
import { pictureOptions } from "../../shared/maze/writers/options.ts";
import { drawSubject } from "../../shared/maze/writers/picture.ts";
import { subjectOf } from "../../shared/maze/writers/subject.ts";
import type { Checked, OptionSet, Unchecked } from "../../shared/options/read.ts";
import { hasPath } from "../../shared/search/answer.ts";
import type { Host } from "../common/host.ts";
import { differ } from "../common/options-element.ts";
import { Board } from "./board.ts";
import type { MazeLabels } from "./labels.ts";
import { replays } from "./on-demand.ts";
import type { widgetOptions } from "./options.ts";
import { isPlayable } from "./play/game.ts";
import { Play } from "./play/index.ts";
import type { Replay } from "./replay/index.ts";
import type { SkipReason } from "./replay/start.ts";

/** All that a view follows from. */
export interface Inputs {
  /** The maze, before `start` and `goal` replace its ends. */
  walls: MazeData;
  /** It was neither loaded nor assigned. */
  isGenerated: boolean;
  options: Checked<typeof widgetOptions>;
  /** The options that the page gave, without the defaults. */
  given: Unchecked;
  showsSolution: boolean;
}

/** All that is on show for one maze. */
export interface View extends Inputs {
  maze: MazeData;
  /** Searches the first time that it is called. */
  search: () => MazeResult;
  /** Absent while the solution is hidden. */
  answer: MazeResult | undefined;
  board: Board;
  /** Absent from a picture, and from a maze that cannot be played. */
  play: Play | undefined;
  replay: Replay | undefined;
  skipped: SkipReason | undefined;
}

/** Keeps each part of the last view whose inputs are the same, so that a new colour does not end a game. */
export function updateView(host: Host<MazeLabels>, last: View | undefined, inputs: Inputs, onAct: () => void): View {
  const { walls, isGenerated, options, given, showsSolution } = inputs;
  const keeps = (set: OptionSet): boolean => !differ(set, given, last?.given ?? {});
  const sameMaze = last?.walls === walls && keeps(endOptions) ? last : undefined;
  const sameSearch = keeps(mazeSearchOptions) ? sameMaze : undefined;

  const maze = sameMaze?.maze ?? withEnds(walls, isGenerated ? options : { start: options.start, goal: options.goal });
  const search = sameSearch?.search ?? once(() => searchMaze(maze, options));
  const answer = showsSolution ? search() : undefined;
  const board =
    sameMaze && sameMaze.answer === answer && keeps(pictureOptions)
      ? sameMaze.board
      : new Board(drawSubject(subjectOf(maze, answer && hasPath(answer) ? answer : false), options), given);

  const play = options.readonly
    ? undefined
    : (sameMaze?.play ?? (isPlayable(maze) ? new Play(host, maze, onAct) : undefined));
  if (answer && answer !== last?.answer) play?.yieldToAnswer();

  const kind = options.replay;
  const sameRun = kind === "search" ? sameSearch : sameMaze;
  const outcome =
    kind && sameRun?.options.replay === kind
      ? (sameRun.replay ?? sameRun.skipped)
      : kind && replays().startReplay(host, kind, maze, options);
  const [replay, skipped] = typeof outcome === "string" ? [undefined, outcome] : [outcome, undefined];
  if (replay !== last?.replay) last?.replay?.clock.cancel();
  return { ...inputs, maze, search, answer, board, play, replay, skipped };
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
