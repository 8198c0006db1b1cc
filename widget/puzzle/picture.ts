import { type ReactiveControllerHost, type SVGTemplateResult, svg } from "lit";
import { TIMEOUT_SECONDS } from "../common/loading.ts";
import { TILE_SIZE } from "./layout.ts";

/** The picture that `image` names. The tiles show numbers until it has loaded, however late that is. */
export class Picture {
  readonly url: string;
  state: "loading" | "loaded" | "failed" = "loading";

  constructor(host: ReactiveControllerHost, url: string) {
    this.url = url;
    const settle = (state: "loaded" | "failed") => (): void => {
      clearTimeout(timeout);
      this.state = state;
      host.requestUpdate();
    };
    const timeout = setTimeout(settle("failed"), 1000 * TIMEOUT_SECONDS);
    Object.assign(new Image(), { onload: settle("loaded"), onerror: settle("failed"), src: url });
  }
}

interface Size {
  rows: number;
  cols: number;
}

/** The whole picture, cropped about its centre to the board's shape. White lies behind its transparent parts. */
export function drawPicture(url: string, { rows, cols }: Size): SVGTemplateResult {
  const [width, height] = [cols * TILE_SIZE, rows * TILE_SIZE];
  return svg`<rect width=${width} height=${height} fill="#fff" stroke="none" />
    <image href=${url} width=${width} height=${height} preserveAspectRatio="xMidYMid slice" />`;
}

/** The part of the picture that belongs at `place`, with the tile's edge. */
export function drawPiece(url: string, size: Size, place: number): SVGTemplateResult {
  const [x, y] = [place % size.cols, Math.floor(place / size.cols)].map((tiles) => tiles * TILE_SIZE);
  return svg`<svg class="piece" width=${TILE_SIZE} height=${TILE_SIZE} viewBox="${x} ${y} ${TILE_SIZE} ${TILE_SIZE}">
    ${drawPicture(url, size)}<rect x=${x} y=${y} width=${TILE_SIZE} height=${TILE_SIZE} fill="none" />
  </svg>`;
}

/** A tile's number, on a dark label in its corner so that it can be read on any picture. */
export function drawBadge(tile: number): SVGTemplateResult {
  const width = 14 + 13 * String(tile).length;
  return svg`<g class="badge"><rect x="6" y="6" width=${width} height="27" rx="8" /><text x=${6 + width / 2} y="27">${tile}</text></g>`;
}
