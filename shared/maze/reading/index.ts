import { fieldsOf, InputError } from "../../errors.ts";
import type { MazeData } from "../model/data.ts";
import { blocks } from "./blocks.ts";
import { matrixText } from "./matrix-text.ts";
import { movingAi } from "./moving-ai.ts";
import { posts } from "./posts.ts";
import type { ReadSettings } from "./settings.ts";
import type { Reader, Sheet } from "./sheet.ts";
import { underscores } from "./underscores.ts";

/** The first that recognises a drawing reads it. */
const readers: Reader[] = [movingAi, posts, underscores, matrixText, blocks];

export function readDrawing(sheet: Sheet, settings: ReadSettings): MazeData {
  const reader = readers.find((each) => each.recognises(sheet, settings));
  if (!reader) {
    return sheet.refuse(0, 0, "the file seems to be prose or code, and no drawing of a maze. Give the drawing alone.");
  }
  try {
    return reader.read(sheet, settings);
  } catch (error) {
    if (!(error instanceof InputError) || error.line === undefined) throw error;
    throw new InputError((spell) => `${error.spelled(spell)} The file seems to be ${reader.name}.`, fieldsOf(error));
  }
}
