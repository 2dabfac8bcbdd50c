import { createPaddlock, type Paddlock, silentLogger } from '@paddlock/domain';
import { DAY_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it, onTestFinished } from 'vitest';
import { providersOf } from '../support/providers.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore, type StoreKind } from '../support/stores.ts';
import { booksOf, type Heard } from './books.ts';
import { customerOf, FLOWS, type Flow, type ProviderName } from './flows.ts';
import { type Failure, Saboteur } from './saboteur.ts';

const NO_FAILURE: Failure = { step: Infinity, when: 'before', how: 'error' };
const MANNERS = [
  { when: 'before', how: 'error' },
  { when: 'after', how: 'error' },
  // A crash before a call is a crash after the one before it.
  { when: 'after', how: 'crash' },
] as const;
const CASES = [
  ...Object.keys(FLOWS).map((flow) => [flow, 'billing']),
  ...['payment', 'renewal', 'refund'].map((flow) => [flow, 'classic']),
] as [string, ProviderName][];

/** A sound node, and a victim on the same database whose calls can be made to fail. */
async function openRig(kind: StoreKind, provider: ProviderName, flow: Flow) {
  const shop = await openShop(kind, { reconcileEveryMs: 0 });
  const { clock, paddle, paddlock } = shop;
  const store = shop.database.open();
  const saboteur = new Saboteur(store);
  const providers = providersOf(paddle, clock);
  const victim = createPaddlock({
    store: saboteur.wrapStore(),
    providers: providers.map((each) => saboteur.wrapProvider(each)),
    // With a cache, a retry would skip the events that came before the failure.
    cache: { get: () => undefined, set() {} },
    // Reconciling would hide a lost event.
    reconcileEveryMs: 0,
    clock,
    logger: silentLogger,
  });
  onTestFinished(() => victim.close().then(() => store.close()));
  const heard: Heard = new Map();
  for (const node of [paddlock, victim]) {
    for (const [type, name] of [
      ['*', 'mirror'],
      ['subscription.renewed', 'licence'],
    ] as const)
      node.on(type, name, ({ id }) => void heard.set(id, [...(heard.get(id) ?? []), name]));
    await node.ready();
  }
  let runs = 0;

  /** Paddle approves what it was asked for, and enough time passes for any doubt to become a case. */
  async function settle(node: Paddlock, callsBefore: number) {
    for (const { events } of paddle.calls.slice(callsBefore)) await shop.deliver(events);
    for (const { id } of paddle.billing.adjustments.list({ status: 'pending_approval' }))
      await shop.deliver(paddle.billing.approve(id));
    for (const { id } of paddle.classic.refunds.list({ status: 'pending' }))
      await shop.deliver(paddle.classic.approve(id));
    // Classic's periods end at midnight, so each run starts at one. Going there now spares it the chores.
    clock.advance(9 * DAY_MS - (clock.now() % DAY_MS));
    await node.runDue();
  }

  async function run(failure: Failure) {
    const [startMs, callsBefore] = [clock.now(), paddle.calls.length];
    const customer = customerOf(shop, provider, `customer-${++runs}`);
    const step = await flow(customer);
    saboteur.arm(failure);
    const error = await step(victim).then(
      () => null,
      (thrown) => thrown,
    );
    const { struck, calls } = saboteur;
    await saboteur.disarm();
    if (error !== null)
      expect(error, 'Only a failure that invites a retry').toMatchObject({
        code: expect.stringMatching(/^(provider_)?unavailable$/),
      });
    const survivor = failure.how === 'crash' ? paddlock : victim;
    // Neither Paddle nor a host repeats what was answered.
    if (error !== null) await step(survivor);
    clock.advance(MINUTE_MS);
    await survivor.runDue();
    const { data: orders } = await paddlock.listOrders({ account: customer.account });
    const beforeWebhooks = orders.flatMap(({ refunds }) => refunds.map(({ status }) => status));
    await settle(survivor, callsBefore);
    const refundsSent = paddle.calls.filter(({ body }) =>
      String(body.reason).includes(`${customer.account}.`),
    ).length;
    return { struck, calls, refundsSent, beforeWebhooks, books: await booksOf(customer, heard, startMs) };
  }

  return { run, paddlock };
}

onEachStore('with any one call failing', (kind) => {
  it.each(CASES)('%s (%s) ends in the same books', { timeout: 300_000 }, async (name, provider) => {
    const { run, paddlock } = await openRig(kind, provider, FLOWS[name]);
    const sound = await run(NO_FAILURE);
    expect(sound.calls).toContain('commit');
    if (name === 'batch') expect(sound.calls.filter((call) => call === 'commit')).toHaveLength(2);
    expect(sound.refundsSent).toBe(['refund', 'refund look-up'].includes(name) ? 1 : 0);
    let unsent = 0;

    for (const manner of MANNERS) {
      for (let step = 1; ; step++) {
        const { struck, calls, refundsSent, beforeWebhooks, books } = await run({ step, ...manner });
        const where = `${manner.how} ${manner.when} call ${step} of ${calls.join(', ')}`;
        // The webhooks would make up for a look-up that found nothing.
        if (name === 'refund look-up') expect(beforeWebhooks, where).toEqual(['sent']);
        if (name === 'refund' && refundsSent === 0) {
          // It was in the ledger, so nobody can know that it never left.
          expect(calls, where).toContain('commit');
          expect(books.orders, where).toMatchObject([
            { status: 'paid', refunded: 0, refunds: [{ status: 'sending', amount: 500 }] },
          ]);
          expect(books.cases, where).toEqual([{ kind: 'refund-unknown', status: 'open' }]);
          unsent += 1;
        } else {
          expect(refundsSent, where).toBe(sound.refundsSent);
          expect(books, where).toEqual(sound.books);
        }
        if (!struck) break;
      }
    }

    expect(unsent > 0).toBe(name === 'refund');
    expect((await paddlock.audit()).findings).toEqual([]);
  });
});
