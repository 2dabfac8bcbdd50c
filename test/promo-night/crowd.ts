import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery, FakePaddle } from '@paddlock/adapter-paddle/testing';
import type { Dice } from '../simulation/world/dice.ts';
import { type Fleet, isAccepted, type Reply } from './fleet.ts';
import { PATIENCE_MS } from './patience.ts';

export const RETRY_INTERVAL_MS = 1000;
export const ARRIVALS_PER_SECOND = 100;
export const API_TOKEN = 'promo-night-5c1f7e0a9b3d4286';
export const API_HEADERS = { authorization: `Bearer ${API_TOKEN}`, 'content-type': 'application/json' };

const RETRIES = PATIENCE_MS / RETRY_INTERVAL_MS;
/** Arrivals pause here, so that a slow machine is not buried under retries. */
const MOST_BUYERS_AT_ONCE = 100;
const ARRIVAL_TICK_MS = 50;
const EXTRA_COPIES = 0.7;

/** One buyer's night, as seen from outside. */
export interface Purchase {
  readonly attemptId: string;
  readonly account: string;
  readonly quantity: number;
  readonly submits: { readonly created: boolean; readonly orderId: string; readonly atMs: number }[];
  readonly failedAtMs: number[];
  deliveries: Delivery[];
  transactionId?: string;
}

/** Buyers who each submit twice at once and then pay, and the racing webhooks that follow. */
export class Crowd {
  readonly purchases: Purchase[] = [];
  readonly #shopping = new Set<Promise<unknown>>();
  readonly #world: { paddle: FakePaddle; fleet: Fleet; dice: Dice; size: number };

  constructor(world: { paddle: FakePaddle; fleet: Fleet; dice: Dice; size: number }) {
    this.#world = world;
  }

  /** Lets buyers in at the night's pace, until `count` have come in all. */
  async arriveUpTo(count: number): Promise<void> {
    while (this.purchases.length < count) {
      const sinceMs = performance.now();
      await sleep(ARRIVAL_TICK_MS);
      const due = ((performance.now() - sinceMs) / 1000) * ARRIVALS_PER_SECOND;
      const room = MOST_BUYERS_AT_ONCE - this.#shopping.size;
      this.surge(Math.min(Math.floor(due), room, count - this.purchases.length));
    }
  }

  surge(count: number): void {
    for (let left = count; left > 0 && this.purchases.length < this.#world.size; left--) {
      const shopping = this.#shop().then(() => this.#shopping.delete(shopping));
      this.#shopping.add(shopping);
    }
  }

  async finished(): Promise<void> {
    await Promise.all(this.#shopping);
  }

  async #shop(): Promise<void> {
    const { paddle, fleet, dice } = this.#world;
    const { oneTime, monthly, yen } = paddle.billing.prices;
    const number = this.purchases.length;
    const price = dice.pick([oneTime, oneTime, oneTime, monthly, yen]);
    const terms = { taxRate: dice.pick([0, 0.1, 0.19, 0.255]), discount: dice.pick([0, 250, 499]) };
    const purchase: Purchase = {
      attemptId: `attempt-${number}`,
      account: `buyer-${number}`,
      quantity: dice.pick([1, 1, 1, 2, 5]),
      submits: [],
      failedAtMs: [],
      deliveries: [],
    };
    this.purchases.push(purchase);
    const { attemptId, account, quantity } = purchase;
    const items = [{ priceId: price.id, quantity }];

    const send = async (path: string, outgoing: Parameters<Fleet['send']>[1]): Promise<Reply> => {
      const reply = await fleet.send(path, outgoing);
      if (!isAccepted(reply)) purchase.failedAtMs.push(Date.now());
      return reply;
    };
    const submit = async () => {
      const body = JSON.stringify({ attemptId, account, currency: price.currency, items });
      for (let tries = 0; tries <= RETRIES; tries++) {
        const signal = AbortSignal.timeout(PATIENCE_MS);
        const reply = await send('/v1/checkouts', { headers: API_HEADERS, body, signal });
        if (isAccepted(reply)) {
          const { order, customData } = JSON.parse(reply.body);
          purchase.submits.push({ created: reply.status === 201, orderId: order.id, atMs: Date.now() });
          return customData;
        }
        await sleep(RETRY_INTERVAL_MS);
      }
      throw new Error(`${attemptId} was never accepted`);
    };
    const balancer = async (request: Request): Promise<Response> => {
      const { status, body } = await send(new URL(request.url).pathname, {
        headers: Object.fromEntries(request.headers),
        body: await request.text(),
        signal: request.signal,
      });
      return new Response(body, { status: status || 502 });
    };

    // The buyer pays on the first answer, so the other submit may still race the webhooks.
    const submits = [submit(), submit()];
    const customData = await Promise.any(submits).catch(() => null);
    if (customData === null) return;
    const sale = paddle.billing.buy({ items, customData, ...terms });
    purchase.transactionId = sale.transactionId;
    const report = await paddle.deliver(sale, {
      to: balancer,
      duplicates: EXTRA_COPIES,
      shuffle: true,
      concurrency: 2 * sale.events.length,
      retries: RETRIES,
      retryIntervalMs: RETRY_INTERVAL_MS,
    });
    purchase.deliveries = report.deliveries;
    await Promise.allSettled(submits);
  }
}
