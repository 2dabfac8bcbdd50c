import { randomUUID } from 'node:crypto';
import type { FakeEvent, FakePaddle, Price } from '@paddlock/adapter-paddle/testing';
import { type CheckoutResult, type Clock, type Paddlock, systemClock } from '@paddlock/domain';
import { DAY_MS } from '@paddlock/domain/ports';

/** Runs at the real pace, but as far behind the real time as it is told to. */
export class LaggingClock implements Clock {
  /** It starts before the first scene, since the fake Paddle's times never go back. */
  lagMs = 40 * DAY_MS;
  readonly after = systemClock.after;

  now(): number {
    return Date.now() - this.lagMs;
  }
}

export interface Basket {
  readonly account: string;
  readonly price: Price;
  readonly quantity?: number;
  readonly attemptId?: string;
}

export type Sale = ReturnType<FakePaddle['billing']['buy']>;

/** A seller's app and its buyers. Webhooks go over HTTP, signed, as Paddle's would. */
export class Stage {
  readonly paddle: FakePaddle;
  readonly paddlock: Paddlock;
  readonly url: string;
  /** Webhook requests so far, copies included. */
  deliveries = 0;

  constructor(paddle: FakePaddle, paddlock: Paddlock, url: string) {
    this.paddle = paddle;
    this.paddlock = paddlock;
    this.url = url;
  }

  checkOut({ account, price, quantity = 1, attemptId = randomUUID() }: Basket): Promise<CheckoutResult> {
    const items = [{ priceId: price.id, quantity }];
    return this.paddlock.checkout({ attemptId, account, currency: price.currency, items });
  }

  /** Pays at Paddle, whether or not the app has made that checkout. */
  pay(
    { price, quantity = 1, attemptId = randomUUID() }: Omit<Basket, 'account'>,
    store = this.paddlock.storeName,
  ): Sale {
    return this.paddle.billing.buy({
      items: [{ priceId: price.id, quantity }],
      customData: { paddlock_store: store, paddlock_attempt: attemptId },
      taxRate: price.currency === 'USD' ? 0 : 0.1,
    });
  }

  /** A checkout and its payment. `paid` is what the buyer changed in between. */
  async sell(basket: Basket, paid: Partial<Basket> = {}): Promise<Sale> {
    const attempt = { attemptId: randomUUID(), ...basket };
    await this.checkOut(attempt);
    return this.pay({ ...attempt, ...paid });
  }

  /** Sends what Paddle has yet to send. A race is shuffled, and all in flight together. */
  async deliver({ duplicates = 0, race = false } = {}, events?: readonly FakeEvent[]): Promise<void> {
    const options = { to: this.url, duplicates, shuffle: race, concurrency: race ? 16 : 1 };
    const { statuses, failed } = await this.paddle.deliver(events, options);
    this.deliveries += statuses.length;
    if (failed > 0) throw new Error(`The service refused ${failed} of the fake Paddle's webhooks`);
  }
}
