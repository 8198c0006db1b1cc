import { css } from "lit";

/** The frame, toolbar and messages that both elements have. */
export const commonStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    max-width: 32rem;
    color-scheme: light dark;
    --ink: light-dark(#1f2a44, #e3e9f7);
    --paper: light-dark(#fff, #161c2d);
    --line: light-dark(#c5ccdb, #46516e);
    --accent: light-dark(#1c5fd4, #82b1ff);
  }
  :host([hidden]) { display: none; }
  * { box-sizing: border-box; }
  .frame { color: var(--ink); background: var(--paper); border-radius: 0.5rem; overflow: clip; }
  .toolbar { display: flex; flex-wrap: wrap; gap: 0.375rem; padding: 0.25rem 0.5rem; }
  button {
    min-width: 2.5rem;
    min-height: 2.5rem;
    padding: 0 0.75rem;
    font: inherit;
    font-size: 0.875rem;
    color: inherit;
    background: none;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    cursor: pointer;
  }
  button:hover { border-color: var(--accent); }
  button[aria-pressed="true"] { color: var(--paper); background: var(--accent); border-color: var(--accent); }
  :focus-visible { outline: 3px solid var(--accent); outline-offset: -3px; }
  p { margin: 0; font-size: 0.875rem; line-height: 1.4; overflow-wrap: anywhere; }
  .status { padding: 0.25rem 0.5rem; }
  .error { padding: 1rem; border: 1px solid light-dark(#b3261e, #ffb4ab); border-radius: inherit; }
`;
