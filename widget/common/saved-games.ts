// The games that `remember` saves: one item of localStorage, with the latest game first.

const KEY = "mazewright:games";
const VERSION = 1;
const MAX_GAMES = 30;
const MAX_CHARACTERS = 100_000;

interface SavedGame {
  /** From `gameId`. */
  id: string;
  /** The moves from the start to where the player is, one digit each. */
  path: string;
  /** Counts every move, including those that were taken back. */
  moves: number;
  seconds: number;
  assisted: boolean;
}

/** Hashes the numbers that define a maze or a board. Saved games are found by this hash, so it must never change. */
export function gameId(kind: string, ...lists: ArrayLike<number>[]): string {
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

export function loadGame(id: string): SavedGame | undefined {
  return readGames()?.find((game) => game.id === id);
}

/** Drops the oldest games to make room. Does nothing if storage is blocked or full. */
export function saveGame(game: SavedGame): void {
  const others = readGames()?.filter(({ id }) => id !== game.id);
  if (!others) return;
  let room = MAX_CHARACTERS;
  const fits = (each: SavedGame): boolean => {
    const size = JSON.stringify(each).length + 1;
    if (size > room) return false;
    room -= size;
    return true;
  };
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ version: VERSION, games: [game, ...others].filter(fits).slice(0, MAX_GAMES) }),
    );
  } catch {
    // The game goes on unsaved.
  }
}

/** Skips damaged entries. Returns undefined if a later release wrote the item, so that we do not overwrite it. */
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
