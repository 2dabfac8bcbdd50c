import { bodyOf } from '@paddlock/adapter-paddle/testing';
import { formatMoney } from '@paddlock/domain';
import { HOUR_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { stampOf } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { buy, receiveText } from './sales.ts';

const none = { count: 0, capped: false };

onEachStore('the overview', (kind) => {
  it('counts deliveries by hour, with those not yet saved, once each', async () => {
    const shop = await openShop(kind);
    expect(await shop.paddlock.overview()).toMatchObject({
      deliveries: 0,
      lastWebhookAt: null,
      openCases: none,
    });
    const { events } = await buy(shop);
    shop.clock.advance(2 * HOUR_MS);
    await shop.deliver(events.slice(0, 2));

    await shop.paddlock.overview();
    const { hours, ...totals } = await shop.paddlock.overview();
    expect(hours).toHaveLength(24);
    expect(hours.slice(-3)).toMatchObject([
      { startsAt: '2027-01-01T00:00:00.000Z', applied: events.length, repeated: 0 },
      { applied: 0, repeated: 0 },
      { applied: 0, repeated: 2 },
    ]);
    expect(totals).toMatchObject({
      deliveries: events.length + 2,
      duplicatesAbsorbed: 2,
      lastWebhookAt: '2027-01-01T02:00:00.000Z',
    });
    shop.clock.advance(22 * HOUR_MS);
    expect((await shop.paddlock.overview()).deliveries).toBe(2);
  });

  it('shows that webhooks have stopped, whatever reconciliation finds and whichever node is asked', async () => {
    const shop = await openShop(kind);
    await buy(shop);
    await shop.paddlock.runDue();
    shop.clock.advance(2 * HOUR_MS);
    shop.paddle.billing.buy({ items: [shop.paddle.billing.prices.oneTime] });
    await shop.paddlock.reconcile({ provider: 'billing' });
    expect((await shop.openNode().overview()).lastWebhookAt).toBe('2027-01-01T00:00:00.000Z');
  });

  it('groups stuck events by cause, whatever their item number', async () => {
    const shop = await openShop(kind);
    const { oneTime, yen } = shop.paddle.billing.prices;
    for (const index of [0, 1]) {
      const payload = JSON.parse(bodyOf(shop.paddle.billing.buy({ items: [oneTime, yen] }).events.at(-1)));
      payload.data.items[index].quantity = 'some';
      await receiveText(shop, JSON.stringify(payload));
    }
    shop.clock.advance(MINUTE_MS);
    await shop.receive(
      shop.paddle.billing.buy({ items: [oneTime], customData: stampOf('lost') }).events.at(-1),
    );
    expect(await shop.paddlock.overview()).toMatchObject({
      failedEvents: { count: 2, capped: false },
      oldestWaitingAt: '2027-01-01T00:01:00.000Z',
      eventGroups: [
        { status: 'failed', count: 2, signature: expect.stringContaining('quantity') },
        {
          status: 'waiting',
          count: 1,
          signature: 'Waiting for its checkout',
          types: ['transaction.completed'],
        },
      ],
    });
  });

  it('calls notices a backlog only once some process has a handler', async () => {
    const shop = await openShop(kind);
    await buy(shop);
    expect(await shop.paddlock.overview()).toMatchObject({
      handlers: [],
      noticeBacklog: none,
      oldestUndeliveredAt: null,
    });

    const worker = shop.openNode({ handlerAttempts: 1 });
    worker.on('*', 'licences', () => Promise.reject(new Error('down')));
    await worker.ready();
    const since = { handlers: ['licences'], oldestUndeliveredAt: '2027-01-01T00:00:00.000Z' };
    expect(await shop.paddlock.overview()).toMatchObject({
      ...since,
      noticeBacklog: { count: 1 },
      deadNotices: none,
    });
    await worker.runDue();
    expect(await shop.paddlock.overview()).toMatchObject({
      ...since,
      noticeBacklog: none,
      deadNotices: { count: 1 },
    });
  });

  it('stops counting at 500, and says so', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const lose = (n) =>
      shop.receive(
        billing.buy({ items: [billing.prices.oneTime], customData: stampOf(`lost-${n}`) }).events.at(-1),
      );
    for (let batch = 0; batch < 10; batch++)
      await Promise.all(Array.from({ length: 50 }, (_, n) => lose(batch * 50 + n)));
    expect((await shop.paddlock.overview()).waitingEvents).toEqual({ count: 500, capped: false });
    await lose(500);
    expect((await shop.paddlock.overview()).waitingEvents).toEqual({ count: 500, capped: true });
  });
});

onEachStore('search', (kind) => {
  it('finds each kind of id, as it is pasted', async () => {
    const shop = await openShop(kind);
    const { order, transactionId, subscriptionId, events } = await buy(shop, { price: 'monthly' });
    const theOrder = { kind: 'order', order: { id: order.id, status: 'paid' } };
    for (const [id, match] of [
      [order.id, theOrder],
      [order.attemptId, theOrder],
      [transactionId, theOrder],
      [order.account, { kind: 'account', account: order.account }],
      [subscriptionId, { kind: 'subscription', subscription: { id: subscriptionId } }],
      [events[0].id, { kind: 'event', event: { id: events[0].id } }],
    ]) {
      for (const pasted of [id, `  ${id}\r\n`, `\ufeff"${id}"\u00a0`, `${id}\u200b`])
        expect(await shop.paddlock.search(pasted), pasted).toMatchObject([match]);
    }
    for (const text of ['', '  ', '%', 'acct', 'x'.repeat(1000), '\ud800', '\0'])
      expect(await shop.paddlock.search(text)).toEqual([]);
    await expect(shop.paddlock.search('x'.repeat(1001))).rejects.toMatchObject({ code: 'invalid' });
  });

  it('tells apart accounts that differ by a space', async () => {
    const shop = await openShop(kind);
    await buy(shop, { account: 'team ' });
    expect(await shop.paddlock.search('team ')).toEqual([{ kind: 'account', account: 'team ' }]);
  });

  it.each([
    ['waiting', 'main'],
    ['ignored', 'other'],
  ])('finds a payment that is %s, by transaction, attempt or buyer', async (status, store) => {
    const { paddlock, paddle, deliver } = await openShop(kind);
    const sale = paddle.billing.buy({
      items: [paddle.billing.prices.oneTime],
      customData: stampOf('lost', store),
    });
    const { transactionId, customerId } = await deliver(sale);
    for (const text of [transactionId, 'lost', customerId]) {
      expect(await paddlock.search(text), text).toMatchObject([
        ...(text === customerId ? [{ kind: 'customer' }] : []),
        { kind: 'payment', payment: { transactionId, status, sale: { total: 4900, stamp: { store } } } },
      ]);
    }
    const [{ payment }] = await paddlock.search(transactionId);
    await paddlock.assignEvent(payment.eventIds[0], { account: 'acct_1' });
    expect(await paddlock.search(transactionId)).toMatchObject([
      { order: { account: 'acct_1', status: 'paid' } },
    ]);
  });

  it("finds another store's subscription through its event", async () => {
    const { paddlock, paddle, deliver } = await openShop(kind);
    const sale = paddle.billing.buy({
      items: [paddle.billing.prices.monthly],
      customData: stampOf('x', 'other'),
    });
    const { subscriptionId } = await deliver(sale);
    expect(await paddlock.search(subscriptionId)).toMatchObject([
      { event: { status: 'ignored', subscriptionId } },
    ]);
  });
});

onEachStore('a timeline', (kind) => {
  const told = ({ entries }) =>
    entries.map(
      (entry) =>
        entry.event?.type ??
        entry.notice?.type ??
        (entry.actor ? `${entry.actor} ${entry.action}` : entry.kind),
    );

  it('puts events, cases, notices and actions in order', async () => {
    const { paddlock, paddle, clock, checkout, receive } = await openShop(kind);
    const { oneTime } = paddle.billing.prices;
    const { order, customData } = await checkout(oneTime.id, {
      items: [{ priceId: oneTime.id, quantity: 2 }],
    });
    clock.advance(MINUTE_MS);
    await receive(paddle.billing.buy({ items: [oneTime], customData }).events.at(-1));
    clock.advance(MINUTE_MS);
    await paddlock.releaseOrder(order.id, { actor: 'support' });
    expect(told(await paddlock.timeline({ orderId: order.id }))).toEqual([
      'checkout',
      'transaction.completed',
      'case_opened',
      'order.held',
      'case.opened',
      'support released',
      'case_closed',
      'order.paid',
    ]);
  });

  it("shows a renewal's notice on its order and on its subscription", async () => {
    const shop = await openShop(kind);
    const { subscriptionId } = await buy(shop, { price: 'monthly' });
    const { transactionId } = await shop.deliver(shop.paddle.billing.renew(subscriptionId));
    const [renewal] = (await shop.paddlock.listOrders({ transactionId })).data;
    for (const subject of [{ subscriptionId }, { orderId: renewal.id }]) {
      const lines = told(await shop.paddlock.timeline(subject));
      expect(lines.filter((line) => line === 'subscription.renewed')).toHaveLength(1);
    }
    await expect(shop.paddlock.timeline({ subscriptionId: 'sub_x' })).rejects.toMatchObject({
      code: 'not_found',
    });
    await expect(shop.paddlock.timeline({})).rejects.toMatchObject({ code: 'invalid' });
  });
});

it.each([
  [4900, 'USD', '$49.00'],
  [1500, 'JPY', '¥1,500'],
  [150_050, 'HUF', 'HUF\u00a01,500.50'],
  [Number.MAX_SAFE_INTEGER, 'EUR', '€90,071,992,547,409.91'],
])('formats %i %s as %s', (amount, currency, text) => expect(formatMoney(amount, currency)).toBe(text));
