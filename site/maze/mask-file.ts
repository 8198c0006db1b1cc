export { isPicture, readMask } from "./logo-file.ts";
