import { html, nothing, render, svg, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Size } from "../../../shared/options/size.ts";
import { counted, rounded } from "../../../shared/words.ts";
import type { Lists } from "../steps.ts";
import { layOutTree } from "./layout.ts";
import { drawTiles, TILE } from "./small-board.ts";
import type { TreeNode } from "./tree.ts";

/** Lengths in pixels: around a board, for the figures under it, between two nodes, and around the tree. */
const [PADDING, FIGURES, GAP_X, GAP_Y, MARGIN] = [5, 26, 10, 22, 24];

/** Below this scale a board cannot be read, so a node is drawn as a plain box. */
const LEAST_READABLE_SCALE = 0.45;

interface Scene {
  nodes: TreeNode[];
  lists: Lists<number[]>;
  size: Size;
  /** Whether the tree is scaled down to fit. If not, it scrolls, and follows the current board. */
  isWhole: boolean;
}

/** A scene, with the size of a node and the middle of each node's top edge. */
interface PlacedScene extends Scene {
  box: { width: number; height: number };
  places: { x: number; y: number }[];
  width: number;
  height: number;
}

/** Draws a search tree of boards. Only the boards in view are drawn, so that a large tree stays quick. */
export class TreeView {
  readonly element = Object.assign(document.createElement("div"), { className: "tree", tabIndex: 0, role: "group" });
  readonly #goTo: (step: number) => void;
  #scene: PlacedScene | undefined;

  /** `goTo` is called with the step of a board that the visitor presses. */
  constructor(goTo: (step: number) => void) {
    this.#goTo = goTo;
    this.element.ariaLabel = "The search tree";
    this.element.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#follow()).observe(this.element);
  }

  show(scene: Scene): void {
    const { nodes, size } = scene;
    const box = {
      width: Math.max(size.cols, 3) * TILE + 2 * PADDING + 4,
      height: size.rows * TILE + 2 * PADDING + FIGURES,
    };
    const places = layOutTree(nodes.map(({ parent }) => parent ?? 0)).map((x, i) => ({
      x: MARGIN + box.width / 2 + x * (box.width + GAP_X),
      y: MARGIN + nodes[i].entry.g * (box.height + GAP_Y),
    }));
    const width = Math.max(0, ...places.map(({ x }) => x)) + box.width / 2 + MARGIN;
    const height = Math.max(0, ...places.map(({ y }) => y)) + box.height + MARGIN;
    this.#scene = { ...scene, box, places, width, height };
    this.#follow();
  }

  /** Draws the tree with the current board and its children in the middle. */
  #follow(): void {
    if (!this.#scene) return;
    const { element } = this;
    const { nodes, lists, places, box } = this.#scene;
    this.#draw();
    const { x, y } = places[nodes.findIndex(({ entry }) => entry === lists.current)] ?? { x: 0, y: 0 };
    element.scrollTo(x - element.clientWidth / 2, y + box.height - element.clientHeight * 0.6);
    this.#draw();
  }

  #draw(): void {
    const scene = this.#scene;
    if (!scene) return;
    const { nodes, places, box, width, height, isWhole } = scene;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const scale = isWhole ? Math.min(1, clientWidth / width, clientHeight / height) : 1;
    const isNear = (at: number, from: number, length: number): boolean =>
      at > from - 2 * box.height && at < from + length + box.height;
    const inView = [...nodes.keys()].filter(
      (i) => isWhole || (isNear(places[i].x, scrollLeft, clientWidth) && isNear(places[i].y, scrollTop, clientHeight)),
    );
    const edges = (wanted: (node: TreeNode) => boolean): string =>
      nodes
        .map((node, i) => {
          if (node.parent === undefined || !wanted(node)) return "";
          const from = places[node.parent];
          return `M${from.x} ${from.y + box.height}v${GAP_Y / 2}H${places[i].x}V${places[i].y}`;
        })
        .join("");
    const style = { width: `${Math.floor(width * scale)}px`, height: `${Math.floor(height * scale)}px` };
    render(
      html`<svg viewBox="0 0 ${width} ${height}" style=${styleMap(style)} role="img"
        aria-label="A tree of ${counted(nodes.length, "board")}. The lists have the same boards.">
        <path class="edges" d=${edges(() => true)} />
        <path class="edges solution" d=${edges(({ isOnSolution }) => isOnSolution)} />
        ${repeat(inView, String, (i) => this.#drawNode(scene, i, scale >= LEAST_READABLE_SCALE))}
      </svg>`,
      this.element,
    );
  }

  #drawNode({ nodes, places, box, lists, size }: PlacedScene, index: number, isReadable: boolean): TemplateResult {
    const { entry, status, isOnSolution } = nodes[index];
    const { current, next } = lists;
    const isNext = status === "open" && entry.key === next?.key && entry.g === next.g;
    const classes = [status, isOnSolution && "solution", entry === current && "current", isNext && "next"];
    const note = isNext ? "next" : status === "cut" ? entry.limit : status === "replaced" ? status : undefined;
    const [left, bottom] = [-box.width / 2, box.height - PADDING];
    const content = (): TemplateResult => svg`
      <g transform="translate(${(-size.cols * TILE) / 2} ${PADDING})">${drawTiles(entry.state, size.cols, entry.parent?.indexOf(0))}</g>
      <text class="parts" y=${bottom - 13}>g ${entry.g} h ${rounded(entry.h)}</text>
      <text class="sum" y=${bottom - 1}>f ${rounded(entry.f)}</text>
      ${note ? svg`<text class="note" y=${box.height + 12}>${note}</text>` : nothing}`;
    return svg`<g class="node ${classes.filter(Boolean).join(" ")}" transform="translate(${places[index].x} ${places[index].y})"
      @click=${() => this.#goTo(entry.step)}>
      <rect x=${left} width=${box.width} height=${box.height} rx="7" />${isReadable ? content() : nothing}</g>`;
  }
}
