// An isolate's requests share its 128 MB. Work never pauses, so only one is at work at a time, but each holds its reply until
// the client has taken it. The queue bounds how many do so.
import { Problem } from "../http/replies.ts";

const MOST_AT_ONCE = 2;
const MOST_WAITING = 16;

/** In milliseconds. A request may not resolve another's promise, so each looks for itself whether its turn has come. */
const POLL = 20;
/** Looks are counted, and not time, which also passes while others are at work and nothing can be sent. */
const MOST_POLLS = 750;
/** A request that is cancelled cannot give up its place, so a place lapses this long after it was last heard of. */
export const LEASE = 40_000;
/** The same for one that is still waiting. If it lapses only because the isolate was busy, it joins the queue again. */
const WAITING_LEASE = 2000;

const RETRY_SECONDS = 5;

/** In the order of arrival. The first few have their turn. */
let queue: Turn[] = [];

/** One request's claim on the isolate's memory. */
export class Turn {
  private lapses = 0;

  /** Resolves when this request may go on, which is at once if it already may. */
  async take(): Promise<void> {
    for (let polls = 0; ; polls++) {
      this.lapses = Date.now() + WAITING_LEASE;
      queue = queue.filter((turn) => turn.lapses > Date.now());
      if (!queue.includes(this)) queue.push(this);
      const ahead = queue.indexOf(this);
      if (ahead < MOST_AT_ONCE) return this.renew();
      if (ahead >= MOST_AT_ONCE + MOST_WAITING || polls === MOST_POLLS) throw busy();
      await scheduler.wait(POLL);
    }
  }

  renew(): void {
    this.lapses = Date.now() + LEASE;
  }

  end(): void {
    queue = queue.filter((turn) => turn !== this);
  }
}

function busy(): Problem {
  return new Problem(503, "The server is busy with other large requests. Try again in a few seconds.", {
    headers: { "Retry-After": String(RETRY_SECONDS) },
  });
}
