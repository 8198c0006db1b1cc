import type { ReactiveController } from "lit";
import type { Host } from "./host.ts";

/** At speed 1 a replay lasts about this long. A short one ends sooner, since it runs at the minimum rate below. */
const SECONDS = 12;
const MIN_STEPS_PER_SECOND = 6;

/** Advances a replay on each animation frame, while its element is active and in the viewport. */
export class Clock implements ReactiveController {
  readonly steps: number;
  speed = 1;
  isPlaying = false;
  readonly #host: Host;
  readonly #onStep: (() => void) | undefined;
  /** In steps, with a fraction. */
  #position = 0;
  #frame = 0;
  #isInSight = false;
  readonly #sight = new IntersectionObserver((entries) => {
    this.#isInSight = entries[entries.length - 1].isIntersecting;
    this.hostUpdated();
  });

  /** `onStep` is called on each step, start and stop. */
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

  /** Starts again from the beginning if it had finished. */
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

  /** Stops it and detaches it from the element. */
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
      // A hidden tab gets no frames. Cap the interval, or the replay would jump ahead when the tab is shown again.
      const seconds = Math.min(now - (before ?? now), 250) / 1000;
      this.#position += seconds * this.speed * Math.max(MIN_STEPS_PER_SECOND, this.steps / SECONDS);
      this.#frame = 0;
      if (this.#position >= this.steps) this.stopAt(this.steps);
      else if (this.step > step) this.#show();
      this.#run(now);
    });
  }
}
