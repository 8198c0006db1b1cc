import { type SVGTemplateResult, svg } from "lit";
import { iconOutlines } from "../../../shared/drawing/icon-set.ts";
import { isIconName, isIconUrl } from "../../../shared/elements/icon.ts";

/** An icon, an emoji or a picture, in a square of side `size` around the origin. An icon's lines take the text colour. */
export function renderIcon(icon: string, size: number, onError: () => void): SVGTemplateResult {
  const drawing = isIconName(icon)
    ? iconOutlines(icon).map((d) => svg`<path d=${d} />`)
    : isIconUrl(icon)
      ? svg`<image href=${icon} width="24" height="24" @error=${onError} />`
      : svg`<text x="12" y="19.5">${icon}</text>`;
  return svg`<g class="icon" transform="scale(${size / 24}) translate(-12 -12)">${drawing}</g>`;
}
