/** Wrangler bundles a `.bin` file as data. */
declare module "*.bin" {
  const bytes: ArrayBuffer;
  export default bytes;
}

/** The build writes each `.bin` file as a script too. */
declare module "*.base64.js" {
  const base64: string;
  export default base64;
}
