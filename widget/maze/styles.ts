import { css } from "lit";

export const mazeStyles = css`
  svg { stroke-linecap: round; stroke-linejoin: round; }
  [part="board"] svg + svg { position: absolute; inset: 0; height: 100%; }
  .moving svg { will-change: transform; }
  [part="board"]:focus-visible { outline: none; }
  [part="board"]:focus-visible::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline: 3px solid var(--accent);
    outline-offset: -3px;
    pointer-events: none;
  }
  [part="board"]:not(.themed) { color-scheme: light; }
  .themed [part="background"] { fill: var(--paper); }
  .themed [part="walls"] { stroke: var(--ink); }
  .themed [part="solid"] { fill: var(--ink); }

  [part="trail"], [part="hint"] { fill: none; stroke: var(--accent); }
  [part="trail"] { opacity: 0.55; }
  [part="hint"] { stroke: #f2711c; stroke-dasharray: 0 10; }
  [part="player"] { fill: var(--accent); stroke: var(--paper); stroke-width: 1; cursor: grab; }
  .won { --accent: light-dark(#12875a, #4fd6a0); }
  [part="pad"] button { flex: 0 1 2.75rem; width: 2.75rem; min-width: 0; padding: 0; }
  [part="pad"] svg { width: 1.1rem; margin: auto; fill: none; stroke: currentColor; stroke-width: 2.2; }
  .shut svg { opacity: 0.3; }

  @media print { [part="trail"], [part="hint"], [part="player"] { display: none; } }
  @media (forced-colors: active) {
    [part="board"] [part="background"] { fill: Canvas; }
    [part="board"] [part="walls"] { stroke: CanvasText; }
    [part="board"] [part="solid"] { fill: CanvasText; }
    [part="shade"], [part="terrain"] { opacity: 0.4; }
    [part="trail"] { opacity: 1; }
  }
`;
