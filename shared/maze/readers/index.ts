import { matrixText } from "./matrix-text.ts";
import { movingAi } from "./moving-ai.ts";
import { posts } from "./posts.ts";
import type { Reader } from "./reader.ts";
import { underscores } from "./underscores.ts";

/** The first that recognises a drawing reads it. One that none recognises is read as blocks. */
export const readers: Reader[] = [movingAi, posts, underscores, matrixText];
