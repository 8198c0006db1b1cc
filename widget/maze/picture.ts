import { type SVGTemplateResult, svg } from "lit";
import type { Layer, Picture } from "../../shared/drawing/picture.ts";
import { pathData } from "../../shared/drawing/svg-pen.ts";

export function renderLayers(picture: Picture): SVGTemplateResult {
  return svg`
    <rect part="background" width="100%" height="100%" fill=${picture.background} />
    ${picture.layers.map((layer) => renderLayer(picture, layer))}`;
}

function renderLayer(picture: Picture, { name, color, width, trace }: Layer): SVGTemplateResult {
  const data = pathData(picture, trace);
  return width === undefined
    ? svg`<path part=${name} fill=${color} d=${data} />`
    : svg`<path part=${name} fill="none" stroke=${color} stroke-width=${width} d=${data} />`;
}
