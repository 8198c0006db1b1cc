import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { Packer } from "../../../shared/export/pdf/packer.ts";
import { Random } from "../../../shared/random.ts";

test("each of a packer's streams inflates by itself to what was put in", () => {
  const random = new Random("packer");
  const packer = new Packer();
  // Noise does not shrink, so these fill the output buffer not at all, about once, and several times.
  const streams = [[0], [10], [65_519], [65_520], [65_521], [200_000, 0, 3, 70_000], [1]].map((lengths) => {
    const pieces = lengths.map((length) => new Uint8Array(length).map(() => random.next()));
    for (const piece of pieces.slice(0, -1)) packer.add(piece);
    return { plain: Buffer.concat(pieces), packed: packer.finish(pieces.at(-1)) };
  });
  for (const { plain, packed } of streams) expect(inflateSync(Buffer.concat(packed)).equals(plain)).toBe(true);
});
