import { Random } from "../random.ts";
import { PathText } from "./path-text.ts";
import { type Layer, type Picture, type Placement, type Repeats, toHundredths } from "./picture.ts";
import { pathBytes, pathData } from "./svg-pen.ts";

/** Paths are yielded in chunks of this many bytes, to avoid building one huge string. */
const CHUNK_BYTES = 32_768;

const decoder = new TextDecoder();

/**
 * A picture as an SVG file, in pieces that are made a layer at a time. It uses presentation attributes
 * only, since drawing programs ignore CSS.
 */
export function pictureToSvg(picture: Picture): Iterable<string> {
  return svgDocument(picture, layerElements(picture));
}

/** `content` is the text of the elements, each with a line break after it. */
export function* svgDocument(
  { width, height, background, alt }: Pick<Picture, "width" | "height" | "background" | "alt">,
  content: Iterable<string>,
): Generator<string> {
  const size = `width="${width}" height="${height}"`;
  const label = escapeXml(alt);
  yield `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" role="img" aria-label="${label}">\n`;
  yield `<title>${label}</title>\n`;
  yield `<rect class="background" ${size} fill="${background}"/>\n`;
  yield* content;
  yield "</svg>\n";
}

function* layerElements(picture: Picture): Generator<string> {
  const text = new PathText();
  for (const layer of picture.layers) {
    const attributes = `class="${layer.name}" ${paint(layer)}`;
    if (layer.repeats) {
      yield* repeatedElements(picture, attributes, layer.repeats);
    } else {
      yield `<path ${attributes} d="`;
      const bytes = pathBytes(picture, layer.trace, text);
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield decoder.decode(bytes.subarray(at, at + CHUNK_BYTES));
      yield '"/>\n';
    }
  }
}

/** Defines a shape once and places it with `<use>`. Drawing programs need `xlink:href`, not plain `href`. */
function* repeatedElements(placement: Placement, attributes: string, { trace, places }: Repeats): Generator<string> {
  const mark = `${attributes} d="${pathData({ scale: placement.scale, margin: 0 }, trace)}"`;
  // Pictures in one page share their ids, so different marks must have different ones.
  const id = `m${new Random(mark).below(36 ** 5).toString(36)}`;
  const pixels = (coordinate: number): number => toHundredths(placement, coordinate) / 100;
  yield `<g xmlns:xlink="http://www.w3.org/1999/xlink">\n<defs><path id="${id}" ${mark}/></defs>\n`;
  for (const { x, y } of places()) yield `<use xlink:href="#${id}" x="${pixels(x)}" y="${pixels(y)}"/>\n`;
  yield "</g>\n";
}

function paint({ color, width }: Layer): string {
  if (width === undefined) return `fill="${color}"`;
  return `fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"`;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML has no way to write most control characters or half a surrogate pair, so those become U+FFFD. */
function escapeXml(text: string): string {
  return text.replace(
    /[&<>"]|[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
    (found) => ENTITIES[found] ?? "\ufffd",
  );
}
