// The script of /embed: it tells the page around the frame what happens in it, and keeps the controls inside it.

const EVENTS = ["ready", "move", "hint", "solve", "restart", "complete", "error"];

function relay(event: Event): void {
  const { type, detail } = event as CustomEvent;
  // JSON turns a maze into its stored form. Any site may be the parent, and a game holds no secret.
  parent.postMessage({ type, detail: JSON.parse(JSON.stringify(detail)) }, "*");
}

for (const kind of ["maze", "puzzle"]) for (const name of EVENTS) addEventListener(`${kind}-${name}`, relay);

const widget = document.querySelector("maze-widget, puzzle-widget") as HTMLElement;
const root = document.documentElement;

/** In pixels. */
const SMALLEST_FONT = 4;

/** How high the controls are depends on how they wrap and on what is open, which no media query knows. */
function shrinkToFit(): void {
  let size = Number.parseFloat(getComputedStyle(root).fontSize);
  while (widget.offsetHeight > document.body.offsetHeight && size > SMALLEST_FONT) {
    size *= 0.95;
    root.style.fontSize = `${size}px`;
  }
}

// An observer may not resize what it observes until the next frame.
new ResizeObserver(() => requestAnimationFrame(shrinkToFit)).observe(widget);
addEventListener("resize", () => {
  root.style.fontSize = "";
  shrinkToFit();
});
