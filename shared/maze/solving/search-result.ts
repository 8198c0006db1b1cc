import { type Answer, type Outcome, toAnswer } from "../../search/answer.ts";
import { withWarning } from "../../search/problem/overestimate.ts";
import type { Path } from "../../search/search.ts";
import type { Traced } from "../../search/trace.ts";
import type { Cell } from "../model/cell.ts";
import type { Movement } from "./movement.ts";

interface Method {
  search: string;
  heuristic: string;
}

/**
 * The result of a maze search, with the path as cell numbers. For a long path that is far smaller than `[x, y]` pairs.
 */
export class SearchResult {
  /** The path of the solution, or of a partial answer. */
  readonly cells: Int32Array | undefined;
  readonly traced: Traced<Cell>;
  private readonly outcome: Outcome<Path<number>>;
  /** Says that the heuristic overestimates, if it does. */
  private readonly hint: string | undefined;
  private readonly method: Method;
  private readonly movement: Movement;

  constructor(outcome: Outcome<Path<number>>, method: Method, movement: Movement, traced: Traced<Cell>, hint?: string) {
    const path = outcome.status === "solved" ? outcome.path : outcome.partial;
    this.cells = path && (path.states instanceof Int32Array ? path.states : new Int32Array(path.states));
    this.outcome = outcome;
    this.traced = traced;
    this.hint = hint;
    this.method = method;
    this.movement = movement;
  }

  get isSolved(): boolean {
    return this.outcome.status === "solved";
  }

  toAnswer(): Answer<string, { path: Cell[] }> & Method & Traced<Cell> {
    const answer = this.toAnswerWith((cells) => {
      const path = new Array<Cell>(cells.length);
      for (let i = 0; i < cells.length; i++) path[i] = this.movement.grid.placeOf(cells[i]);
      return path;
    });
    return Object.assign(withWarning(answer, this.hint), this.traced);
  }

  /** Like `toAnswer`, but `toPlaces` builds the answer's `path`, and there is no `trace`. */
  toAnswerWith<Places>(toPlaces: (cells: Int32Array) => Places): Answer<string, { path: Places }> & Method {
    const { movement, cells = new Int32Array() } = this;
    return toAnswer(this.outcome, this.method, ({ cost }) => {
      const moves = new Array<string>(cells.length - 1);
      for (let i = 0; i < moves.length; i++) moves[i] = movement.nameOf(movement.moveTo(cells[i], cells[i + 1]));
      return { cost, moves, path: toPlaces(cells) };
    });
  }
}
