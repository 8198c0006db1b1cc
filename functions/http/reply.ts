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
