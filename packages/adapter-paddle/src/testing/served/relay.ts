import type { Destination } from '../delivery.ts';
import type { FakePaddle } from '../fake-paddle.ts';
import type { LeadingClock } from './shared-clock.ts';

const RETRY_MS = 1000;

/** Sends the fake's events as they come, in order, and goes on trying those that fail. */
export class Relay {
  /** Why the last try failed. Null once one has got through. */
  failure: string | null = null;
  readonly #paddle: FakePaddle;
  readonly #clock: LeadingClock;
  readonly #to: Destination;
  #sending: Promise<void> = Promise.resolve();
  #failedAtMs = 0;

  constructor(paddle: FakePaddle, clock: LeadingClock, to: Destination) {
    this.#paddle = paddle;
    this.#clock = clock;
    this.#to = to;
  }

  /** False for a while after a failure. */
  get rested(): boolean {
    return Date.now() - this.#failedAtMs >= RETRY_MS;
  }

  /** Resolves once every event so far is delivered, or one has failed. */
  send(): Promise<void> {
    this.#sending = this.#sending.then(() => this.#sendAll());
    return this.#sending;
  }

  async #sendAll(): Promise<void> {
    for (const event of this.#paddle.undelivered) {
      // An app that keeps the real time would refuse a signature from the future.
      const signedAtMs = this.#clock.followed ? undefined : Date.now();
      const { failed, deliveries } = await this.#paddle.deliver([event], {
        to: this.#to,
        retries: 0,
        signedAtMs,
      });
      const attempt = deliveries[0]?.attempts[0];
      this.failure =
        failed > 0 ? `${event.type} got ${attempt?.status}, ${attempt?.text.slice(0, 200)}` : null;
      if (failed === 0) continue;
      this.#failedAtMs = Date.now();
      return;
    }
  }
}
