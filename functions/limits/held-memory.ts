// An isolate's requests share 128 MB, and a long reply holds its part until the client has read it. This counts those
// bytes, and refuses a reply that would make them too many. Nothing waits.
import { Problem } from "../http/replies.ts";

const MB = 1_000_000;

/**
 * The rest of the isolate's memory is for the request that is being computed. Large replies may not take it all, so
 * smaller ones still get through when those have stalled.
 */
const MOST_HELD = { large: 35 * MB, small: 40 * MB };

/** Nor may one client hold it all. */
const MOST_FOR_A_CLIENT = { large: 30 * MB, small: 35 * MB };
const LARGE_REPLY = MB;

/**
 * In milliseconds: how long a write may wait before the client is cut off. Sockets buffer megabytes, so a slow client may
 * read for minutes between two writes.
 */
export const LONGEST_STALL = 10 * 60_000;

const RETRY_SECONDS = 5;

const holds = new Set<MemoryHold>();

/** The memory that one unfinished reply holds. */
export class MemoryHold {
  private readonly client: string;
  private readonly bytes: number;
  /** A request that the runtime cancels cannot release its hold, so a hold also expires. */
  private expires = 0;

  /** Throws a 503 if there is no room. */
  constructor(client: string, bytes: number) {
    let [all, own] = [0, 0];
    for (const hold of holds) {
      if (hold.expires < Date.now()) holds.delete(hold);
      else [all, own] = [all + hold.bytes, own + (hold.client === client ? hold.bytes : 0)];
    }
    const size = bytes < LARGE_REPLY ? "small" : "large";
    // A reply that is over the limit by itself is sent when it has the isolate to itself.
    if (all > 0 && (all + bytes > MOST_HELD[size] || own + bytes > MOST_FOR_A_CLIENT[size])) {
      throw new Problem(503, "The server is busy with other large downloads. Try again in a few seconds.", {
        headers: { "Retry-After": String(RETRY_SECONDS) },
      });
    }
    this.client = client;
    this.bytes = bytes;
    this.renew();
  }

  renew(): void {
    this.expires = Date.now() + LONGEST_STALL;
    holds.add(this);
  }

  release(): void {
    holds.delete(this);
  }
}
