import type { Shape } from "./shape.ts";
import { square } from "./square.ts";

export const shapes = { square } satisfies Record<string, Shape>;

export type ShapeName = keyof typeof shapes;
