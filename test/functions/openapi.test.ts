import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { beforeAll, describe, expect, test } from "vitest";
import { MAZE_PATHS, post, urlOf, useApi } from "./api.ts";

const api = useApi();
let document = null;
beforeAll(async () => {
  document = (await api.ask("/v1/openapi.json")).json;
});

/** What is wrong with a body. Every object is closed first, so that a field which the document omits is wrong too. */
function errorsIn(body, schema) {
  const close = (_key, value) => (value?.properties ? { ...value, additionalProperties: false } : value);
  const ajv = new Ajv2020({ allowUnionTypes: true, keywords: ["components"] });
  ajv.validate(JSON.parse(JSON.stringify({ ...schema, components: document.components }), close), body);
  return ajv.errors ?? [];
}

test("is valid OpenAPI 3.1", async () => {
  expect(await new Validator().validate(document)).toEqual({ valid: true });
});

test("lists the routes, each operation under a name of its own", () => {
  expect(document.openapi).toBe("3.1.0");
  expect(Object.keys(document.paths)).toEqual(expect.arrayContaining([...MAZE_PATHS, "/v1/openapi.json"]));
  const names = Object.values(document.paths).flatMap((path) => Object.values(path).map((each) => each.operationId));
  expect(new Set(names).size).toBe(names.length);
});

test("lists the methods that each path allows", async () => {
  for (const [path, operations] of Object.entries(document.paths)) {
    const { allow } = (await api.ask(path, { method: "OPTIONS" })).headers;
    expect(allow.toLowerCase().split(", ")).toEqual([...Object.keys(operations), "head", "options"]);
  }
});

test.each(MAZE_PATHS)("POST %s gives a body that fits its schema", async (path) => {
  const { json, text, headers } = await api.ask(path, post("#####\n#S G#\n#####"));
  const { schema } = document.paths[path].post.responses[200].content[headers["content-type"]];
  expect(errorsIn(json ?? text, schema), text).toEqual([]);
});

describe.each(MAZE_PATHS)("GET %s", (path) => {
  const parametersOf = (path) => document.paths[path].get.parameters;

  test("knows just the parameters that it lists", async () => {
    const listed = parametersOf(path).map(({ name }) => name);
    for (const name of new Set(MAZE_PATHS.flatMap(parametersOf).map(({ name }) => name))) {
      const { text } = await api.ask(urlOf(path, { [name]: "?" }));
      expect(!text.includes("Unknown option"), name).toBe(listed.includes(name));
    }
  });

  test("has the defaults that it lists", async () => {
    const base = { seed: 1, ...(parametersOf(path).some(({ name }) => name === "solution") && { solution: false }) };
    const { text } = await api.ask(urlOf(path, { seed: 1 }));
    for (const { name, schema } of parametersOf(path).filter(({ schema }) => "default" in schema)) {
      expect(await api.ask(urlOf(path, base, { [name]: schema.default })), name).toMatchObject({ status: 200, text });
    }
  });

  test("takes the values that it lists, and none beyond their bounds", async () => {
    for (const { name, schema } of parametersOf(path)) {
      const { enum: choices = [], minimum, maximum, maxLength } = schema;
      for (const value of [...choices, minimum].filter((value) => value !== undefined)) {
        expect((await api.ask(urlOf(path, { [name]: value }))).text).not.toContain(`${name} must be`);
      }
      const beyond = [minimum - 1, maximum + 1].filter(Number.isFinite);
      for (const value of maxLength ? ["x".repeat(maxLength + 1)] : beyond) {
        expect((await api.problem(400, urlOf(path, { [name]: value }))).detail).toMatch(
          new RegExp(`${name} must be|most allowed`),
        );
      }
    }
  });

  test("gives the replies that it lists, with bodies that fit their schemas", async () => {
    const { responses } = document.paths[path].get;
    const queries = ["", "seed=1&goal=1,1;2,2", "rows=0", "seed=1&maxG=1", "seed=1&solution&maxG=1"];
    const replies = await Promise.all([
      ...queries.map((query) => api.ask(`${path}?${query}`)),
      api.ask(`${path}?seed=1`, { headers: { "If-None-Match": "*" } }),
    ]);
    expect(Object.keys(responses)).toEqual(expect.arrayContaining(replies.map(({ status }) => String(status))));
    for (const { status, headers, text, json } of replies.filter(({ text }) => text)) {
      const { schema } = responses[status].content[headers["content-type"]];
      expect(errorsIn(json ?? text, schema), text).toEqual([]);
    }
  });
});

describe("with other ceilings", () => {
  const small = useApi({ vars: { MAX_SIDE: 30, MAX_BOOK_MAZES: 3, MAX_PLACES: 12, MAX_EXPANDED: 500 } });

  test.each([
    ["/v1/maze.svg", "rows", 30, { cols: 2 }],
    ["/v1/maze/measures", "size", 30, {}],
    ["/v1/book.pdf", "count", 3, {}],
    ["/v1/book.pdf", "sizeTo", 30, { count: 2 }],
    ["/v1/puzzle.json", "shuffle", 500, {}],
    ["/v1/puzzle/solution", "size", 3, {}],
    ["/v1/puzzle/solution", "cols", 6, { rows: 2 }],
    ["/v1/puzzle/solution", "maxExpanded", 500, { size: 3 }],
  ])("%s lists the most that it takes for %s", async (path, name, most, others) => {
    const { parameters } = (await small.ask("/v1/openapi.json")).json.paths[path].get;
    const { schema, description } = parameters.find((parameter) => parameter.name === name);
    expect(schema.maximum).toBe(most);
    expect(description).toContain(`to ${most}.`);
    expect((await small.ask(urlOf(path, others, { seed: 1, [name]: most }))).status).toBe(200);
    expect((await small.problem(400, urlOf(path, others, { seed: 1, [name]: most + 1 }))).code).toBe("too-large");
  });

  test("a client's copy of the document is out of date", async () => {
    const headers = { "If-None-Match": (await api.ask("/v1/openapi.json")).headers.etag };
    expect((await small.ask("/v1/openapi.json", { headers })).status).toBe(200);
  });
});
