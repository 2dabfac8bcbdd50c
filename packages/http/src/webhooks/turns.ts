const REQUESTS_PER_TURN = 8;

/**
 * Lets requests go on in small groups, one group for each turn of the event loop. A group runs the
 * same code back to back, while it is still in the processor's cache, and between groups the
 * database's replies are read, so that it does not sit idle through a burst of webhooks.
 */
export class Turns {
  private readonly waiting: (() => void)[] = [];

  next(): Promise<void> {
    return new Promise((resolve) => {
      if (this.waiting.push(resolve) === 1) setImmediate(this.letGroupThrough);
    });
  }

  private readonly letGroupThrough = (): void => {
    for (const resolve of this.waiting.splice(0, REQUESTS_PER_TURN)) resolve();
    if (this.waiting.length > 0) setImmediate(this.letGroupThrough);
  };
}
