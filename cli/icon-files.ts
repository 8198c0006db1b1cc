import { badFile } from "../shared/errors.ts";
import { isPng } from "../shared/image/png.ts";
import { refuseGiven, type Unchecked } from "../shared/options/read.ts";
import { quote } from "../shared/words.ts";
import { filePath } from "./files.ts";
import { asFlag } from "./flags.ts";
import { readBytes } from "./read.ts";

export const iconFileOptions = { startIconFile: filePath, goalIconFile: filePath };

export const iconFileHelp = { startIconFile: "A PNG file for startIcon.", goalIconFile: "A PNG file for goalIcon." };

/** The options as the library takes them, with each icon's file turned into its bytes. */
export async function withIconsFromFiles(given: Unchecked): Promise<Unchecked> {
  const options = { ...given };
  for (const name of ["startIcon", "goalIcon"]) {
    const path = given[`${name}File`];
    delete options[`${name}File`];
    if (path === undefined) continue;
    refuseGiven({ [name]: given[name] }, `with ${asFlag(`${name}File`)}: give one icon`);
    const bytes = await readBytes(String(path));
    if (!isPng(bytes)) throw badFile(`${quote(path)} is no PNG, and an icon's file must be one.`);
    options[name] = bytes;
  }
  return options;
}
