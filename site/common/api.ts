import { InputError } from "../../shared/errors.ts";
import { readProblem } from "../../widget/common/loading.ts";
import type { Values } from "./values.ts";

/** The parts of JSON Schema and OpenAPI that /v1/openapi.json uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Parameter {
  name: string;
  required?: boolean;
  description: string;
  schema: Schema;
  example?: unknown;
}

export interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  parameters: Parameter[];
  requestBody?: { description: string; content: Record<string, { example?: string }> };
  responses: Record<string, { description: string; content?: Record<string, { schema: Schema }> }>;
}

export interface Api {
  info: { version: string; description: string };
  tags: { name: string; description: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

/** Fetches from the API. An error response is thrown as an InputError with the server's message. */
export async function fetchApi(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new InputError("The server cannot be reached. Check the connection, and try again.");
  });
  if (response.ok) return response;
  throw (await readProblem(response)) ?? new InputError(`The server answered ${response.status}.`);
}

export async function loadApi(): Promise<Api> {
  return (await fetchApi("/v1/openapi.json")).json();
}

/** An absolute URL with these options. Commas and slashes stay unescaped, which keeps cells, tiles and masks short and readable. */
export function linkTo(path: string, values: Values): string {
  const query = String(new URLSearchParams(values)).replace(/%2C|%2F/g, decodeURIComponent);
  return location.origin + path + (query && `?${query}`);
}

/** A curl command, with each argument that needs it quoted for a shell. */
export function curl(...args: string[]): string {
  const quoted = args.map((arg) => (/^[\w.@-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`));
  return `curl ${quoted.join(" ")}`;
}
