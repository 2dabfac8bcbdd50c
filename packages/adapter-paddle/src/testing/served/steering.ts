import { DAY_MS } from '@paddlock/domain/ports';
import { z } from 'zod';
import { parsed } from '../billing/requests.ts';
import type { FakePaddle } from '../fake-paddle.ts';
import { Refusal } from '../refusal.ts';
import type { Pages } from '../site/pages.ts';
import { dashboardPage } from './dashboard.ts';
import { dueOf, firstDue, type Outcome } from './due.ts';
import type { Relay } from './relay.ts';
import type { LeadingClock } from './shared-clock.ts';

const advanceInput = z
  .strictObject({
    days: z.number().min(0).max(3660).optional(),
    subscriptionId: z.string().optional(),
    outcome: z.enum(['paid', 'failed']).default('paid'),
  })
  .refine(({ days, subscriptionId }) => (days === undefined) !== (subscriptionId === undefined), {
    path: ['days'],
    message: 'give either this or subscriptionId',
  });

export type Advance = z.input<typeof advanceInput>;

/** Moves the served fake's time, and plays what falls due on the way. */
export class Steering {
  readonly #paddle: FakePaddle;
  readonly #clock: LeadingClock;
  readonly #relay: Relay;
  #last: Promise<unknown> = Promise.resolve();

  constructor(paddle: FakePaddle, clock: LeadingClock, relay: Relay) {
    this.#paddle = paddle;
    this.#clock = clock;
    this.#relay = relay;
  }

  /** One at a time, or two could each play the same renewal. */
  advance(input: Advance): Promise<void> {
    const turn = this.#last.then(() => this.#advance(parsed(advanceInput, input)));
    this.#last = turn.catch(() => {});
    return turn;
  }

  async #advance({ days = 0, subscriptionId, outcome }: z.output<typeof advanceInput>): Promise<void> {
    const { billing } = this.#paddle;
    const chosen =
      subscriptionId === undefined ? undefined : dueOf(billing, billing.subscriptions.get(subscriptionId));
    if (chosen === null) throw new Refusal('bad_request', `Nothing more falls due for ${subscriptionId}`);
    const untilMs = chosen?.atMs ?? this.#clock.now() + days * DAY_MS;
    const outcomeFor = (id: string): Outcome => ((subscriptionId ?? id) === id ? outcome : 'paid');
    await this.#relay.send();
    for (let due = firstDue(billing, untilMs); due; due = firstDue(billing, untilMs)) {
      await this.#clock.moveTo(due.atMs);
      // Looked up again, since the app may have changed it during the wait.
      const still = firstDue(billing, due.atMs);
      still?.play(outcomeFor(still.subscriptionId));
      await this.#relay.send();
    }
    await this.#clock.moveTo(untilMs);
  }

  get pages(): Pages {
    const paddle = this.#paddle;
    const play = async (stories: object, name: string, body: unknown): Promise<object> => {
      const story: unknown = Object.hasOwn(stories, name) && Reflect.get(stories, name);
      if (typeof story !== 'function') throw new Refusal('not_found', `There is no story ${name}`, 404);
      if (!Array.isArray(body))
        throw new Refusal('bad_request', "Send the story's arguments as a JSON array");
      const result = story(...body);
      await this.#relay.send();
      return { ...result, ...this.#delivery() };
    };
    return {
      'GET /': dashboardPage,
      'GET /fake/clock': () => this.#clock.poll(),
      'GET /fake/state': () => this.#state(),
      'POST /fake/advance': ({ body }) => this.advance(body as Advance).then(() => this.#state()),
      'POST /fake/billing/*': ({ name, body }) => play(paddle.billing, name, body),
      'POST /fake/*': ({ name, body }) => play({ fail: paddle.fail, heal: paddle.heal }, name, body ?? []),
    };
  }

  #delivery(): object {
    return { undelivered: this.#paddle.undelivered.length, failure: this.#relay.failure };
  }

  #state(): object {
    const { billing } = this.#paddle;
    const subscriptions = billing.subscriptions.list().map((subscription) => {
      const due = dueOf(billing, subscription);
      return {
        id: subscription.id,
        email: billing.customers.get(subscription.customerId).email,
        items: subscription.items
          .map(({ price, quantity }) => `${quantity} × ${price.productName}: ${price.name}`)
          .join(', '),
        status: subscription.status,
        scheduled: subscription.scheduledChange?.action ?? null,
        dueAt: due && new Date(due.atMs).toISOString(),
      };
    });
    return {
      now: new Date(this.#clock.now()).toISOString(),
      ...this.#delivery(),
      subscriptions: subscriptions.reverse(),
    };
  }
}
