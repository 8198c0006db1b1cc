/** The pages' own words. The translations are model-made. */
const ENGLISH = {
  maze: {
    name: "Maze",
    sized: "{size} maze",
    daily: "Maze of the day",
    description: "Find your way from the start to the goal.",
    another: "Another maze",
  },
  puzzle: {
    name: "Puzzle",
    sized: "{size} sliding puzzle",
    daily: "Sliding puzzle of the day",
    description: "Slide the tiles until each is in its place.",
    another: "Another puzzle",
  },
  oneRing: "Maze of 1 ring",
  rings: "Maze of {size} rings",
  games: "Games",
  make: "Make your own",
  embed: "Put it on your site",
  noScript: "This game needs JavaScript.",
};

const TRANSLATIONS: Record<string, typeof ENGLISH> = {
  es: {
    maze: {
      name: "Laberinto",
      sized: "Laberinto de {size}",
      daily: "Laberinto del día",
      description: "Encuentra el camino desde el inicio hasta la meta.",
      another: "Otro laberinto",
    },
    puzzle: {
      name: "Puzle",
      sized: "Puzle deslizante de {size}",
      daily: "Puzle deslizante del día",
      description: "Desliza las fichas hasta que cada una esté en su sitio.",
      another: "Otro puzle",
    },
    oneRing: "Laberinto de 1 anillo",
    rings: "Laberinto de {size} anillos",
    games: "Juegos",
    make: "Crea el tuyo",
    embed: "Ponlo en tu web",
    noScript: "Este juego necesita JavaScript.",
  },
  fr: {
    maze: {
      name: "Labyrinthe",
      sized: "Labyrinthe {size}",
      daily: "Labyrinthe du jour",
      description: "Trouvez le chemin du départ à l’arrivée.",
      another: "Un autre labyrinthe",
    },
    puzzle: {
      name: "Taquin",
      sized: "Taquin {size}",
      daily: "Taquin du jour",
      description: "Faites glisser les pièces jusqu’à ce que chacune soit à sa place.",
      another: "Un autre taquin",
    },
    oneRing: "Labyrinthe à 1 anneau",
    rings: "Labyrinthe à {size} anneaux",
    games: "Jeux",
    make: "Créez le vôtre",
    embed: "Ajoutez-le à votre site",
    noScript: "Ce jeu nécessite JavaScript.",
  },
  de: {
    maze: {
      name: "Labyrinth",
      sized: "Labyrinth, {size}",
      daily: "Labyrinth des Tages",
      description: "Finde den Weg vom Start zum Ziel.",
      another: "Noch ein Labyrinth",
    },
    puzzle: {
      name: "Puzzle",
      sized: "Schiebepuzzle, {size}",
      daily: "Schiebepuzzle des Tages",
      description: "Schiebe die Steine, bis jeder an seinem Platz ist.",
      another: "Noch ein Puzzle",
    },
    oneRing: "Labyrinth mit 1 Ring",
    rings: "Labyrinth mit {size} Ringen",
    games: "Spiele",
    make: "Selbst erstellen",
    embed: "In deine Website einbinden",
    noScript: "Dieses Spiel braucht JavaScript.",
  },
  pt: {
    maze: {
      name: "Labirinto",
      sized: "Labirinto de {size}",
      daily: "Labirinto do dia",
      description: "Encontre o caminho do início até a chegada.",
      another: "Outro labirinto",
    },
    puzzle: {
      name: "Puzzle",
      sized: "Quebra-cabeça deslizante de {size}",
      daily: "Quebra-cabeça deslizante do dia",
      description: "Deslize as peças até que cada uma esteja no seu lugar.",
      another: "Outro quebra-cabeça",
    },
    oneRing: "Labirinto de 1 anel",
    rings: "Labirinto de {size} anéis",
    games: "Jogos",
    make: "Crie o seu",
    embed: "Coloque no seu site",
    noScript: "Este jogo precisa de JavaScript.",
  },
  ja: {
    maze: {
      name: "迷路",
      sized: "{size} の迷路",
      daily: "今日の迷路",
      description: "スタートからゴールまでの道を見つけましょう。",
      another: "別の迷路",
    },
    puzzle: {
      name: "パズル",
      sized: "{size} のスライドパズル",
      daily: "今日のスライドパズル",
      description: "タイルを動かして、すべて正しい位置に並べましょう。",
      another: "別のパズル",
    },
    oneRing: "1 重の円形迷路",
    rings: "{size} 重の円形迷路",
    games: "ゲーム",
    make: "自分で作る",
    embed: "サイトに埋め込む",
    noScript: "このゲームには JavaScript が必要です。",
  },
  zh: {
    maze: {
      name: "迷宫",
      sized: "{size} 迷宫",
      daily: "每日迷宫",
      description: "找到从起点到终点的路。",
      another: "再来一个迷宫",
    },
    puzzle: {
      name: "拼图",
      sized: "{size} 滑块拼图",
      daily: "每日滑块拼图",
      description: "滑动方块，让每一块都回到自己的位置。",
      another: "再来一个拼图",
    },
    oneRing: "1 环迷宫",
    rings: "{size} 环迷宫",
    games: "游戏",
    make: "自己制作",
    embed: "嵌入你的网站",
    noScript: "此游戏需要 JavaScript。",
  },
};

/** `lang` is the language that they are in. */
export type PageWords = typeof ENGLISH & { lang: string };

export function wordsIn(tag = "en"): PageWords {
  const lang = tag.split("-")[0];
  return Object.hasOwn(TRANSLATIONS, lang) ? { ...TRANSLATIONS[lang], lang } : { ...ENGLISH, lang: "en" };
}
