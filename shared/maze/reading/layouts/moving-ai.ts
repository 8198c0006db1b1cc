import { counted } from "../../../words.ts";
import { checkSize } from "../../model/ceiling.ts";
import type { MazeData } from "../../model/data.ts";
import { BlockDraft } from "../drafts.ts";
import type { ReadSettings } from "../settings.ts";
import type { MazeText, TextLayout } from "../text/maze-text.ts";
import { MOVING_AI_START } from "../text/surroundings.ts";

/** The `.map` files of the Moving AI benchmarks, with four-way moves. G and S are kinds of ground there, not ends. */
export const movingAi: TextLayout = {
  name: "a Moving AI map",
  recognises: ({ rows }) => MOVING_AI_START.test(rows[0]),
  read,
};

const HEADER_LINES = 4;

function read(source: MazeText, { ceiling, walls, terrain }: ReadSettings): MazeData {
  terrain?.checkCharacters(movingAi.name);
  const header = source.rows.slice(0, HEADER_LINES).join("\n");
  const [rows, cols] = ["height", "width"].map((name) =>
    Number(header.match(new RegExp(`^${name}\\s+(\\d+)$`, "im"))?.[1]),
  );
  if (!(rows > 0 && cols > 0 && /\nmap$/i.test(header))) {
    source.refuse(0, 0, 'a Moving AI map begins with four lines: "type octile", "height N", "width N" and "map".');
  }
  checkSize({ rows, cols }, ceiling);
  const drawn = source.rows.length - HEADER_LINES;
  if (drawn !== rows)
    source.refuse(source.rows.length - 1, 0, `the map has ${counted(drawn, "row")}, and its header says ${rows}.`);
  const map = source.rows.slice(HEADER_LINES);
  for (const [y, row] of map.entries()) {
    if (row.length !== cols) {
      source.refuse(
        HEADER_LINES + y,
        Math.min(row.length, cols),
        `this row has ${counted(row.length, "character")}, and the header says ${cols}.`,
      );
    }
  }
  const draft = new BlockDraft({ rows, cols }, ceiling);
  for (const [y, row] of map.entries()) {
    for (let x = 0; x < cols; x++) {
      const cost = terrain?.costOf(row[x]);
      if (cost) draft.setCost(x, y, cost);
      else if (walls ? walls.has(row[x]) : !".GS".includes(row[x])) draft.addWall(x, y);
    }
  }
  return draft.toMaze({ start: null, goals: [] });
}
