import type { ReactiveController } from "lit";
import type { Host } from "./host.ts";

/** At normal speed a replay takes about this long, unless that would be slower than the slowest pace. */
const SECONDS = 12;
const FEWEST_STEPS_A_SECOND = 6;

/** Counts through the steps of a replay, in time with the screen, while its element is active and in sight. */
export class Clock implements ReactiveController {
  readonly steps: number;
  speed = 1;
  isPlaying = false;
  readonly #host: Host;
  readonly #onStep: (() => void) | undefined;
  /** In steps and parts of a step. */
  #position = 0;
  #frame = 0;
  #isInSight = false;
  readonly #sight = new IntersectionObserver((entries) => {
    this.#isInSight = entries[entries.length - 1].isIntersecting;
    this.hostUpdated();
  });

  /** `onStep` hears of each step, start and stop. */
  constructor(host: Host, steps: number, onStep?: () => void) {
    this.steps = steps;
    this.#host = host;
    this.#onStep = onStep;
    host.addController(this);
  }

  get step(): number {
    return Math.floor(this.#position);
  }

  get isFinished(): boolean {
    return this.#position === this.steps;
  }

  /** From the end, it plays again. */
  play(): void {
    this.stopAt(this.isFinished ? 0 : this.#position);
    this.isPlaying = true;
  }

  stopAt(step: number): void {
    this.#suspend();
    this.isPlaying = false;
    this.#position = Math.min(step, this.steps);
    this.#show();
  }

  /** Stops it for good. */
  cancel(): void {
    this.hostDisconnected();
    this.#host.removeController(this);
  }

  hostConnected(): void {
    this.#sight.observe(this.#host as Host & Element);
  }

  hostUpdated(): void {
    if (this.#host.isActive && this.#isInSight) this.#run();
    else this.#suspend();
  }

  hostDisconnected(): void {
    this.#sight.disconnect();
    this.#isInSight = false;
    this.#suspend();
  }

  #show(): void {
    this.#onStep?.();
    this.#host.requestUpdate();
  }

  #suspend(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #run(before?: number): void {
    if (!this.isPlaying || this.#frame) return;
    this.#frame = requestAnimationFrame((now) => {
      const { step } = this;
      // A hidden tab gets no frames, and must not leap when it is shown again.
      const seconds = Math.min(now - (before ?? now), 250) / 1000;
      this.#position += seconds * this.speed * Math.max(FEWEST_STEPS_A_SECOND, this.steps / SECONDS);
      this.#frame = 0;
      if (this.#position >= this.steps) this.stopAt(this.steps);
      else if (this.step > step) this.#show();
      this.#run(now);
    });
  }
}
