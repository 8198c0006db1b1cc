// What the characters of a drawn maze can mean.

export const START_MARKS = "SAPsap";
export const GOAL_MARKS = "GEBFgebf";
export const BLOCK_WALLS = "#%█Xx@*";

/** An arrow that points at a gap. It is read as floor. */
export const ARROW = /[<>^vV←-⇿➔-➾⬅-⬇⮕▲▶►▼◀◄]/;

export const HORIZONTAL_WALLS = "-—–─━═";
export const VERTICAL_WALLS = "|│┃║";
/** Posts that prove a row or column of posts on their own: wall ends, lone posts, and those that `toText` adds. */
export const POST_HINTS = "╴╵╶╷·╌╎";
/** These fill a room that is not part of the maze. */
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

const OTHER_KNOWN = `${BLOCK_WALLS}${HORIZONTAL_WALLS}${VERTICAL_WALLS}${SOLIDS}${ROOM_FLOOR}_01,;\t`;

/** Whether the character has a meaning in any layout. */
export function isMazeCharacter(character: string): boolean {
  return OTHER_KNOWN.includes(character) || isMark(character) || isCorner(character) || ARROW.test(character);
}

/** Whether some layout draws its walls or posts with it. */
export function isWall(character: string): boolean {
  return `${BLOCK_WALLS}${HORIZONTAL_WALLS}${VERTICAL_WALLS}_1`.includes(character) || isCorner(character);
}

/** Counts code points, so that an emoji is one character. */
export function countCharacters(row: string): number {
  return /[\ud800-\udbff]/.test(row) ? [...row].length : row.length;
}

/** The length of the indentation that all lines share. A tab does not match a space. */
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

/** The greatest common divisor of the positions, or 0 if all are 0. */
export function commonStep(positions: Iterable<number>): number {
  let step = 0;
  for (let position of positions) while (position > 0) [step, position] = [position, step % position];
  return step;
}
