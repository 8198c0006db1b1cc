// What the characters of a drawn maze can mean.

export const START_MARKS = "SAPsap";
export const GOAL_MARKS = "GEBFgebf";
export const BLOCK_WALLS = "#%█Xx@*";

/** It points at a gap, and is floor. */
export const ARROW = /[<>^vV←-⇿➔-➾⬅-⬇⮕▲▶►▼◀◄]/;

export const HORIZONTAL_WALLS = "-—–─━═";
export const VERTICAL_WALLS = "|│┃║";
/** Posts that may be the only sign of their row or column: wall ends, lone posts, and our own text's hints. */
export const POST_HINTS = "╴╵╶╷·╌╎";
/** The inside of a room that is not a cell. */
export const SOLIDS = "#░";
/** Floor, bare or with a path drawn on it. */
export const ROOM_FLOOR = " .*•";

export function isMark(character: string): boolean {
  return character.length === 1 && (START_MARKS + GOAL_MARKS).includes(character);
}

export function isCorner(character: string): boolean {
  const isBox = character >= "─" && character <= "╿";
  return isBox
    ? !HORIZONTAL_WALLS.includes(character) && !VERTICAL_WALLS.includes(character)
    : "+o·".includes(character);
}

const OTHERS = `${BLOCK_WALLS}${HORIZONTAL_WALLS}${VERTICAL_WALLS}${SOLIDS}${ROOM_FLOOR}_01,;\t`;

/** Whether some layout has a use for it. */
export function isDrawn(character: string): boolean {
  return OTHERS.includes(character) || isMark(character) || isCorner(character) || ARROW.test(character);
}

/** Whether some layout draws its walls or posts with it. */
export function isWall(character: string): boolean {
  return `${BLOCK_WALLS}${HORIZONTAL_WALLS}${VERTICAL_WALLS}_1`.includes(character) || isCorner(character);
}

/** An emoji counts as one. */
export function countCharacters(row: string): number {
  return /[\ud800-\udbff]/.test(row) ? [...row].length : row.length;
}

/** The white space that all lines begin with. A tab is not taken for a space: rows that differ so keep theirs, and the layouts refuse it. */
export function commonIndent(lines: readonly string[]): number {
  const first = lines.find(Boolean) ?? "";
  let indent = first.length - first.trimStart().length;
  for (const line of lines) {
    if (line === "") continue;
    let shared = 0;
    while (shared < indent && line[shared] === first[shared]) shared++;
    indent = shared;
  }
  return indent;
}

/** The largest step that lands on each of `positions`, counted from 0. It is 0 if they are all 0. */
export function commonStep(positions: Iterable<number>): number {
  let step = 0;
  for (let position of positions) while (position > 0) [step, position] = [position, step % position];
  return step;
}
