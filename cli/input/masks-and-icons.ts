// The flags that name a file where the library takes its contents: --mask-file, --font-file and the two icon files.
import { badFile, badValue, InputError } from "../../shared/errors.ts";
import { refuseOtherFormat } from "../../shared/files.ts";
import { decodePicture, isPicture, PICTURE_FORMATS } from "../../shared/image/decode.ts";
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

export const maskFileHelp = {
  maskFile: "A file with the mask: its text, an SVG path, or a picture of a shape on a plain background.",
};

/** Reads the file of `--mask-file`, and returns the options with it as `mask`. */
export async function withMaskFromFile<
  Options extends Pick<Checked<typeof generatingOptions>, "mask" | "maskText" | "maskFile">,
>(options: Options): Promise<Options> {
  const { maskFile: path } = options;
  if (/^.+\.(png|jpe?g|gif|bmp|txt)$/i.test(String(options.mask))) {
    throw badValue("mask", options.mask, `${quote(options.mask)} looks like a file. Give it as --mask-file.`);
  }
  if (path === undefined) return options;
  refuseGiven({ mask: options.mask, maskText: options.maskText }, "with --mask-file: give one mask");
  const mask = await readMaskFile(await readBytes(path), path);
  if (mask === undefined) throw badFile(`No shape was found in ${quote(path)}. Use a bold one on a plain background.`);
  return { ...options, mask: readValue("mask", mazeOptions.mask, mask) };
}

async function readMaskFile(bytes: Uint8Array, path: string): Promise<string | undefined> {
  if (isPicture(bytes)) {
    const pixels = await decodePicture(bytes, LIBRARY_CEILING.cells).catch(({ message, code }: InputError) => {
      throw new InputError(`In ${JSON.stringify(path)}: ${message}`, { code });
    });
    return traceLogo(pixels);
  }
  const text = new TextDecoder().decode(bytes);
  refuseOtherFormat(text, `--mask-file takes text, or a ${PICTURE_FORMATS}.`);
  if (!text.includes("\0")) return text;
  throw badFile(
    `${JSON.stringify(path)} is neither UTF-8 text nor a ${PICTURE_FORMATS}. If it is UTF-16, save it as UTF-8.`,
  );
}

export const iconFileOptions = { startIconFile: filePath, goalIconFile: filePath, fontFile: filePath };

export const iconFileHelp = {
  startIconFile: "On paper: a picture file for the start.",
  goalIconFile: "On paper: a picture file for the goal.",
  fontFile: "On paper: a TrueType or OpenType font for all the text. Default: Roboto.",
};

/** Reads the icon and font files, and returns the options with their bytes as `startIcon`, `goalIcon` and `font`. */
export async function withIconsFromFiles(given: Unchecked): Promise<Unchecked> {
  const { fontFile, ...options } = given;
  if (fontFile !== undefined) options.font = await readBytes(String(fontFile));
  for (const name of ["startIcon", "goalIcon"]) {
    const path = given[`${name}File`];
    delete options[`${name}File`];
    if (path === undefined) continue;
    refuseGiven({ [name]: given[name] }, `with ${asFlag(`${name}File`)}: give one icon`);
    const bytes = await readBytes(String(path));
    if (!isPicture(bytes)) throw badFile(`${quote(path)} is no ${PICTURE_FORMATS}, and an icon's file must be one.`);
    options[name] = bytes;
  }
  return options;
}
