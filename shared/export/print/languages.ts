// The words that books and sheets print. The translations are model-made.

/** `{n}` is the maze's number. `asGiven` stands in the small print for a value that is too long to print. */
const en = {
  title: "Mazes",
  maze: "Maze {n}",
  answers: "Answers",
  easy: "easy",
  medium: "medium",
  hard: "hard",
  expert: "expert",
  seed: "seed",
  score: "score",
  asGiven: "as given",
};

export const WORDS = {
  en,
  es: {
    title: "Laberintos",
    maze: "Laberinto {n}",
    answers: "Soluciones",
    easy: "fácil",
    medium: "medio",
    hard: "difícil",
    expert: "experto",
    seed: "semilla",
    score: "puntuación",
    asGiven: "según lo indicado",
  },
  fr: {
    title: "Labyrinthes",
    maze: "Labyrinthe {n}",
    answers: "Solutions",
    easy: "facile",
    medium: "moyen",
    hard: "difficile",
    expert: "expert",
    seed: "graine",
    score: "indice",
    asGiven: "tel que fourni",
  },
  de: {
    title: "Labyrinthe",
    maze: "Labyrinth {n}",
    answers: "Lösungen",
    easy: "leicht",
    medium: "mittel",
    hard: "schwer",
    expert: "für Profis",
    seed: "Startwert",
    score: "Wertung",
    asGiven: "wie angegeben",
  },
  pt: {
    title: "Labirintos",
    maze: "Labirinto {n}",
    answers: "Soluções",
    easy: "fácil",
    medium: "médio",
    hard: "difícil",
    expert: "especialista",
    seed: "semente",
    score: "pontuação",
    asGiven: "conforme indicado",
  },
  ja: {
    title: "迷路",
    maze: "迷路 {n}",
    answers: "答え",
    easy: "かんたん",
    medium: "ふつう",
    hard: "むずかしい",
    expert: "達人",
    seed: "シード",
    score: "スコア",
    asGiven: "指定どおり",
  },
  zh: {
    title: "迷宫",
    maze: "迷宫 {n}",
    answers: "答案",
    easy: "简单",
    medium: "中等",
    hard: "困难",
    expert: "专家",
    seed: "种子",
    score: "评分",
    asGiven: "按给定值",
  },
} satisfies Record<string, typeof en>;

export type Language = keyof typeof WORDS;

export function titleOf({ title, lang }: { title: string | undefined; lang: Language }): string {
  return title ?? WORDS[lang].title;
}
