import { fieldsOf, InputError } from "../../shared/errors.ts";
import type { FileContents } from "../../shared/export/formats.ts";

export type Body = FileContents | ReadableStream;

/** Any page may read or embed any reply. None runs a script, even when it is opened by itself. */
const OPEN_TO_ALL = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "*",
  "Cross-Origin-Resource-Policy": "cross-origin",
  "Content-Security-Policy": "script-src 'none'",
  "X-Content-Type-Options": "nosniff",
};

/** Every response of the API is made here. */
export function reply(status: number, headers: Record<string, string>, body: Body | null = null): Response {
  return new Response(body, { status, headers: { ...OPEN_TO_ALL, ...headers } });
}

export function preflight(methods: string): Response {
  return reply(204, {
    Allow: methods,
    "Access-Control-Allow-Methods": methods,
    "Access-Control-Allow-Headers": "*",
    "Access-Control-Max-Age": "86400",
  });
}

export const PROBLEM_TITLES = {
  400: "Bad Request",
  404: "Not Found",
  405: "Method Not Allowed",
  413: "Content Too Large",
  422: "Unprocessable Content",
  429: "Too Many Requests",
  500: "Internal Server Error",
  501: "Not Implemented",
  503: "Service Unavailable",
} as const;

export type Status = keyof typeof PROBLEM_TITLES;

interface Extras {
  headers?: Record<string, string>;
  /** More fields for the body. */
  members?: Record<string, unknown>;
}

/** An error with an HTTP status. It is sent as an RFC 9457 problem. */
export class Problem extends Error {
  readonly status: Status;
  readonly extras: Extras;

  constructor(status: Status, detail: string, extras: Extras = {}) {
    super(detail);
    this.status = status;
    this.extras = extras;
  }
}

export function replyToError(error: unknown): Response {
  const { status, message, extras } = asProblem(error);
  const body = { type: "about:blank", title: PROBLEM_TITLES[status], status, detail: message, ...extras.members };
  const headers = { "Content-Type": "application/problem+json", "Cache-Control": "no-store", ...extras.headers };
  return reply(status, headers, JSON.stringify(body));
}

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof InputError) return new Problem(400, error.message, { members: { ...fieldsOf(error) } });
  console.error(error);
  return new Problem(500, "Something went wrong on the server. It has been logged.");
}
