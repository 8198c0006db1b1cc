import type { FileContents } from "../shared/export/formats.ts";
import type { OptionSet, Unchecked } from "../shared/options/read.ts";
import type { Ceilings } from "./env.ts";

/** One operation of the API. The same record serves it and describes it in the OpenAPI document. */
export interface Route {
  method: "GET" | "POST";
  path: string;
  summary: string;
  options: OptionSet;
  mediaType: string;
  /** The reply is frozen for good, so it may be cached for good. */
  immutable?: boolean;
  /** Does the checks that are cheap, so that bad input is refused before any redirect or work. */
  prepare(call: Call): Job;
}

export interface Call {
  /** The query, as text. Every name is one of the route's options, and every value is valid by itself. */
  options: Unchecked;
  /** The file that was posted, or "". */
  body: string;
  ceilings: Ceilings;
  /** To be awaited before expensive work. It throws if this client has asked for too much of that. */
  throttle(): Promise<void>;
}

export interface Job {
  /** The reply depends on a seed. */
  seeded: boolean;
  run(): FileContents | Promise<FileContents>;
}
