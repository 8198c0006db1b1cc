import type { Layer, Picture } from "./picture.ts";
import { pathData } from "./svg-pen.ts";

/** A picture as an SVG file. It uses presentation attributes only, since drawing programs ignore CSS. */
export function pictureToSvg(picture: Picture): string {
  return svgDocument(
    picture,
    picture.layers.map(
      (layer) => `<path class="${layer.name}" ${paint(layer)} d="${pathData(picture, layer.trace)}"/>`,
    ),
  );
}

export function svgDocument(
  { width, height, background, alt }: Pick<Picture, "width" | "height" | "background" | "alt">,
  elements: readonly string[],
): string {
  const size = `width="${width}" height="${height}"`;
  const label = escapeXml(alt);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" role="img" aria-label="${label}">`,
    `<title>${label}</title>`,
    `<rect class="background" ${size} fill="${background}"/>`,
    ...elements,
    "</svg>\n",
  ].join("\n");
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
