// The script of /embed: posts the element's events to the parent page, and shrinks the controls to fit the iframe.

const EVENTS = ["ready", "move", "hint", "solve", "restart", "complete", "change", "error"];

function relay(event: Event): void {
  const { type, detail } = event as CustomEvent;
  // The JSON round trip turns a maze into its stored form. "*" is safe, since the events hold nothing private.
  parent.postMessage({ type, detail: JSON.parse(JSON.stringify(detail)) }, "*");
}

for (const kind of ["maze", "puzzle"]) for (const name of EVENTS) addEventListener(`${kind}-${name}`, relay);

const widget = document.querySelector("maze-widget, puzzle-widget") as HTMLElement;
const root = document.documentElement;

const FONT_SIZE = "--mazewright-font-size";
const MIN_FONT_PX = 3.5;

/** Done in script because the controls' height depends on wrapping and open panels, which a media query cannot see. */
function shrinkToFit(): void {
  let size = Number.parseFloat(getComputedStyle(widget).fontSize);
  while (widget.offsetHeight > document.body.offsetHeight && size > MIN_FONT_PX) {
    size *= 0.95;
    root.style.setProperty(FONT_SIZE, `${size}px`);
  }
}

// An observer may not resize what it observes until the next frame.
new ResizeObserver(() => requestAnimationFrame(shrinkToFit)).observe(widget);
addEventListener("resize", () => {
  root.style.removeProperty(FONT_SIZE);
  shrinkToFit();
});
