import type { Pixels } from "../../shared/drawing/picture.ts";
import type { ImageAnswer } from "../../shared/image/solving/solve.ts";
import type { StoredMaze } from "../../shared/maze/model/stored.ts";

export type Point = readonly [x: number, y: number];

/** What the visitor has said about a picture. The solver works out whatever is missing. */
export interface PictureChoices {
  start?: Point | undefined;
  goal?: Point | undefined;
  walls?: string | undefined;
}

export type PictureJob = { task: "read"; pixels: Pixels } | { task: "solve"; pixels: Pixels; choices: PictureChoices };

/** `maze` answers "read", and `answer` and `drawn` answer "solve". A job that is refused has only `refusal`. */
export interface PictureReply {
  maze?: StoredMaze;
  answer?: ImageAnswer;
  drawn?: Pixels;
  refusal?: { message: string; option?: string | undefined };
}

/** Runs one job at a time off the main thread. A new job ends the one before, whose promise never settles. */
export class PictureWorker {
  #worker: Worker | undefined;

  run(job: PictureJob): Promise<PictureReply> {
    this.stop();
    const worker = new Worker("/picture-worker.js", { type: "module" });
    this.#worker = worker;
    return new Promise<PictureReply>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () =>
        resolve({
          refusal: { message: "The solver could not be loaded. Check your connection, and reload the page." },
        });
      worker.postMessage(job);
    }).finally(() => worker.terminate());
  }

  stop(): void {
    this.#worker?.terminate();
  }
}
