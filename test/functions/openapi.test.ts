import { beforeAll, describe, expect, test } from "vitest";
import { MAZE_PATHS, post, urlOf, useApi } from "./api.ts";

const api = useApi();
let document = null;
beforeAll(async () => {
  document = (await api.ask("/v1/openapi.json")).json;
});

/** JSON Schema as far as the document uses it, but stricter: a field that is not described does not fit. */
function fits(value, schema) {
  if (schema.$ref) return fits(value, document.components.schemas[schema.$ref.replace("#/components/schemas/", "")]);
  if (schema.oneOf) return schema.oneOf.filter((choice) => fits(value, choice)).length === 1;
  if ("const" in schema) return value === schema.const;
  if (schema.enum) return schema.enum.includes(value);
  if (![schema.type].flat().some((type) => typesOf(value).includes(type))) return false;
  if (schema.items) return value.every((item) => fits(item, schema.items));
  if (!schema.properties) return true;
  return (
    schema.required.every((name) => name in value) &&
    Object.entries(value).every(([name, field]) => name in schema.properties && fits(field, schema.properties[name]))
  );
}

function typesOf(value) {
  if (value === null) return ["null"];
  if (Array.isArray(value)) return ["array"];
  return Number.isInteger(value) ? ["integer", "number"] : [typeof value];
}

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
  expect(fits(json ?? text, schema), text).toBe(true);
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
      expect(fits(json ?? text, schema), text).toBe(true);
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
