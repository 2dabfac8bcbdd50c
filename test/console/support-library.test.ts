import { DAY_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { describe, expect, it } from 'vitest';
import { stampOf } from '../support/sales.ts';
import { PROVIDERS, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { buy, failedSale, receiveText } from './sales.ts';

onEachStore('money and lists', (kind) => {
  it('tallies money by day and currency in the commit, once however events repeat', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const [first, second] = [await buy(shop), await buy(shop)];
    await buy(shop, { price: 'yen' });
    await shop.deliver(billing.buy({ items: [billing.prices.oneTime], customData: stampOf('x', 'other') }));
    shop.clock.advance(DAY_MS);
    await shop.deliver(billing.refund(first.transactionId, { amount: 1000 }));
    const { adjustmentId } = await shop.deliver(billing.chargeback(second.transactionId));
    shop.clock.advance(DAY_MS);
    await shop.deliver(billing.reverse(adjustmentId));
    await shop.deliver(shop.paddle.events.toReversed());

    // Another node, which has been told nothing in memory.
    expect((await shop.openNode().overview()).money).toEqual([
      { day: '2027-01-03', currency: 'USD', sales: 0, refunds: 0, disputes: -4900 },
      { day: '2027-01-02', currency: 'USD', sales: 0, refunds: 1000, disputes: 4900 },
      { day: '2027-01-01', currency: 'JPY', sales: 1500, refunds: 0, disputes: 0 },
      { day: '2027-01-01', currency: 'USD', sales: 9800, refunds: 0, disputes: 0 },
    ]);
  });

  it('counts and lists subscriptions, orders and cases by status and kind', async () => {
    const shop = await openShop(kind);
    const { paddlock, paddle } = shop;
    const kept = await buy(shop, { price: 'monthly', account: 'a' });
    const gone = await buy(shop, { price: 'monthly', account: 'b' });
    const short = await buy(shop, { ordered: 2 });
    await paddlock.cancelSubscription(gone.subscriptionId, { effectiveFrom: 'immediately' });
    await shop.deliver(paddle.billing.renew(kept.subscriptionId));
    const ids = async (page) => (await page).data.map(({ id }) => id);

    expect((await paddlock.overview()).liveSubscriptions).toEqual({ trialing: 0, active: 1, past_due: 0 });
    expect(await ids(paddlock.listSubscriptions({ status: 'canceled' }))).toEqual([gone.subscriptionId]);
    expect(await ids(paddlock.listOrders({ status: 'on_hold' }))).toEqual([short.order.id]);
    expect(await ids(paddlock.listOrders({ status: 'paid', kind: 'purchase' }))).toEqual([
      kept.order.id,
      gone.order.id,
    ]);
    expect((await paddlock.listOrders({ kind: 'renewal' })).data).toMatchObject([{ account: 'a' }]);
    expect(await ids(paddlock.listCases({ status: 'open', kind: 'underpaid' }))).toHaveLength(1);
    expect(await ids(paddlock.listCases({ kind: 'duplicate' }))).toEqual([]);
  });

  it('finds a failed event by its transaction, dismisses it, and still applies its replay', async () => {
    const shop = await openShop(kind);
    const { paddlock } = shop;
    const { id, transactionId, whole, broken } = await failedSale(shop);
    expect(await paddlock.search(transactionId)).toMatchObject([
      { event: { id, status: 'failed', transactionId } },
    ]);

    await paddlock.dismissEvent(id, { actor: 'sam' });
    await receiveText(shop, broken);
    expect(await paddlock.getEvent(id)).toMatchObject({
      status: 'ignored',
      note: expect.stringMatching(/^Dismissed by sam.*quantity/),
    });
    expect(await paddlock.overview()).toMatchObject({
      failedEvents: { count: 0 },
      foreignSales: { count: 0 },
    });

    expect(await shop.receive(whole)).toMatchObject({ status: 'applied' });
    await expect(paddlock.dismissEvent(id)).rejects.toMatchObject({ code: 'conflict' });
  });
});

it('lists each waiting sale once, on pages of any size', async () => {
  const { paddlock, paddle, deliver } = await openShop('memory');
  const sales = [0, 1, 2].map((n) =>
    paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData: stampOf(`lost-${n}`) }),
  );
  for (const sale of sales) await deliver(sale);
  const listed = [];
  for (let after: string | null | undefined; after !== null; ) {
    const { data, next } = await paddlock.listUnbookedPayments({ limit: 1, after });
    listed.push(...data.map(({ transactionId }) => transactionId));
    after = next;
  }
  expect(listed).toEqual(sales.map(({ transactionId }) => transactionId));
});

describe('refused webhooks', () => {
  const forged = ({ paddlock }, provider = 'billing') =>
    paddlock.receiveWebhook(provider, { body: Buffer.from('{}'), header: () => null }).catch(() => {});

  it('are counted by cause, through an outage', async () => {
    let isDown = false;
    const unlessDown =
      (work) =>
      (...given) =>
        isDown ? Promise.reject(new Error('down')) : work(...given);
    const shop = await openShop('memory', {
      wrapStore: (store) => ({
        ...store,
        session: unlessDown(store.session),
        tallies: { ...store.tallies, add: unlessDown(store.tallies.add) },
      }),
    });
    const [event] = shop.paddle.billing.buy({ items: [shop.paddle.billing.prices.oneTime] }).events;
    const { headers, body } = shop.paddle.sign(event);
    await forged(shop);
    await forged(shop, 'made-up');
    await receiveText(shop, '[]').catch(() => {});
    shop.clock.advance(30 * MINUTE_MS);
    await shop.paddlock
      .receiveWebhook('billing', {
        body: Buffer.from(body),
        header: (name) => new Headers(headers).get(name),
      })
      .catch(() => {});
    isDown = true;
    await shop.receive(event).catch(() => {});
    await expect(shop.paddlock.overview()).rejects.toMatchObject({ code: 'unavailable' });
    isDown = false;

    expect(await shop.paddlock.overview()).toMatchObject({
      lastWebhookAt: null,
      refusals: ['signature', 'clock', 'malformed', 'storage'].map((cause) => ({
        provider: 'billing',
        cause,
        count: 1,
      })),
    });
  });

  it('cause one write a minute, however many come', async () => {
    let writes = 0;
    const counting = (store) => (tallies) => {
      writes += 1;
      return store.tallies.add(tallies);
    };
    const shop = await openShop('memory', {
      wrapStore: (store) => ({ ...store, tallies: { ...store.tallies, add: counting(store) } }),
    });
    for (let second = 0; second < 120; second += 5) {
      await forged(shop);
      await shop.paddlock.runDue();
      shop.clock.advance(5000);
    }
    expect(writes).toBe(2);
    expect((await shop.paddlock.overview()).refusals).toMatchObject([{ count: 24 }]);
  });
});

describe.each(PROVIDERS)('a preview on %s', (provider) => {
  const refund =
    (amount?) =>
    ({ orderId }) => [
      { action: 'refund', id: orderId, amount },
      (paddlock) => paddlock.refund(orderId, { requestId: 'r', reason: 'r', amount }),
    ];
  const call =
    (action, idName, input = {}) =>
    (sale) => [{ action, id: sale[idName], ...input }, (paddlock) => paddlock[action](sale[idName], input)];

  it.each([
    ['a full refund', 'oneTime', refund(), true],
    ['a part refund', 'oneTime', refund(100), false],
    ["a subscription's refund", 'monthly', refund(), true],
    ['a revocation', 'monthly', call('revokeSubscription', 'subscriptionId'), true],
    ['a move', 'monthly', call('moveOrder', 'orderId', { account: 'bo' }), true],
    [
      'a cancellation now',
      'monthly',
      call('cancelSubscription', 'subscriptionId', { effectiveFrom: 'immediately' }),
      true,
    ],
    [
      'a later cancellation',
      'monthly',
      call('cancelSubscription', 'subscriptionId', { effectiveFrom: 'next_billing_period' }),
      true,
    ],
    [
      'a merge',
      'oneTime',
      () => [
        { action: 'mergeAccount', account: 'bo', from: 'ada' },
        (paddlock) => paddlock.mergeAccount('bo', { from: 'ada' }),
      ],
      true,
    ],
  ])('of %s keeps nothing, and foretells what it then does', async (_, price, plan, changesAccess) => {
    const shop = await openShop('memory');
    const { paddlock, paddle } = shop;
    const seller = sellerOn(shop, provider);
    const sale = await sold(shop, price, { provider });
    const [step, perform] = plan(sale);
    const now = await paddlock.entitlements('ada');
    const calls = paddle.calls.length;
    shop.clock.advance(MINUTE_MS);

    const { accounts } = await paddlock.previewEffect(step);
    expect([await paddlock.entitlements('ada'), paddle.calls.length]).toEqual([now, calls]);
    const ada = accounts.find(({ account }) => account === 'ada');
    expect(ada.before).toEqual(now);
    expect(JSON.stringify(ada.after) !== JSON.stringify(now)).toBe(changesAccess);

    await perform(paddlock);
    for (const { id, status } of seller.refundsOf(sale.transactionId))
      if (status !== 'approved') seller.approve(id);
    if (provider === 'billing' && step.effectiveFrom === 'next_billing_period')
      seller.applyScheduledChange(step.id);
    await shop.deliver(paddle.events);
    const gist = (rows) =>
      rows.map(({ active, quantity, reason, until }) => [
        active,
        quantity,
        reason,
        active && Date.parse(until),
      ]);
    for (const { account, after } of accounts)
      expect(gist(await paddlock.entitlements(account))).toEqual(gist(after));
  });
});
