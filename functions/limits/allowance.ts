// A request first runs with a small budget of work. If that is not enough, the request is expensive: it counts against its
// client's rate limit, and runs again with the full budget. So no list of expensive options is needed.
import {
  convertIPv4BinaryToString,
  convertIPv4MappedIPv6ToIPv4,
  convertIPv6BinaryToString,
  convertIPv6ToBinary,
  distinctRemoteAddr,
  isIPv4MappedIPv6,
} from "hono/utils/ipaddr";
import { WorkBudget } from "../../shared/work-budget.ts";
import { Problem } from "../http/replies.ts";
import { ceilingsOf, type Env } from "./ceilings.ts";

/** The steps of work that a request may do without being counted: enough to make and draw a plain maze of under 40,000 cells. */
const FREE_STEPS = 4_000_000;

/** What the API's own work costs, in steps. Building a maze is counted where it is done. */
export const API_STEPS = {
  drawCell: 64,
  drawPixel: 4,
  readByte: 42,
  /** Finding a board at an exact distance, at worst. */
  drawBoard: 30_000_000,
  /** A puzzle search, a book's pages or a posted picture. Each has a ceiling of its own, and always counts as expensive. */
  largeTask: FREE_STEPS + 1,
};

/** The longest period that Cloudflare's rate limits can have. */
const RETRY_SECONDS = 60;

/** Runs a request's work within its budget. `run` may be called twice, so it must have no side effects. */
export async function withWorkBudget<Result>(
  request: Request,
  env: Env,
  run: (work: WorkBudget) => Result | Promise<Result>,
): Promise<Result> {
  const most = ceilingsOf(env).work;
  const small = new WorkBudget(Math.min(FREE_STEPS, most));
  try {
    return await run(small);
  } catch (error) {
    if (!small.isExhausted) throw error;
  }
  if (!(await env.EXPENSIVE.limit({ key: clientOf(request) })).success) {
    throw new Problem(
      429,
      "Too many expensive requests: puzzle searches, books, large mazes and pictures, and long files. Try again in a minute.",
      { headers: { "Retry-After": String(RETRY_SECONDS) } },
    );
  }
  return run(new WorkBudget(most));
}

/** Who made a request: an IPv4 address, or the /64 in which an IPv6 client may take any address. */
export function clientOf(request: Request): string {
  const address = request.headers.get("CF-Connecting-IP") ?? "";
  if (distinctRemoteAddr(address) !== "IPv6") return address;
  const bits = convertIPv6ToBinary(address);
  // These all lie in one /64, so every IPv4 client would share an allowance.
  if (isIPv4MappedIPv6(bits)) return convertIPv4BinaryToString(convertIPv4MappedIPv6ToIPv4(bits));
  return `${convertIPv6BinaryToString((bits >> 64n) << 64n)}/64`;
}
