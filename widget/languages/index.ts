import { LazyModule } from "../common/loading.ts";
import type { Translation } from "./translation.ts";

/** By language code. The translations are model-made. */
export const TRANSLATIONS = new Map<string, LazyModule<{ default: Translation }>>([
  ["de", new LazyModule(() => import("./de.ts"))],
  ["es", new LazyModule(() => import("./es.ts"))],
  ["fr", new LazyModule(() => import("./fr.ts"))],
  ["ja", new LazyModule(() => import("./ja.ts"))],
  ["pt", new LazyModule(() => import("./pt.ts"))],
  ["zh", new LazyModule(() => import("./zh.ts"))],
]);
