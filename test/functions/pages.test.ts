import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { urlOf, useApi } from "./api.ts";

const api = useApi();
const PAGES = ["/embed", "/embed/puzzle", "/play", "/play/puzzle"];

const decoded = (text) => text?.replaceAll("&amp;", "&");
const openGraph = (page, name) => decoded(page.text.match(`property="og:${name}" content="(.*?)"`)?.[1]);
const originOf = async () => new URL((await api.ask("/play?seed=1")).url).origin;

describe.each(PAGES)("%s", (path) => {
  test("is a page under a strict policy that any site may frame", async () => {
    const { status, headers, text } = await api.ask(`${path}?seed=1`);
    expect([status, headers["content-type"]]).toEqual([200, "text/html; charset=utf-8"]);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'/);
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|frame-ancestors/);
    expect(headers["x-frame-options"]).toBeUndefined();
    expect((await api.ask(`${path}?utm_source=a&seed=1&fbclid=b`)).text).toBe(text);
  });

  test("stays where it is with daily, and is not kept", async () => {
    expect(await api.ask(`${path}?daily`)).toMatchObject({ status: 200, headers: { "cache-control": "no-store" } });
  });

  test.each([
    ["size=0", "size must be"],
    ["sed=1", "Did you mean seed?"],
    ["src=/a.txt", "Unknown option"],
    ["sise=4", "Did you mean size?"],
    ["Seed=4", "Did you mean seed?"],
    ["width=4", "Use rows and cols"],
    ["seed=1&seed=2", "given twice"],
    ["size=3&rows=3", "cannot be used"],
    ["controls=hnit", "controls must be"],
    ["seed=%00", "null character"],
  ])("refuses %s with a page that says why", async (query, words) => {
    const { status, headers, text } = await api.ask(`${path}?${query}`);
    expect([status, headers["content-type"]]).toEqual([400, "text/html; charset=utf-8"]);
    expect(text).toContain(words);
    expect(text).toContain(path.endsWith("puzzle") ? 'href="/play/puzzle?goal=blank-last"' : 'href="/play"');
  });

  test("ignores what other sites add to a link, as oEmbed does", async () => {
    const added = `ref ref mc_cid mc_eid si igshid igsh s source t via _ga _gl _hsenc _hsmi mkt_tok msclkid ttclid twclid
      trk r share share_id feature from sid cid ref_src referrer campaign medium ck_subscriber_id foo onclick __proto__`;
    const query = added.split(/\s+/).map((name) => `${name}=x`);
    const plain = await api.ask(`${path}?seed=1`);
    for (const pair of query) expect((await api.ask(`${path}?seed=1&${pair}`)).text, pair).toBe(plain.text);
    const oembed = async (url) => (await api.ask(urlOf("/v1/oembed", { url }))).json;
    expect(await oembed([plain.url, ...query].join("&"))).toEqual(await oembed(plain.url));
  });

  test("is for GET", () => api.problem(405, path, { method: "POST" }));
});

test.each([
  "/embed?size=1000",
  "/play?size=5&start=9,9",
  "/embed?size=5&seed=1&goalDistance=500",
  "/embed?size=5&blocked=9,9",
  "/embed?shape=hex&diagonal",
  "/embed/puzzle?shuffle=99999999999",
  "/play/puzzle?tiles=1,1,2,3",
])("%s, which only its maze or board shows to be bad, is refused", async (link) => {
  expect((await api.ask(link)).status).toBe(400);
});

test("a longer form of an option's name is refused, and the API refuses any unknown name", async () => {
  expect((await api.ask("/play?algorithm=prim")).text).toContain("Did you mean algo?");
  await api.problem(400, "/v1/maze.svg?seed=1&ref=x");
});

test("only /play redirects to a seed, and only where a seed decides the game", async () => {
  for (const path of ["/play", "/play/puzzle"]) {
    const { status, headers } = await api.ask(`${path}?size=4`);
    expect([status, headers.location]).toEqual([302, expect.stringMatching(`${path}\\?size=4&seed=\\w+$`)]);
  }
  for (const link of ["/embed", "/embed/puzzle", "/play/puzzle?tiles=1,2,3,0"])
    expect((await api.ask(link)).status, link).toBe(200);
});

describe("og:image", () => {
  test.each([
    "seed=1&size=2",
    "seed=a%26b&shape=circle",
    "daily&seed=x&shape=hex",
    "seed=1&size=512",
    "seed=1&rows=2&cols=1024",
  ])("of %s is that maze's PNG, of the stated size", async (query) => {
    const page = await api.ask(`/play?${query}&solution&maxG=3&cellSize=900&wallWidth=50&timer`);
    const image = new URL(openGraph(page, "image"));
    const { status, bytes } = await api.ask(image.href);
    expect(status).toBe(200);
    const { width, height } = PNG.sync.read(bytes);
    expect([width, height].map(String)).toEqual([openGraph(page, "image:width"), openGraph(page, "image:height")]);
    const plain = `/v1/maze.png?${query}&cellSize=${image.searchParams.get("cellSize")}`;
    expect(bytes.equals((await api.ask(plain, { redirect: "follow" })).bytes)).toBe(true);
  });

  describe("under a low ceiling", () => {
    const small = useApi({ vars: { MAX_PIXELS: 10_000 } });
    test("is small enough, or absent", async () => {
      expect((await small.ask(openGraph(await small.ask("/play?seed=1"), "image"))).status).toBe(200);
      expect(openGraph(await small.ask("/play?seed=1&size=100"), "image")).toBeUndefined();
    });
  });

  describe("on a server that makes no PNG", () => {
    const free = useApi({ vars: { MAX_PIXELS: 0, MAX_PLACES: 9 } });
    test("is absent, and the games are there", async () => {
      const page = await free.ask("/play?seed=1");
      expect([page.status, openGraph(page, "image")]).toEqual([200, undefined]);
      expect((await free.ask("/play/puzzle?seed=1&size=4")).status).toBe(200);
    });
  });
});

describe("oEmbed", () => {
  test.each(PAGES)("is discovered from %s, and gives its iframe", async (path) => {
    const { text, url } = await api.ask(`${path}?seed=1&size=4`);
    const { json } = await api.ask(decoded(text.match(/json\+oembed" href="(.*?)"/)[1]));
    expect(json).toMatchObject({ version: "1.0", type: "rich", width: 480, height: 600 });
    expect(decoded(json.html.match(/^<iframe src="(.*?)"/)[1])).toBe(url.replace("/play", "/embed"));
  });

  test.each([
    [{ maxwidth: 300 }, 300, 600],
    [{ maxheight: 200 }, 480, 200],
    [{ maxwidth: 5000, maxheight: 5000, dnt: 1 }, 480, 600],
  ])("keeps within %o", async (limits, width, height) => {
    const { json } = await api.ask(urlOf("/v1/oembed", { url: `${await originOf()}/play` }, limits));
    expect(json).toMatchObject({ width, height, html: expect.stringContaining(`width="${width}" height="${height}"`) });
  });

  test("has nothing for other links, and no other format", async () => {
    const origin = await originOf();
    const others = ["https://mazes.example/play", "/play", "nonsense", `${origin}/docs`, `${origin}/play?size=0`];
    for (const url of others) await api.problem(404, urlOf("/v1/oembed", { url }));
    await api.problem(501, urlOf("/v1/oembed", { url: `${origin}/play`, format: "xml" }));
    await api.problem(400, urlOf("/v1/oembed", { url: `${origin}/play`, maxwidth: "wide" }));
    await api.problem(400, "/v1/oembed");
  });

  test("is neither offered nor given for a link that would not fit in a URL", async () => {
    const mask = Array(400).fill(".".repeat(36)).join("/");
    const { status, text } = await api.ask(urlOf("/embed", { seed: 1, mask }));
    expect([status, text.includes("oembed")]).toEqual([200, false]);
    const { detail } = await api.problem(400, `/v1/oembed?url=${await originOf()}/play?ref=${",".repeat(5400)}`);
    expect(detail).toContain("16,000 characters");
  });

  test("is in the OpenAPI document, with an example that gives the fields described", async () => {
    const { paths, components } = (await api.ask("/v1/openapi.json")).json;
    const { parameters, responses } = paths["/v1/oembed"].get;
    expect(parameters[0]).toMatchObject({ name: "url", required: true });
    expect(Object.keys(responses)).toEqual(expect.arrayContaining(["404", "501"]));
    const { json } = await api.ask(urlOf("/v1/oembed", { url: parameters[0].example }));
    expect(Object.keys(json)).toEqual(components.schemas.OEmbed.required);
  });
});

describe("the play options", () => {
  const listing = useApi({ vars: { IMAGE_ORIGINS: "https://a.example/, HTTP://B.example:81" } });
  const tagOf = (page) => page.text.match(/<\w+-widget.*?>/)[0];
  const anotherOf = async (link) => decoded((await api.ask(link)).text.match(/rel="nofollow" href="(.*?)"/)[1]);

  test.each([
    ["/play?seed=1", '<maze-widget run="" seed="1">'],
    ["/play?seed=1&run=false", '<maze-widget run="false" seed="1">'],
    ["/embed?seed=1", '<maze-widget seed="1">'],
    [
      "/embed?fog=3&goalIcon=nut&lang=pt_br&zoom=none",
      '<maze-widget fog="3" goal-icon="nut" lang="pt-BR" zoom="none">',
    ],
    ['/embed/puzzle?labels={"hint":"<b>"}', '<puzzle-widget labels="{&quot;hint&quot;:&quot;&lt;b&gt;&quot;}">'],
  ])("%s has %s", async (link, tag) => expect(tagOf(await api.ask(link))).toBe(tag));

  test.each(["lang=español", "labels=hint", 'labels={"hint":1}', 'labels={"hint":{"one":"a"}}', "fog=0"])(
    "%s is refused by name",
    async (query) => {
      const { status, text } = await api.ask(`/embed?${query}`);
      expect([status, text.match(/role="alert">(\w+)/)[1]]).toEqual([400, query.split("=")[0]]);
    },
  );

  test.each([
    ["de-AT", "de", "Labyrinth des Tages"],
    ["ja", "ja", "今日の迷路"],
    ["it", "en", "Maze of the day"],
  ])("with lang=%s the page's own words are in %s", async (given, lang, title) => {
    const page = await api.ask(`/play?daily&lang=${given}`);
    expect(page.text).toContain(`<html lang="${lang}">`);
    expect(openGraph(page, "title")).toBe(title);
    expect(tagOf(page)).toContain(`lang="${given}"`);
  });

  test("Another puzzle has the goal in rows, unless the link names one", async () => {
    expect(tagOf(await api.ask("/play/puzzle?seed=1"))).toBe('<puzzle-widget seed="1">');
    expect(await anotherOf("/play/puzzle?seed=1&size=4")).toBe("/play/puzzle?goal=blank-last&size=4");
    expect(await anotherOf("/play/puzzle?seed=1&goal=snail")).toBe("/play/puzzle?goal=snail");
  });

  test.each([
    "https://c.example/a.png",
    "//c.example/a.png",
    "https://a.example.org/a.png",
    "http://a.example/a.png",
    "https://a.example:8443/a.png",
    "data:image/png;base64,AAAA",
    "blob:https://a.example/1",
  ])("the picture %s is refused", async (url) => {
    for (const link of [
      urlOf("/play/puzzle", { image: url }),
      urlOf("/embed", { startIcon: url }),
      urlOf("/embed", { goalIcon: url }),
    ]) {
      expect(await listing.ask(link)).toMatchObject({ status: 400, text: expect.stringContaining("IMAGE_ORIGINS") });
    }
  });

  test("the policy allows pictures from the server and the listed origins alone", async () => {
    const link = "/embed/puzzle?image=https://a.example/a.png";
    const page = await listing.ask(link);
    const sources = page.headers["content-security-policy"].match(/img-src (.*?);/)[1];
    expect([page.status, sources]).toEqual([
      200,
      `'self' ${new URL(page.url).origin} https://a.example http://b.example:81`,
    ]);
    expect((await api.ask(link)).status).toBe(400);
    expect(tagOf(await api.ask("/embed/puzzle?image=icon.svg"))).toContain(`image="${await originOf()}/icon.svg"`);
  });

  test("oEmbed's iframe may share", async () => {
    const { json } = await api.ask(urlOf("/v1/oembed", { url: `${await originOf()}/play?seed=1` }));
    expect(json.html).toContain('allow="web-share; clipboard-write"');
  });
});

describe("with a bad IMAGE_ORIGINS", () => {
  const log = [];
  const broken = useApi({
    vars: { IMAGE_ORIGINS: "https://*.example" },
    handleStructuredLogs: (entry) => log.push(entry),
  });

  test("a page fails, and the log names the variable", async () => {
    expect((await broken.ask("/embed")).status).toBe(500);
    await expect.poll(() => JSON.stringify(log)).toContain("IMAGE_ORIGINS must list origins");
  });
});
