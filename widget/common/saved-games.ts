// The games that `remember` keeps: one item of the browser's storage, with the latest game first.

const KEY = "mazewright:games";
const VERSION = 1;
const MOST_GAMES = 30;
const MOST_CHARACTERS = 100_000;

interface SavedGame {
  /** From `identify`. */
  id: string;
  /** From the start to the player, a digit for each move. */
  path: string;
  /** Every move made, also those that were taken back. */
  moves: number;
  seconds: number;
  assisted: boolean;
}

/** A name for a maze or a board, from the numbers that make it the same game. Saved games depend on it. */
export function identify(kind: string, ...lists: ArrayLike<number>[]): string {
  let [one, other] = [1, 2];
  for (const list of lists) {
    for (let i = 0; i <= list.length; i++) {
      const value = list[i] ?? -1;
      one = Math.imul(one ^ (one >>> 15) ^ value, 0x9e3779b1);
      other = Math.imul(other ^ (other >>> 13), 0x85ebca6b) + one;
    }
  }
  return [kind, one >>> 0, other >>> 0].join("-");
}

export function recall(id: string): SavedGame | undefined {
  return readGames()?.find((game) => game.id === id);
}

/** The oldest games make room. Storage that is blocked or full keeps nothing, and stops nothing. */
export function store(game: SavedGame): void {
  const others = readGames()?.filter(({ id }) => id !== game.id);
  if (!others) return;
  let room = MOST_CHARACTERS;
  const fits = (each: SavedGame): boolean => {
    const size = JSON.stringify(each).length + 1;
    if (size > room) return false;
    room -= size;
    return true;
  };
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ version: VERSION, games: [game, ...others].filter(fits).slice(0, MOST_GAMES) }),
    );
  } catch {
    // The game goes on unsaved.
  }
}

/** Those that are not damaged. Nothing at all if a later release wrote them, whose games are not ours to replace. */
function readGames(): SavedGame[] | undefined {
  try {
    const { version, games } = JSON.parse(localStorage.getItem(KEY) as string);
    return version > VERSION ? undefined : games.filter(isValid);
  } catch {
    return [];
  }
}

function isValid(game: Partial<SavedGame> | null): boolean {
  const { path, moves = -1, seconds = -1 } = game ?? {};
  return (
    typeof path === "string" &&
    Number.isInteger(moves) &&
    moves >= path.length &&
    Number.isFinite(seconds) &&
    seconds >= 0
  );
}
