import type { Checked, Help, OptionSet, Unchecked } from "../../shared/options/read.ts";
import type { Status } from "../http/problems.ts";
import type { Contents } from "../http/streaming.ts";
import type { Ceilings } from "../limits/ceilings.ts";

/** One operation of the API. The same record serves it and describes it in the OpenAPI document. */
export interface Route<Set extends OptionSet = OptionSet> {
  method: "GET" | "POST";
  path: string;
  summary: string;
  options: Set;
  help: Help;
  /** The options that must be given, for the document. `prepare` checks them. */
  required?: string[];
  /** Other parameters are no mistake, since a standard lets clients add their own. */
  ignoresUnknown?: boolean;
  /** When it answers with a status that other routes do not have. */
  problems?: Partial<Record<Status, string>>;
  mediaType: string;
  /** The reply is frozen for good, so it may be cached for good. */
  immutable?: boolean;
  /** Does the checks that are cheap, so that bad input is refused before any redirect or work. */
  prepare(call: Call<Set>): Job;
}

export interface Call<Set extends OptionSet = OptionSet> {
  options: Checked<Set>;
  /** The query as it was written, for telling an option at its default from one that was left out. */
  given: Unchecked;
  /** The file that was posted, or no bytes. */
  body: Uint8Array;
  /** This server's, as the request names it. */
  origin: string;
  ceilings: Ceilings;
  /** To be awaited before expensive work. It waits for a turn, and throws if none comes or this client has asked for too much. */
  throttle(): Promise<void>;
}

export interface Job {
  /** The reply depends on a seed. */
  seeded: boolean;
  /** Called in place of `run` before a redirect to a seed. It throws what `run` would throw with any seed. */
  rehearse?(): Promise<void>;
  run(): Contents | Promise<Contents>;
}
