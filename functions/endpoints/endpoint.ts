import type { Checked, Help, OptionSet, Unchecked } from "../../shared/options/read.ts";
import type { WorkBudget } from "../../shared/work-budget.ts";
import type { Status } from "../http/replies.ts";
import type { Contents } from "../http/streaming.ts";
import type { Ceilings } from "../limits/ceilings.ts";

/** One operation of the API. The same record serves it and describes it in the OpenAPI document. */
export interface Endpoint<Set extends OptionSet = OptionSet> {
  method: "GET" | "POST";
  path: string;
  summary: string;
  options: Set;
  help: Help;
  /** The options that the OpenAPI document marks as required. `prepare` must check them itself. */
  required?: string[];
  /** Unknown parameters are ignored, since a standard lets clients add their own. */
  ignoresUnknown?: boolean;
  /** The error statuses that only this endpoint has, each with its cause. */
  problems?: Partial<Record<Status, string>>;
  mediaType: string;
  /** No later release will change the reply, so it may be cached for ever. */
  immutable?: boolean;
  /** Does the checks that are cheap, so that bad input is refused before any redirect or work. */
  prepare(request: ApiRequest<Set>): PreparedRequest;
}

/** A request whose options have been read and checked. */
export interface ApiRequest<Set extends OptionSet = OptionSet> {
  options: Checked<Set>;
  /** The query as it was written, for telling an option at its default from one that was left out. */
  given: Unchecked;
  /** The file that was posted, or no bytes. */
  body: Uint8Array;
  /** This server's origin, from the request's URL. */
  origin: string;
  ceilings: Ceilings;
  /** Spend on this before any work that grows with the input. */
  work: WorkBudget;
}

/** The work for a request that has passed the cheap checks. */
export interface PreparedRequest {
  /** The reply depends on a seed. */
  seeded: boolean;
  /**
   * Called in place of `run` before a redirect to a seed. It throws what `run` would throw with any seed. If not every seed
   * will do, it gives one that does.
   */
  chooseSeed?(): Promise<string | undefined>;
  run(): Contents | Promise<Contents>;
}
