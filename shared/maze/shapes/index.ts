import { circle } from "./circle.ts";
import { hex } from "./hex.ts";
import type { Shape } from "./shape.ts";
import { square } from "./square.ts";
import { triangle } from "./triangle.ts";

export const shapes = { square, hex, triangle, circle } satisfies Record<string, Shape>;

export type ShapeName = keyof typeof shapes;
