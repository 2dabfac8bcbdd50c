import { expect, it } from 'vitest';
import { activeProducts, casesOf, eventOf, paidAtPaddle, stampOf } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

const conflict = { code: 'conflict' };

onEachStore('a checkout', (kind) => {
  const [a, b] = [
    { priceId: 'pri_a', quantity: 1 },
    { priceId: 'pri_b', quantity: 2, unitAmount: 500 },
  ];
  const input = { attemptId: 'tab', account: 'ada', currency: 'USD', items: [a, b] };

  it('makes one order for an attempt, and refuses the attempt for anything else', async () => {
    const { paddlock } = await openShop(kind);
    const first = await paddlock.checkout(input);
    expect(first).toMatchObject({ created: true, order: { status: 'pending' }, customData: stampOf('tab') });

    expect(await paddlock.checkout({ ...input, currency: ' usd', items: [b, a] })).toEqual({
      ...first,
      created: false,
    });
    for (const change of [
      { account: 'bob' },
      { currency: 'EUR' },
      { items: [a] },
      { items: [a, { ...b, unitAmount: 1 }] },
    ])
      await expect(paddlock.checkout({ ...input, ...change })).rejects.toMatchObject(conflict);
    expect((await paddlock.listOrders()).data).toEqual([first.order]);
  });

  it('takes any text as its attempt id, exactly', async () => {
    const { paddlock, paddle, checkout, deliver } = await openShop(kind);
    const { oneTime } = paddle.billing.prices;
    for (const attemptId of ['abc', 'Abc', 'abc ', "'; --\0\n", '__proto__', '😀'.repeat(128)]) {
      const { order, customData, created } = await checkout(oneTime.id, { attemptId });
      await deliver(paddle.billing.buy({ items: [oneTime], customData }));
      expect(created).toBe(true);
      expect((await paddlock.listOrders({ attemptId })).data).toMatchObject([
        { id: order.id, attemptId, status: 'paid' },
      ]);
    }
  });

  it('names the field at fault in bad input, and stores nothing', async () => {
    const { paddlock } = await openShop(kind);
    const faults = [
      ['attemptId', { attemptId: '' }],
      ['attemptId', { attemptId: 'x'.repeat(129) }],
      ['attemptId', { attemptId: '\ud800' }],
      ['account', { account: undefined }],
      ['currency', { currency: 'dollars' }],
      ['items', { items: [] }],
      ['items', { items: Array(101).fill(a) }],
      ['items.0.quantity', { items: [{ ...a, quantity: 0 }] }],
      ['items.0.unitAmount', { items: [{ ...a, unitAmount: 9.99 }] }],
      ['acount', { acount: 'ada' }],
    ];
    for (const [field, change] of faults) {
      const refusal = { code: 'invalid', message: expect.stringContaining(field) };
      await expect(paddlock.checkout({ ...input, ...change })).rejects.toMatchObject(refusal);
    }
    for (const query of [{ limit: 0 }, { limit: 1001 }, { after: 'x' }, { colour: 'red' }])
      await expect(paddlock.listOrders(query)).rejects.toMatchObject({ code: 'invalid' });
    for (const method of ['getOrder', 'holdOrder', 'releaseOrder', 'cancelOrder', 'createPaymentLink'])
      await expect(paddlock[method]('ord_none')).rejects.toMatchObject({ code: 'not_found' });
    expect((await paddlock.listOrders()).data).toEqual([]);
  });
});

onEachStore('settling', (kind) => {
  it('is done by paid, and completed fills in the rest', async () => {
    const shop = await openShop(kind);
    const { orderId, paid, completed } = await paidAtPaddle(shop, { taxRate: 0.2 });

    expect(await shop.receive(paid)).toMatchObject({ status: 'applied', orderId, repeated: false });
    expect(await shop.paddlock.getOrder(orderId)).toMatchObject({
      status: 'paid',
      total: 5880,
      tax: 980,
      invoiceNumber: null,
    });
    await shop.receive(completed);
    expect(await shop.paddlock.getOrder(orderId)).toMatchObject({
      invoiceNumber: '418-10001',
      payments: [{ status: 'completed' }],
    });
    expect(await shop.receive(paid)).toMatchObject({ orderId, repeated: true });
    expect(await shop.noticeTypes({ orderId })).toEqual(['order.paid']);
  });

  it('ends the same wherever each event, and the checkout, comes', async () => {
    const { paddlock, paddle, checkout, deliver, noticeTypes } = await openShop(kind);
    const { oneTime } = paddle.billing.prices;
    for (const backwards of [false, true]) {
      for (let checkoutAt = 0; checkoutAt <= 5; checkoutAt++) {
        const attemptId = `${backwards} ${checkoutAt}`;
        const { events } = paddle.billing.buy({ items: [oneTime], customData: stampOf(attemptId) });
        if (backwards) events.reverse();

        await deliver(events.slice(0, checkoutAt));
        const { order } = await checkout(oneTime.id, { attemptId });
        await deliver(events.slice(checkoutAt));

        expect(await paddlock.getOrder(order.id)).toMatchObject({
          status: 'paid',
          account: 'ada',
          payments: [{ status: 'completed' }],
        });
        expect(await noticeTypes({ orderId: order.id })).toEqual(['order.paid']);
        const listed = (await paddlock.listEvents({ orderId: order.id })).data;
        expect(listed.map(({ id, status }) => [id, status])).toEqual(
          events.filter(({ type }) => type !== 'customer.created').map(({ id }) => [id, 'applied']),
        );
      }
    }
  });

  it('waits, unseen and across a restart, when the webhook beats the checkout', async () => {
    const { paddlock, paddle, openNode, receive } = await openShop(kind);
    const { oneTime } = paddle.billing.prices;
    const paid = eventOf(
      paddle.billing.buy({ items: [oneTime], customData: stampOf('early') }),
      'transaction.paid',
    );
    expect(await receive(paid)).toMatchObject({ status: 'waiting', orderId: null });
    expect((await paddlock.listOrders({ attemptId: 'early' })).data).toEqual([]);
    expect((await paddlock.listNotices()).data).toEqual([]);
    await paddlock.close();

    const next = openNode();
    const items = [{ priceId: oneTime.id, quantity: 1 }];
    const { order, created } = await next.checkout({
      attemptId: 'early',
      account: 'ada',
      currency: 'USD',
      items,
    });

    expect([created, order.status]).toEqual([true, 'paid']);
    expect(await next.getEvent(paid.id)).toMatchObject({ status: 'applied', orderId: order.id });
  });

  it('gives a sale with no attempt an order of its own', async () => {
    const shop = await openShop(kind);
    const { oneTime } = shop.paddle.billing.prices;
    const { customerId } = await shop.deliver(shop.paddle.billing.buy({ items: [oneTime] }));

    expect((await shop.paddlock.listOrders()).data).toMatchObject([
      { status: 'paid', attemptId: null, account: customerId },
    ]);
    expect(await activeProducts(shop, customerId)).toEqual([oneTime.productId]);
  });

  it('is not done again by later transactions that carry the same stamp', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { order, customData } = await shop.checkout(billing.prices.monthly.id);
    const { subscriptionId } = await shop.deliver(
      billing.buy({ items: [billing.prices.monthly], customData }),
    );

    await shop.deliver(billing.changeCard(subscriptionId));
    await shop.deliver(billing.charge(subscriptionId, { items: [billing.prices.oneTime] }));
    await shop.deliver(billing.renew(subscriptionId));

    expect((await shop.paddlock.listOrders({ subscriptionId })).data).toMatchObject([
      { id: order.id, payments: [{ settles: true }] },
      { kind: 'charge', account: 'ada', attemptId: null },
      { kind: 'renewal', account: 'ada', attemptId: null },
    ]);
    expect(await casesOf(shop)).toEqual([]);
  });
});

onEachStore('holding and canceling', (kind) => {
  it('keeps a held order on hold through its payment, until it is released', async () => {
    const shop = await openShop(kind);
    const { paddlock } = shop;
    const { orderId, events } = await paidAtPaddle(shop);
    await paddlock.holdOrder(orderId);
    await paddlock.holdOrder(orderId);

    await shop.deliver(events);
    expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'on_hold', total: 4900 });
    expect(await activeProducts(shop)).toEqual([]);

    expect(await paddlock.releaseOrder(orderId)).toMatchObject({ status: 'paid' });
    await paddlock.releaseOrder(orderId);
    expect(await activeProducts(shop)).toHaveLength(1);
    expect(await shop.noticeTypes({ orderId })).toEqual(['order.held', 'order.paid']);
    await expect(paddlock.holdOrder(orderId)).rejects.toMatchObject(conflict);
    await expect(paddlock.cancelOrder(orderId)).rejects.toMatchObject(conflict);
  });

  it('returns an unpaid order to pending on release, and keeps a canceled one canceled', async () => {
    const { paddlock, checkout } = await openShop(kind);
    const { id } = (await checkout('pri_a')).order;
    await paddlock.holdOrder(id);
    expect(await paddlock.releaseOrder(` ${id}\r\n`)).toMatchObject({ status: 'pending' });

    await paddlock.cancelOrder(id);
    expect(await paddlock.cancelOrder(id)).toMatchObject({ status: 'canceled' });
    for (const method of ['holdOrder', 'releaseOrder', 'createPaymentLink'])
      await expect(paddlock[method](id)).rejects.toMatchObject(conflict);
  });
});

onEachStore('listing orders', (kind) => {
  it('pages each filter in both directions, and combines filters', async () => {
    const { paddlock, paddle, checkout, deliver } = await openShop(kind);
    const { monthly } = paddle.billing.prices;
    const { customData } = await checkout(monthly.id);
    const { subscriptionId, transactionId } = await deliver(
      paddle.billing.buy({ items: [monthly], customData }),
    );
    await checkout(monthly.id, { account: 'Ada' });
    await deliver(paddle.billing.buy({ items: [monthly], customData: stampOf('unknown') }));
    for (let month = 0; month < 3; month++) await deliver(paddle.billing.renew(subscriptionId));
    async function pages(query) {
      const { data, next } = await paddlock.listOrders({ ...query, limit: 2 });
      return [data.map(({ id }) => id), ...(next === null ? [] : await pages({ ...query, after: next }))];
    }

    const [first, other, second, third, fourth] = (await pages({})).flat();
    for (const query of [{ account: 'ada' }, { subscriptionId }]) {
      expect(await pages(query)).toEqual([
        [first, second],
        [third, fourth],
      ]);
      expect(await pages({ ...query, newestFirst: true })).toEqual([
        [fourth, third],
        [second, first],
      ]);
    }
    expect(await pages({ account: 'Ada' })).toEqual([[other]]);
    expect(await pages({ transactionId, account: 'ada' })).toEqual([[first]]);
    expect(await pages({ transactionId, account: 'Ada' })).toEqual([[]]);
  });
});
