import { bodyOf } from '@paddlock/adapter-paddle/testing';
import { DAY_MS } from '@paddlock/domain/ports';
import { describe, expect, it } from 'vitest';
import { playBilling, playClassic } from './fake-histories.ts';
import { start } from './fake-stage.ts';

const typesOf = ({ events }) => events.map(({ type }) => type);

describe('the fake Paddle Billing', () => {
  it('replays a seed exactly, with ids and times that rise and that no other seed has', () => {
    const play = (seed) => {
      const { paddle } = start({ seed });
      playBilling(paddle);
      playClassic(paddle);
      return paddle.events;
    };
    const events = play(1);
    expect(play(1).map(bodyOf)).toEqual(events.map(bodyOf));
    const billingIds = events.filter(({ provider }) => provider === 'billing').map(({ id }) => id);
    for (const id of billingIds) expect(id).toMatch(/^evt_[0-9a-z]{26}$/);
    for (const values of [billingIds, events.map(({ occurredAt }) => occurredAt)]) {
      expect(values).toEqual([...new Set(values)].sort());
    }
    expect(new Set([0, 1, 10, 2 ** 32 - 1].flatMap(play).map(({ id }) => id)).size).toBe(4 * events.length);
  });

  it('keeps each event as it was, and fills in at completion what Paddle does', () => {
    const { billing, monthly, oneTime } = start();
    const { transactionId } = billing.openCheckout({
      items: [monthly, oneTime],
      taxRate: 0.2,
      discount: 900,
      credit: 1000,
    });
    const [paid] = billing.pay(transactionId, { complete: false }).events;
    const { events, subscriptionId } = billing.complete(transactionId);
    expect(paid.payload().data).toMatchObject({
      subscription_id: null,
      invoice_number: null,
      details: { totals: { fee: null } },
    });
    expect(events.at(-1).payload().data).toMatchObject({
      subscription_id: subscriptionId,
      details: { totals: { subtotal: '5900', tax: '1000', total: '6000', grand_total: '5000', fee: '350' } },
    });
    expect(bodyOf(events.at(-1)).length).toBeGreaterThan(6500);
    expect(() => billing.pay(transactionId)).toThrow('already completed');
  });

  it('advances the period before a renewal is paid', () => {
    const { billing, monthly, billed } = start();
    const { subscriptionId } = billing.buy({ items: [monthly] });
    const failed = billing.renew(subscriptionId, { outcome: 'failed' });
    expect(typesOf(failed).slice(0, 2)).toEqual(['subscription.updated', 'transaction.created']);
    expect(billing.subscriptions.get(subscriptionId)).toMatchObject({
      status: 'past_due',
      period: billed(failed).period,
    });
    expect(billing.recover(subscriptionId).transactionId).toBe(failed.transactionId);
    expect(billing.subscriptions.get(subscriptionId).status).toBe('active');
    expect(billed(billing.renew(subscriptionId, { credit: 'all' }))).toMatchObject({
      total: 1000,
      grandTotal: 0,
      attempts: [],
    });
  });

  it.each([
    ['credit', [1500, 10_000, 1000], [500, 1500, 10_000]],
    ['line', [1000, 8500, -9000], []],
  ] as const)(
    'gives back unused time as a %s, and spends what is over on renewals',
    (unusedTime, totals, credits) => {
      const { billing, clock, monthly, annual, billed } = start();
      const { subscriptionId } = billing.subscribe({ items: [monthly] });
      clock.advance(15 * DAY_MS);
      const changes = [{ priceId: monthly.id, quantity: 3 }, annual, monthly].map((item) =>
        billed(billing.change(subscriptionId, { items: [item], unusedTime })),
      );
      expect(changes.map(({ total }) => total)).toEqual(totals);
      expect(changes.map(({ grandTotal }) => grandTotal)).toEqual([1000, 8500, 0]);
      expect(billing.adjustments.list({ action: 'credit' }).map(({ total }) => total)).toEqual(credits);
      const days = ({ startsAt, endsAt }) => `${startsAt.slice(0, 10)} ${endsAt.slice(0, 10)}`;
      expect(days(changes[0].period)).toBe('2030-04-01 2030-05-01');
      expect(days(changes[0].lines[0].proration.period)).toBe('2030-04-16 2030-05-01');
      expect(days(changes[1].period)).toBe('2030-04-16 2031-04-16');
      const collected = Array.from({ length: 10 }, () => billed(billing.renew(subscriptionId)).grandTotal);
      expect(collected).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0, 1000]);
    },
  );

  it('refunds odd parts that add up to what was collected, and no more', () => {
    const { billing, oneTime, monthly } = start();
    const { transactionId } = billing.buy({
      items: [oneTime, monthly, billing.addPrice({ amount: 333 })],
      taxRate: 0.19,
      credit: 417,
    });
    for (const amount of [1, 2333, 777, undefined]) billing.refund(transactionId, { amount });
    expect(billing.adjustments.list({ status: 'approved' }).map(({ total }) => total)).toEqual([
      1, 2333, 777, 3889,
    ]);
    expect(() => billing.refund(transactionId, { amount: 1 })).toThrow('Only 0 is left');
  });

  it('lists neither simulator events nor those older than 90 days', async () => {
    const { paddle, billing, clock, oneTime } = start();
    billing.buy({ items: [oneTime] });
    clock.advance(91 * DAY_MS);
    const { events } = billing.buy({ items: [oneTime] });
    const simulated = billing.simulate({ items: [oneTime] });
    expect(simulated.events[0].id).toMatch(/^ntfsimevt_/);
    expect(billing.transactions.list()).toHaveLength(2);
    const { apiUrl, apiKey } = paddle.billingOptions;
    const reply = await paddle.fetch(`${apiUrl}/events`, { headers: { authorization: `Bearer ${apiKey}` } });
    expect((await reply.json()).data.map(({ event_id }) => event_id)).toEqual(
      events.map(({ id }) => id).reverse(),
    );
  });
});
