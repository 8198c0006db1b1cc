// The script of /play: the game is all that the page is for, so it gets the keys while nothing else has the focus.

const widget = document.querySelector("maze-widget, puzzle-widget") as HTMLElement;

addEventListener("keydown", (event) => {
  const board = widget.shadowRoot?.querySelector<HTMLElement>("[role=application]");
  if (!board || event.target !== document.body) return;
  const isUnused = board.dispatchEvent(new KeyboardEvent("keydown", event));
  if (isUnused) return;
  event.preventDefault();
  // A winning move has already given the focus to the result.
  if (document.activeElement === document.body) board.focus({ preventScroll: true });
});

export {};
