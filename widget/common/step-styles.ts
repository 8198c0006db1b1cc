import { css } from "lit";

/** The controls that go through a replay or a solution. A maze loads these only with its replay. */
export const stepStyles = css`
  [part="progress"] { flex: 1 8rem; min-width: 0; max-width: 24rem; height: 1.5rem; accent-color: var(--accent); }
  [part="legend"] { width: 100%; text-align: center; font-variant-numeric: tabular-nums; }
  [part="legend"] span { white-space: nowrap; }
  [aria-disabled="true"] { opacity: 0.45; cursor: default; }
`;
