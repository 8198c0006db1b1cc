import { type Move, toBoard } from "../../shared/puzzle/board.ts";
import type { Heuristic } from "../../shared/puzzle/heuristics/heuristic.ts";
import { Clock } from "../common/clock.ts";
import type { Position } from "./position.ts";

/** Half a replay's pace, so that each tile is seen to slide. */
const SPEED = 0.5;

/** A longer solution plays so fast that no tile would finish its glide. */
const MOST_GLIDING_MOVES = 500;

/** The way through a solution. Boards are made as they are visited: those of a large one would not fit in memory. */
export class Walk {
  readonly moves: Move[];
  readonly clock: Clock;
  readonly #start: Position;
  readonly #heuristic: Heuristic;
  #visited: { step: number; position: Position };

  constructor(start: Position, moves: Move[], heuristic: Heuristic, update: () => void) {
    this.moves = moves;
    this.clock = new Clock(moves.length, update);
    this.clock.speed = SPEED;
    this.#start = start;
    this.#heuristic = heuristic;
    this.#visited = { step: 0, position: start };
  }

  get isRushing(): boolean {
    return this.clock.isPlaying && this.moves.length > MOST_GLIDING_MOVES;
  }

  get position(): Position {
    const { step } = this.clock;
    if (step !== this.#visited.step) this.#visited = { step, position: this.#start.after(this.moves.slice(0, step)) };
    return this.#visited.position;
  }

  get scores(): { g: number; h: number; f: number } {
    const g = this.clock.step;
    const h = this.#heuristic.measure(toBoard(this.position.asPuzzle).tiles);
    return { g, h, f: g + h };
  }
}
