import { InputError } from "../../shared/errors.ts";
import { imageHelp } from "../../shared/help/image.ts";
import { decodePicture, MOST_PIXELS, PICTURE_FORMATS } from "../../shared/image/decode.ts";
import { encodePng } from "../../shared/image/encode.ts";
import { drawWay } from "../../shared/image/solving/draw-way.ts";
import { imageSolveOptions, solvePixels } from "../../shared/image/solving/solve.ts";
import type { Checked } from "../../shared/options/read.ts";
import type { Command } from "../arguments/command.ts";
import { EXIT_STATUS } from "../exit-status.ts";
import { readBytes } from "../input/read.ts";
import { chooseFormat, outputHelp, outputOptions } from "../output/options.ts";
import { protectInputs } from "../output/protect-inputs.ts";
import { printMessage } from "../output/stderr.ts";
import { checkWritable, writeOutput } from "../output/write.ts";

const FORMATS = ["json", "png"];

export const imageSolveCommand: Command = {
  name: "image solve",
  summary: `Solve the picture of any maze in FILE: a ${PICTURE_FORMATS}.`,
  takesFile: true,
  options: { Picture: imageSolveOptions, Output: outputOptions(FORMATS) },
  help: {
    ...outputHelp,
    ...imageHelp,
    format: "The answer, or the picture with the way on it. Default: the extension of --out, or json.",
  },
  examples: ["photo.jpg --out solved.png", "round.png --start 150,20 --goal 163,163"],
  async run(invocation) {
    const { file, options } = invocation;
    if (file === undefined) throw new InputError("image solve needs a FILE, or - for standard input.");
    const format = chooseFormat(options, FORMATS, "json");
    const out = String(options.out ?? "-");
    await protectInputs(invocation, { out });
    await checkWritable(out);

    const pixels = await decodePicture(await readBytes(file), MOST_PIXELS);
    const answer = solvePixels(pixels, options as Checked<typeof imageSolveOptions>);
    const ends = `from ${answer.start} to ${answer.goal}`;
    if (format === "json") await writeOutput(out, JSON.stringify(answer));
    else if (answer.status === "solved") {
      await writeOutput(out, await encodePng(drawWay(pixels, answer)));
      printMessage(`Solved ${ends}.`);
    } else printMessage(`Unsolvable: there is no way ${ends}.`);
    return EXIT_STATUS[answer.status];
  },
};
