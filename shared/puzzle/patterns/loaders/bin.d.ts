/** Wrangler bundles a `.bin` file as data. */
declare module "*.bin" {
  const bytes: ArrayBuffer;
  export default bytes;
}
