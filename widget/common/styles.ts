import { css } from "lit";

/** The frame, board, toolbars and messages that both elements have. Without `light-dark()` they stay light. */
export const commonStyles = css`
  :host { display: block; min-width: 0; color-scheme: light; }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; }
  [part="frame"] {
    --ink: var(--mazewright-ink, #1f2a44);
    --paper: var(--mazewright-paper, #fff);
    --line: var(--mazewright-line, #c5ccdb);
    --accent: var(--mazewright-accent, #1c5fd4);
    --max-height: var(--mazewright-max-height, max(75vh, 320px));
    /* Sizes follow this, and not the page's root size, which may be as small as 10px. */
    font-size: var(--mazewright-font-size, max(14px, 0.875rem));
    position: relative;
    color: var(--ink);
    background: var(--paper);
    border-radius: 0.57em;
    overflow: clip;
    break-inside: avoid;
  }
  @supports (color: light-dark(#fff, #fff)) {
    :host { color-scheme: light dark; }
    [part="frame"] {
      --ink: var(--mazewright-ink, light-dark(#1f2a44, #e3e9f7));
      --paper: var(--mazewright-paper, light-dark(#fff, #161c2d));
      --line: var(--mazewright-line, light-dark(#c5ccdb, #46516e));
      --accent: var(--mazewright-accent, light-dark(#1c5fd4, #82b1ff));
    }
  }
  svg { display: block; }
  [part="board"] { position: relative; border-radius: inherit; user-select: none; -webkit-user-select: none; }
  [part="board"] svg, .waiting { max-width: 100%; max-height: var(--max-height); margin: auto; }
  .waiting { display: grid; place-items: center; aspect-ratio: 1; width: 100%; }
  .room { visibility: hidden; }
  .bar, .bar > div { display: flex; justify-content: center; align-items: center; gap: 0.29em; max-width: 100%; }
  [part="actions"] { flex-wrap: wrap; }
  [part="timer"] { min-width: 5ch; text-align: center; font-variant-numeric: tabular-nums; }
  .bar { flex-wrap: wrap; padding: 0.29em; column-gap: 0.86em; }
  button, select {
    min-height: 2.86em;
    padding: 0 0.71em;
    font: inherit;
    color: inherit;
    background: var(--paper);
    border: 1px solid var(--line);
    border-radius: 0.57em;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover { border-color: var(--accent); }
  [aria-pressed="true"] { color: var(--paper); background: var(--accent); }
  :focus-visible { outline: 3px solid var(--accent); outline-offset: -3px; }
  [aria-pressed="true"]:focus-visible { outline-color: var(--ink); }
  p { margin: 0; }
  [part="status"], [part="error"] { line-height: 1.4; overflow-wrap: anywhere; line-break: strict; }
  [part="status"] { display: grid; padding: 0 0.57em; text-align: center; text-wrap: balance; }
  [part="status"] > * { grid-area: 1 / 1; }
  [data-room]::before { content: attr(data-room); visibility: hidden; }
  .bar ~ [part="status"] { padding-block: 0.29em 0.57em; }
  [part="error"] { padding: 1.14em; border: 1px solid #d42a46; border-radius: inherit; }
  [part="error"] + button { display: block; margin: 0.57em auto; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  @media print {
    [part="frame"] { color-scheme: light; --max-height: 90vh; }
    .bar, .bar ~ [part="status"] { display: none; }
  }
  @media (forced-colors: active) {
    [part="frame"] { --ink: CanvasText; --paper: Canvas; --accent: Highlight; }
    [aria-pressed="true"] { color: ButtonText; background: ButtonFace; border: 3px solid Highlight; padding: 0 calc(0.71em - 2px); }
  }
`;

/** The controls for stepping through a replay or a solution. */
export const stepStyles = css`
  [part="progress"] { flex: 1 9.14em; min-width: 0; max-width: 27.43em; height: 1.71em; accent-color: var(--accent); }
  [part="legend"] { width: 100%; text-align: center; font-variant-numeric: tabular-nums; }
  [part="legend"] span { white-space: nowrap; }
  [aria-disabled="true"] { opacity: 0.45; cursor: default; }
`;
