/** Mail and social sites add these to a link. They are no options, and no mistake of the reader's. */
export function isTracking(name: string): boolean {
  return /^(utm_.*|fbclid|gclid)$/.test(name);
}
