import { html, render } from "lit";
import { type PictureFile, rasterise } from "./pixels.ts";

export type FileUse = "maze" | "mask";

const SAMPLE_SIDE = 800;
/** A change of brightness, out of 255, that counts as an edge. */
const EDGE_CONTRAST = 40;
/** A line across a ring meets 4 edges at most, and one across a 4×4 maze about 6. */
const FEWEST_EDGES = 4.5;

/** Asks what a picture is for. The answer is undefined if the visitor cancels. */
export async function askMazeOrLogo(picture: PictureFile): Promise<FileUse | undefined> {
  const pixels = await sample(picture);
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels.width, height: pixels.height });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  const dialog = Object.assign(document.createElement("dialog"), { className: "maze-or-logo" });
  dialog.setAttribute("aria-labelledby", "maze-or-logo");
  render(
    html`<form method="dialog">
      <h2 id="maze-or-logo">Is this a maze or a logo?</h2>
      ${canvas}
      <button class="primary" value="maze">A maze: solve it</button>
      <button value="mask">A logo: make a maze in its shape</button>
      <button value="">Cancel</button>
    </form>`,
    dialog,
  );
  document.querySelector<HTMLDialogElement>(".maze-or-logo")?.close();
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return (dialog.returnValue as FileUse) || undefined;
}

/** Whether the picture has many lines both across and down. This only decides whether the page asks. */
export async function mayBeMaze(picture: PictureFile): Promise<boolean> {
  const { width, height, data } = await sample(picture);
  const brightness = (x: number, y: number): number => {
    const at = 4 * (y * width + x);
    return 255 - ((255 - (data[at] + data[at + 1] + data[at + 2]) / 3) * data[at + 3]) / 255;
  };
  const across = edgesPerLine(height, width, (y, x) => brightness(x, y));
  return Math.min(across, edgesPerLine(width, height, brightness)) >= FEWEST_EDGES;
}

function sample(picture: PictureFile): Promise<ImageData> {
  return rasterise(picture, (width, height) => SAMPLE_SIDE / Math.max(width, height));
}

/** The mean number of turns from light to dark or back, over the lines that have any. */
function edgesPerLine(lines: number, length: number, brightness: (line: number, along: number) => number): number {
  let [edges, linesWithEdges] = [0, 0];
  for (let line = 0; line < lines; line++) {
    let [level, direction] = [brightness(line, 0), 0];
    for (let along = 1; along < length; along++) {
      const change = brightness(line, along) - level;
      if (Math.abs(change) < EDGE_CONTRAST) continue;
      if (Math.sign(change) !== direction) edges++;
      [level, direction] = [level + change, Math.sign(change)];
    }
    if (direction) linesWithEdges++;
  }
  return linesWithEdges && edges / linesWithEdges;
}
