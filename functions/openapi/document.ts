import release from "#release" with { type: "json" };
import { PICTURE_FORMATS } from "../../shared/image/decode.ts";
import type { Option } from "../../shared/options/read.ts";
import { grouped } from "../../shared/words.ts";
import type { Endpoint } from "../endpoints/endpoint.ts";
import { PROBLEM_TITLES, type Status } from "../http/replies.ts";
import type { Ceilings } from "../limits/ceilings.ts";
import { optionsWithin } from "./maxima.ts";
import { bodySchemaOf, schemas } from "./schemas.ts";

const PATH = "/v1/openapi.json";

const PICTURE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/bmp"];

interface Topic {
  description: string;
  /** The options of an example request, and the body of one that is a POST. */
  examples?: Record<string, unknown>;
  file?: string;
  /** The path and query on this server that the example gives as `url`. */
  link?: string;
  /** The files other than text that a POST takes. */
  binary?: { description: string; mediaTypes: string[] };
}

/** By the first word of the path after /v1, which is also the endpoint's OpenAPI tag. */
const TOPICS: Record<string, Topic> = {
  maze: {
    description: "Make a maze from options and a seed, or post your own. Get it drawn, stored or solved.",
    examples: { algo: "wilson", size: 8, seed: "example", moves: "down,right" },
    file: "#######\n#S#   #\n#   #G#\n#######",
    binary: {
      description: `It is UTF-8 text, a ${PICTURE_FORMATS} of square cells, or a binary micromouse .maz file.`,
      mediaTypes: [...PICTURE_TYPES, "application/octet-stream"],
    },
  },
  image: {
    description:
      "Post a picture of any maze of lines: round, drawn by hand, scanned or photographed. Get the way through it.",
    binary: { description: `It is a ${PICTURE_FORMATS}.`, mediaTypes: PICTURE_TYPES },
  },
  puzzle: {
    description: "Make a sliding puzzle, or give your own, and have it solved.",
    examples: { size: 3, seed: "example", moves: "up,left" },
    file: "3\n8 1 4\n3 2 0\n7 6 5",
  },
  book: {
    description: "Many mazes in one PDF, ready to print.",
    examples: { seed: "example", count: 4, perPage: 2 },
    file: '{ "title": "Rainy day", "sections": [{ "size": 8 }, { "shape": "hex" }] }',
  },
  oembed: {
    description:
      "For sites that turn a pasted link into a game. The links are /play and /embed, with an element's options.",
    link: "/play?seed=example",
  },
  openapi: { description: "This reference as an OpenAPI document, for tools and client generators." },
};

/** The endpoint that describes `endpoints`, and itself. */
export function openApiEndpoint(endpoints: readonly Endpoint[]): Endpoint {
  const endpoint: Endpoint = {
    method: "GET",
    path: PATH,
    summary: "Get this description of the API",
    options: {},
    help: {},
    mediaType: "application/json",
    prepare: ({ ceilings, origin }) => ({
      seeded: false,
      run: () => JSON.stringify(describeApi([...endpoints, endpoint], ceilings, origin)),
    }),
  };
  return endpoint;
}

function describeApi(endpoints: readonly Endpoint[], ceilings: Ceilings, origin: string): object {
  const { maze, pixels } = ceilings;
  const paths: Record<string, object> = {};
  for (const endpoint of endpoints)
    paths[endpoint.path] = {
      ...paths[endpoint.path],
      [endpoint.method.toLowerCase()]: describeEndpoint(endpoint, ceilings, origin),
    };
  return {
    openapi: "3.1.0",
    info: {
      title: "Mazewright",
      version: release.version,
      description: [
        "Makes mazes, and solves mazes and sliding puzzles with an A* that honours limits on g and h.",
        `On this server a maze has at most ${grouped(maze.cells)} cells, and ${grouped(maze.side)} on a side.`,
        pixels > 0
          ? `A picture, made or posted, has at most ${grouped(pixels)} pixels.`
          : "No picture is made or read.",
      ].join(" "),
      license: { name: "MIT", identifier: "MIT" },
    },
    servers: [{ url: "/" }],
    tags: Object.entries(TOPICS).map(([name, { description }]) => ({ name, description })),
    paths,
    components: { schemas },
  };
}

function describeEndpoint(endpoint: Endpoint, ceilings: Ceilings, origin: string): object {
  const { method, path, summary, options, help, required, problems = {}, mediaType } = endpoint;
  const words = path.split(/\W/).slice(2);
  const topic = TOPICS[words[0]];
  const examples = topic.link ? { url: origin + topic.link } : topic.examples;
  return {
    operationId: method.toLowerCase() + words.map((word) => word[0].toUpperCase() + word.slice(1)).join(""),
    tags: [words[0]],
    summary,
    parameters: Object.entries(optionsWithin(endpoint, ceilings)).map(([name, option]) => ({
      ...describeOption(name, option, help[name], examples?.[name]),
      required: required?.includes(name),
    })),
    ...(method === "POST" && { requestBody: describeBody(topic) }),
    responses: {
      200: { description: "The result.", content: { [mediaType]: { schema: bodySchemaOf(path, mediaType) } } },
      ...("seed" in options && { 302: { description: "The same URL with its seed, if it had none or had daily." } }),
      ...(method === "GET"
        ? { 304: { description: "Unchanged since the ETag in If-None-Match." } }
        : { 413: describeProblem(413, `the body is over ${grouped(ceilings.body)} bytes`) }),
      400: describeProblem(400, "bad input, or a size or budget over the server's ceiling"),
      ...("solution" in options && { 422: describeProblem(422, "there is no solution to draw, and answer says why") }),
      ...Object.fromEntries(
        Object.entries(problems).map(([status, when]) => [status, describeProblem(Number(status) as Status, when)]),
      ),
      ...(path !== PATH &&
        !path.startsWith("/v1/puzzle.") && {
          429: describeProblem(429, "too many expensive requests; see Retry-After"),
          503: describeProblem(503, "the server is busy with other large downloads; see Retry-After"),
        }),
    },
  };
}

function describeOption(name: string, option: Option, help: string, example: unknown): object {
  return {
    name,
    in: "query",
    description: option.json.enum ? help : `${help} Takes ${option.allowed}.`,
    schema: { ...option.json, default: option.default },
    example,
  };
}

function describeBody({ file, binary }: Topic): object {
  return {
    description: `The body is the file itself, whatever its Content-Type. ${binary?.description ?? ""}`.trim(),
    required: true,
    content: {
      ...(file && { "text/plain": { schema: { type: "string" }, example: file } }),
      ...Object.fromEntries(binary?.mediaTypes.map((mediaType) => [mediaType, {}]) ?? []),
    },
  };
}

function describeProblem(status: Status, when: string): object {
  return {
    description: `${PROBLEM_TITLES[status]}: ${when}.`,
    content: { "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } } },
  };
}
