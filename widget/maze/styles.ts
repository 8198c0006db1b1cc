import { css } from "lit";

export const mazeStyles = css`
  svg { display: block; width: 100%; height: auto; stroke-linecap: round; stroke-linejoin: round; }
  .themed [part="background"] { fill: var(--paper); }
  .themed [part="walls"] { stroke: var(--ink); }
  .themed [part="solid"] { fill: var(--ink); }
`;
