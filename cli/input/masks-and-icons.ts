// The flags that name a file where the library takes its contents: --mask-file, --start-icon-file and --goal-icon-file.
import type { Pixels } from "../../shared/drawing/picture.ts";
import { badFile, badValue, checkCeiling } from "../../shared/errors.ts";
import { isPng } from "../../shared/image/png.ts";
import { traceLogo } from "../../shared/maze/building/masks/picture.ts";
import { LIBRARY_CEILING } from "../../shared/maze/model/ceiling.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { type Checked, readValue, refuseGiven, type Unchecked } from "../../shared/options/read.ts";
import { quote } from "../../shared/words.ts";
import { asFlag, filePath } from "../arguments/command.ts";
import { readBytes } from "./read.ts";

export const generatingOptions = {
  ...mazeOptions,
  maskFile: filePath,
};

export const maskFileHelp = { maskFile: "A file with the mask: its text, or a PNG of a shape on a plain background." };

/** Reads the file of `--mask-file`, and returns the options with it as `mask`. */
export async function withMaskFromFile<
  Options extends Pick<Checked<typeof generatingOptions>, "mask" | "maskText" | "maskFile">,
>(options: Options): Promise<Options> {
  const { maskFile: path } = options;
  if (/^.+\.(png|txt)$/i.test(String(options.mask))) {
    throw badValue("mask", options.mask, `${quote(options.mask)} looks like a file. Give it as --mask-file.`);
  }
  if (path === undefined) return options;
  refuseGiven({ mask: options.mask, maskText: options.maskText }, "with --mask-file: give one mask");
  const bytes = Buffer.from(await readBytes(path));
  if (!isPng(bytes) && bytes.includes(0))
    throw badFile(`${JSON.stringify(path)} is neither UTF-8 text nor a PNG. If it is UTF-16, save it as UTF-8.`);
  const mask = isPng(bytes) ? traceLogo(await readPicture(bytes, path)) : new TextDecoder().decode(bytes);
  if (mask === undefined) throw badFile(`No shape was found in ${quote(path)}. Use a bold one on a plain background.`);
  return { ...options, mask: readValue("mask", mazeOptions.mask, mask) };
}

async function readPicture(bytes: Buffer, path: string): Promise<Pixels> {
  const { PNG } = await import("pngjs");
  try {
    if (!bytes.includes("IEND")) throw new Error("it is cut short.");
    // The header has the width and the height, so a huge picture is refused before it is unpacked.
    checkCeiling("its count of pixels", bytes.readUInt32BE(16) * bytes.readUInt32BE(20), LIBRARY_CEILING.cells);
    return PNG.sync.read(bytes);
  } catch (error) {
    throw badFile(`Cannot read the PNG ${JSON.stringify(path)}: ${(error as Error).message}`);
  }
}

export const iconFileOptions = { startIconFile: filePath, goalIconFile: filePath };

export const iconFileHelp = { startIconFile: "A PNG file for startIcon.", goalIconFile: "A PNG file for goalIcon." };

/** Reads the icon files, and returns the options with their bytes as `startIcon` and `goalIcon`. */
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
