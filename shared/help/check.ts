const MOVES = "The answer to check: names parted by commas or spaces, or a run of U, D, L and R";

export const mazeCheckHelp = { moves: `${MOVES}, or a path of cells from the start, as 0,0;1,0.` };

export const puzzleCheckHelp = { moves: `${MOVES}. A move is named for where the blank goes.` };
