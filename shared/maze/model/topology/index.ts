import { circle } from "./circle.ts";
import { hex } from "./hex.ts";
import { square } from "./square.ts";
import type { Topology } from "./topology.ts";
import { triangle } from "./triangle.ts";

export type ShapeName = Topology["shape"];

/** By the value of the option `shape`. */
export const topologies: Record<ShapeName, Topology> = { square, hex, triangle, circle };
