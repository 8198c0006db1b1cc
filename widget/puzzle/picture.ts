import { type ReactiveControllerHost, type SVGTemplateResult, svg } from "lit";
import { TIMEOUT_SECONDS } from "../common/loading.ts";
import { TILE_SIZE } from "./layout.ts";

/** The picture that `image` names. The tiles show numbers until it has loaded, however late that is. */
export class Picture {
  readonly url: string;
  readonly image = new Image();
  state: "loading" | "loaded" | "failed" = "loading";

  constructor(host: ReactiveControllerHost, url: string) {
    this.url = url;
    const settle = (state: "loaded" | "failed") => (): void => {
      clearTimeout(timeout);
      this.state = state;
      host.requestUpdate();
    };
    const timeout = setTimeout(settle("failed"), 1000 * TIMEOUT_SECONDS);
    Object.assign(this.image, { onload: settle("loaded"), onerror: settle("failed"), src: url });
  }
}

interface Size {
  rows: number;
  cols: number;
}

/** The whole picture, cropped about its centre to the board's shape. White lies behind its transparent parts. */
export function drawPicture({ src, naturalWidth, naturalHeight }: HTMLImageElement, size: Size): SVGTemplateResult {
  // Cropped by a viewBox, since Chromium ignores "slice" on the image itself if that is an SVG with no size.
  const [width, height] = [naturalWidth || size.cols, naturalHeight || size.rows];
  return svg`<svg width=${size.cols * TILE_SIZE} height=${size.rows * TILE_SIZE} viewBox="0 0 ${width} ${height}" preserveAspectRatio="xMidYMid slice">
    <rect width=${width} height=${height} fill="#fff" stroke="none" /><image href=${src} width=${width} height=${height} />
  </svg>`;
}

/** The part of the picture that belongs at `place`, with the tile's edge. */
export function drawPiece(image: HTMLImageElement, size: Size, place: number): SVGTemplateResult {
  const [x, y] = [place % size.cols, Math.floor(place / size.cols)].map((tiles) => tiles * TILE_SIZE);
  return svg`<svg class="piece" width=${TILE_SIZE} height=${TILE_SIZE} viewBox="${x} ${y} ${TILE_SIZE} ${TILE_SIZE}">
    ${drawPicture(image, size)}<rect x=${x} y=${y} width=${TILE_SIZE} height=${TILE_SIZE} fill="none" />
  </svg>`;
}

/** A tile's number, on a dark label in its corner so that it can be read on any picture. */
export function drawBadge(tile: number): SVGTemplateResult {
  const width = 14 + 13 * String(tile).length;
  return svg`<g class="badge"><rect x="6" y="6" width=${width} height="27" rx="8" /><text x=${6 + width / 2} y="27">${tile}</text></g>`;
}
