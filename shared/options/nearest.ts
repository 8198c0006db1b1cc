/** A sentence that offers the name nearest to `typed`, if one is near. */
export function didYouMean(typed: string, names: readonly string[]): string | undefined {
  const word = normalize(typed);
  const overlaps = (name: string): boolean =>
    word.length > 2 && (word.startsWith(normalize(name)) || normalize(name).includes(word));
  const meant = nearest(typed, names) ?? names.find(overlaps);
  return meant && `Did you mean ${meant}?`;
}

/** The name that `typed` most resembles, if any is close enough to be what was meant. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const word = normalize(typed.slice(0, 40));
  let best: string | undefined;
  let fewest = Math.max(2, Math.floor(word.length / 3) + 1);
  for (const name of names) {
    const candidate = normalize(name);
    if (Math.abs(candidate.length - word.length) >= fewest) continue;
    const edits = editDistance(word, candidate);
    if (edits < fewest) [best, fewest] = [name, edits];
  }
  return best;
}

function normalize(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, "");
}

/** The fewest insertions, deletions, replacements and swaps of adjacent letters that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  const edits = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const replaced = edits[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      edits[i][j] = Math.min(edits[i - 1][j] + 1, edits[i][j - 1] + 1, replaced);
      if (swapped) edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
    }
  }
  return edits[a.length][b.length];
}
