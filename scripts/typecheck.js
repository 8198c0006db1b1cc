// Each folder is checked against the globals of the place where it runs.
import { tsc } from "./tsc.js";

for (const folder of ["shared", "functions", "widget", "site", "cli", "tables", "scripts", "bench"])
  tsc("--project", folder);
