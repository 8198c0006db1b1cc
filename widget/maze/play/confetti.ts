import type { Point } from "../../../shared/drawing/picture.ts";
import { createSvg } from "../overlay.ts";

const COLORS = ["#ffc531", "#f0384f", "#16a06b", "#3d7ff0", "#f2711c"];
const PIECES = 45;

/** Throws confetti from one point over a square around another, `span` wide. Each piece removes itself. */
export function throwConfetti(parent: Element, from: Point, over: Point, span: number): void {
  const spread = (): number => (Math.random() - 0.5) * span;
  for (let i = 0; i < PIECES; i++) {
    const piece = createSvg("rect", { width: span / 36, height: span / 64, fill: COLORS[i % COLORS.length] });
    const [x, y, turns] = [over.x + spread(), over.y + spread() - span / 10, 4 * Math.random() - 2];
    const flight = [
      { transform: `translate(${from.x}px, ${from.y}px) rotate(0turn)`, easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      { transform: `translate(${x}px, ${y}px) rotate(${turns}turn)`, opacity: 1, easing: "ease-in" },
      { transform: `translate(${x}px, ${y + span / 4}px) rotate(${1.5 * turns}turn)`, opacity: 0 },
    ];
    parent.appendChild(piece).animate(flight, 1200 + 600 * Math.random()).onfinish = () => piece.remove();
  }
}
