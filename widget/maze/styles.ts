import { css } from "lit";

/** A transparent board takes the page's text colour. In print, and without `:has()`, it keeps its own background. */
export const mazeStyles = css`
  svg { stroke-linecap: round; stroke-linejoin: round; }
  [part="board"] svg + svg { position: absolute; inset: 0; height: 100%; }
  .window { width: var(--width); max-width: 100%; margin: auto; direction: ltr; border-radius: inherit; }
  .window > div { position: relative; }
  @media screen {
    .zoomable { display: flex; aspect-ratio: var(--ratio); min-height: min(140px, var(--max-height)); max-height: var(--max-height); overflow: hidden; }
    .zoomable > div { flex: none; width: 100%; margin: auto; }
    .zoomed > div { width: var(--zoomed); }
    [part="board"] .zoomed svg { width: 100%; max-height: none; will-change: transform; }
  }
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
  .light { --ink: #1f2a44; --paper: #fff; --accent: var(--mazewright-accent, #1c5fd4); }
  .dark { --ink: #e3e9f7; --paper: #161c2d; --accent: var(--mazewright-accent, #82b1ff); }
  .paper [part="background"] { fill: var(--paper); }
  .ink [part="walls"], .ink [part="blocked"] { stroke: var(--ink); }
  .ink [part="solid"], .ink [part="wraps"] { fill: var(--ink); }
  .clear svg:first-child, .clear ~ * { color: var(--ink); background: var(--paper); }
  @media screen and (forced-colors: none) {
    [part="frame"]:has(.clear) { color: inherit; background: none; }
    :has(.clear) > .clear { --ink: var(--mazewright-ink, currentColor); --paper: #0000; --accent: var(--mazewright-accent, #3d7ff0); }
  }

  [part="trail"], [part="hint"] { fill: none; stroke: var(--accent); }
  [part="trail"] { opacity: 0.55; }
  [part="trail"].filled { fill: var(--accent); stroke: none; }
  [part="hint"] { stroke: #f2711c; stroke-dasharray: 0 10; }
  [part="player"] { fill: var(--accent); stroke: var(--paper); stroke-width: 1; cursor: grab; }
  [part="blocked"] { opacity: 0.6; }
  [part="fog"] { fill: color-mix(in srgb, var(--ink) 16%, var(--paper)); }
  .clear [part="fog"] { fill: #8490ad; }
  .lifted { opacity: 0; visibility: hidden; }
  .backing { fill: var(--paper); stroke: none; }
  .icon { fill: none; stroke: var(--accent); stroke-width: 2; }
  .icon text { fill: var(--ink); stroke: none; font: 21px system-ui, sans-serif; text-anchor: middle; }
  [part="goal"] .icon { stroke: #e5405a; }
  .arrow { fill: #e5405a; stroke: var(--paper); stroke-width: 1; }
  .won { --accent: #16a06b; }
  @media (prefers-reduced-motion: no-preference) {
    .lifted { transition: opacity 0.6s, visibility 0.6s; }
    .won [part="trail"] { transition: stroke 0.4s, fill 0.4s; }
    .won [part="player"] > g { animation: cheer 0.6s ease-out; }
  }
  @keyframes cheer { 35% { scale: 1.7; } }
  [part="pad"] button, [part~="zoom"] { flex: 0 1 3.14em; width: 3.14em; min-width: 0; padding: 0; }
  [part="pad"] svg, [part~="zoom"] svg { width: 1.26em; margin: auto; fill: none; stroke: currentColor; stroke-width: 2.2; }
  .shut svg { opacity: 0.3; }

  @media print { .arrow, [part="trail"], [part="hint"], [part="player"], [part="board"] .fog { display: none; } }
  @media (forced-colors: active) {
    [part="board"] { --ink: CanvasText; --paper: Canvas; --accent: Highlight; }
    [part="board"] [part="background"] { fill: Canvas; }
    [part="board"] [part="walls"], [part="board"] [part="blocked"] { stroke: CanvasText; }
    [part="board"] [part="solid"], [part="board"] [part="wraps"] { fill: CanvasText; }
    [part="trail"] { opacity: 1; }
  }
`;
