import {
  convertIPv4BinaryToString,
  convertIPv4MappedIPv6ToIPv4,
  convertIPv6BinaryToString,
  convertIPv6ToBinary,
  distinctRemoteAddr,
  isIPv4MappedIPv6,
} from "hono/utils/ipaddr";

/** Whose allowance a request counts against: an IPv4 address, or the /64 in which an IPv6 client may take any address. */
export function clientOf(request: Request): string {
  const address = request.headers.get("CF-Connecting-IP") ?? "";
  if (distinctRemoteAddr(address) !== "IPv6") return address;
  const bits = convertIPv6ToBinary(address);
  // These all lie in one /64, so every IPv4 client would share an allowance.
  if (isIPv4MappedIPv6(bits)) return convertIPv4BinaryToString(convertIPv4MappedIPv6ToIPv4(bits));
  return `${convertIPv6BinaryToString((bits >> 64n) << 64n)}/64`;
}
