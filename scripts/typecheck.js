// Each folder is checked against the globals of the place where it runs.
import { LOADERS, tsc } from "./compile.js";

for (const folder of ["shared", LOADERS, "functions", "widget", "site", "cli", "scripts", "bench"]) tsc(folder);
