import { paddleBilling } from '@paddlock/adapter-paddle';
import { HOUR_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { collidingNodes, lockingNodes, mortalNode } from '../support/mortal.ts';
import { eventsOf, openCaseKinds, receiveEdited, sell, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

const writesTo = ({ calls }) => calls.filter(({ method }) => method !== 'GET');
const CALL = 'POST /adjustments';

onEachStore('a refund', (kind) => {
  /** A sale of 49 USD, unless another is given. */
  async function afterSale(makeSale = (shop) => sold(shop)) {
    // Reconciliation would find what the ledger must find by itself.
    const shop = await openShop(kind, { reconcileEveryMs: 0 });
    const { paddlock, paddle, clock } = shop;
    const { billing } = paddle;
    const sale = await makeSale(shop);
    const order = () => paddlock.getOrder(sale.orderId);
    let requests = 0;
    return {
      ...shop,
      shop,
      sale,
      billing,
      order,
      async ask(wish = {}, node = paddlock) {
        return (
          await node.refund(sale.orderId, {
            requestId: `request-${++requests}`,
            reason: 'Not needed',
            ...wish,
          })
        ).refund;
      },
      approveAll: () =>
        shop.deliver(
          billing.adjustments
            .list({ status: 'pending_approval' })
            .flatMap(({ id }) => billing.approve(id).events),
        ),
      async wait(durationMs) {
        clock.advance(durationMs);
        await paddlock.runDue();
      },
      /** `rows` are ours, as `status amount`. `atPaddle` are the amounts of the refunds that Paddle holds. */
      async expectBooks({ rows, atPaddle, ...expected }) {
        const found = await order();
        expect(found).toMatchObject(expected);
        expect(found.refunds.map(({ status, amount }) => `${status} ${amount}`).sort()).toEqual(rows);
        expect(billing.adjustments.list({ action: 'refund' }).map(({ total }) => total)).toEqual(atPaddle);
      },
    };
  }

  it('is committed before Paddle is called, and counts only once approved', async () => {
    const { shop, sale, paddle, billing, database, ask, approveAll, expectBooks } = await afterSale();
    paddle.beforeEffect(CALL, () => expectBooks({ rows: ['sending 4900'], atPaddle: [] }));
    const { id, adjustmentId } = await ask();
    await paddle.close();
    await expectBooks({ status: 'paid', refunded: 0, rows: ['sent 4900'], atPaddle: [4900] });
    expect(billing.adjustments.get(adjustmentId).reason).toBe(`Not needed [main refund ${id}]`);

    await approveAll();
    await expectBooks({ status: 'refunded', refunded: 4900, rows: ['approved 4900'], atPaddle: [4900] });
    expect(await shop.noticeTypes({ orderId: sale.orderId })).toEqual(['order.paid', 'order.refunded']);
    expect(await shop.paddlock.entitlements('ada')).toMatchObject([{ active: false, reason: 'refunded' }]);
    const store = database.open();
    const markers = await store.markers.get([sale.orderId]);
    await store.close();
    expect(markers.map(({ reference }) => reference).sort()).toEqual([
      `${adjustmentId}:approved`,
      `${adjustmentId}:pending`,
    ]);
  });

  it('is sent once for one requestId, however many nodes are asked', async () => {
    const { shop, paddle, ask, expectBooks } = await afterSale();
    const nodes = collidingNodes(shop, 3);
    const refunds = await Promise.all(
      [...nodes, ...nodes].map((node) => ask({ requestId: 'same', amount: 1000 }, node)),
    );
    expect(new Set(refunds.map(({ id }) => id)).size).toBe(1);
    await expect(ask({ requestId: 'same', amount: 2000 })).rejects.toMatchObject({ code: 'conflict' });
    expect(writesTo(paddle)).toHaveLength(1);
    await expectBooks({ rows: ['sent 1000'], atPaddle: [1000] });
  });

  it.each([
    ["the store's locks", lockingNodes],
    ['locks that grant everything', collidingNodes],
  ])('never reserves more than is left among concurrent requests, with %s', async (_, openNodes) => {
    const { shop, paddle, ask, expectBooks } = await afterSale();
    // Calls that get no answer stay reserved, so only the ledger can refuse the rest.
    paddle.fail(CALL, { with: 'disconnect', times: Infinity });
    const nodes = openNodes(shop, 4);
    const outcomes = await Promise.allSettled(
      [...nodes, ...nodes].map((node) => ask({ amount: 2000 }, node)),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(6).fill('conflict'));
    expect(writesTo(paddle)).toHaveLength(2);
    expect(await ask()).toMatchObject({ amount: 900 });
    await expectBooks({ rows: ['sending 2000', 'sending 2000', 'sending 900'], atPaddle: [] });
  });

  it('makes no call for a bad amount, or a payment that is missing or not completed', async () => {
    const { shop, paddlock, paddle, ask, expectBooks } = await afterSale();
    for (const amount of [0, -1, 10.5, Number.NaN, '10', 2 ** 53])
      await expect(ask({ amount })).rejects.toMatchObject({
        code: 'invalid',
        message: expect.stringContaining('amount'),
      });
    await expect(ask({ amount: 4901 })).rejects.toThrow('only $49.00 (amount 4900) is left');
    await expect(ask({ transactionId: 'txn_other' })).rejects.toThrow('no payment "txn_other"');
    const wish = { requestId: 'early', reason: 'Not needed' };
    await expect(paddlock.refund((await sell(shop)).orderId, wish)).rejects.toThrow('no payment');
    const { orderId } = await sold(shop, 'oneTime', { complete: false });
    await expect(paddlock.refund(orderId, wish)).rejects.toThrow('has not completed');
    expect(paddle.calls).toEqual([]);
    await expectBooks({ rows: [], atPaddle: [] });
  });

  it('can take a duplicate payment, which leaves the order paid and closes its case', async () => {
    const { shop, sale, billing, deliver, ask, approveAll, expectBooks } = await afterSale();
    const { transactionId } = await deliver(
      billing.buy({ items: [billing.prices.oneTime], customData: sale.customData }),
    );
    expect(await openCaseKinds(shop)).toEqual(['duplicate']);
    await ask({ transactionId });
    await approveAll();
    await expectBooks({
      status: 'paid',
      refunded: 0,
      payments: [{ refunded: 0 }, { transactionId, refunded: 4900 }],
      rows: ['approved 4900'],
      atPaddle: [4900],
    });
    expect(await openCaseKinds(shop)).toEqual([]);
  });

  it('is one refund when its webhooks beat the reply', async () => {
    const { paddle, deliver, ask, approveAll, expectBooks } = await afterSale();
    paddle.beforeReply(CALL, async (call) => {
      await deliver(call.events);
      await expectBooks({ rows: ['sent 1000'], atPaddle: [1000] });
      await approveAll();
    });
    expect(await ask({ amount: 1000 })).toMatchObject({ status: 'approved' });
    await paddle.close();
    await expectBooks({
      status: 'partially_refunded',
      refunded: 1000,
      rows: ['approved 1000'],
      atPaddle: [1000],
    });
  });

  it.each([
    { with: 'lost_reply' },
    { with: 'server_error', afterEffect: true },
    { with: 'html', afterEffect: true },
    { with: 'html', status: 200, afterEffect: true },
    { with: 'html', status: 403, afterEffect: true },
  ])('that Paddle took is looked up, and not sent again, after %j', async (fault) => {
    const { paddle, ask, wait, expectBooks } = await afterSale();
    paddle.fail(CALL, fault);
    const wish = { requestId: 'once', amount: 1000 };
    expect(await ask(wish)).toMatchObject({ status: 'sending' });
    expect(await ask(wish)).toMatchObject({ status: 'sending' });

    await wait(MINUTE_MS);
    await wait(2 * HOUR_MS);
    await expectBooks({ refunded: 0, rows: ['sent 1000'], atPaddle: [1000] });
    expect(paddle.calls.map(({ method }) => method)).toEqual(['GET', 'POST', 'GET']);
  });

  it('fails on a 429, which frees its amount', async () => {
    const { paddle, ask, expectBooks } = await afterSale();
    paddle.fail(CALL, { with: 'rate_limit' });
    expect(await ask()).toMatchObject({ status: 'failed', failure: { code: 'too_many_requests' } });
    await ask();
    await expectBooks({ rows: ['failed 4900', 'sent 4900'], atPaddle: [4900] });
  });

  it.each([401, 404, 407, 413])("fails on a proxy's %i, which frees its amount", async (status) => {
    const { paddle, ask, expectBooks } = await afterSale();
    paddle.fail(CALL, { with: 'html', status });
    expect(await ask()).toMatchObject({
      status: 'failed',
      failure: { code: 'unreachable', detail: expect.stringContaining(`HTTP ${status}`) },
    });
    await ask();
    await expectBooks({ rows: ['failed 4900', 'sent 4900'], atPaddle: [4900] });
  });

  it('fails if no connection could be made, which frees its amount', async () => {
    const { paddle, clock, openNode, ask, expectBooks } = await afterSale();
    const apiUrl = await paddle.listen();
    await paddle.close();
    const cutOff = openNode({
      providers: [paddleBilling({ ...paddle.billingOptions, apiUrl, fetch: undefined, clock })],
    });
    expect(await ask({}, cutOff)).toMatchObject({
      status: 'failed',
      failure: { code: 'unreachable', detail: expect.stringContaining('ECONNREFUSED') },
    });
    await ask();
    await expectBooks({ rows: ['failed 4900', 'sent 4900'], atPaddle: [4900] });
  });

  it('in part fails with no call if Paddle named no line items, and can still be made in full', async () => {
    const { shop, sale, paddle, ask, expectBooks } = await afterSale(sell);
    await receiveEdited(shop, eventsOf(sale, 'transaction.completed')[0], ({ data }) => {
      data.details.line_items = [];
    });
    const refund = await ask({ amount: 1000 });
    expect(writesTo(paddle)).toEqual([]);
    expect(refund).toMatchObject({ status: 'failed', failure: { code: 'no_line_items' } });
    await ask();
    await expectBooks({ rows: ['failed 1000', 'sent 4900'], atPaddle: [4900] });
  });

  it('stays reserved if the process dies before the call, until a person frees it', async () => {
    const { shop, paddlock, paddle, ask, wait, expectBooks } = await afterSale();
    const mortal = mortalNode(shop);
    mortal.dieAfterNextCommit();
    await expect(ask({ requestId: 'once' }, mortal.node)).rejects.toMatchObject({ code: 'unavailable' });
    expect(await ask({ requestId: 'once' })).toMatchObject({ status: 'sending' });

    await wait(59 * MINUTE_MS);
    expect(await openCaseKinds(shop)).toEqual([]);
    await wait(MINUTE_MS);
    const { data } = await paddlock.listCases({ status: 'open' });
    expect(data).toMatchObject([{ kind: 'refund-unknown' }]);
    await expect(ask({ amount: 1 })).rejects.toThrow('Nothing is left');
    expect(paddle.calls.map(({ method }) => method)).toEqual(['GET', 'GET', 'GET']);

    await paddlock.resolveCase(data[0].id, { notRefunded: true });
    await ask();
    await expectBooks({ rows: ['failed 4900', 'sent 4900'], atPaddle: [4900] });
  });

  it('is found again if the process dies after the call, even once it is a case', async () => {
    const { shop, paddle, ask, wait, expectBooks } = await afterSale();
    const mortal = mortalNode(shop);
    paddle.beforeReply(CALL, mortal.die);
    await ask({}, mortal.node);
    paddle.fail('GET /adjustments', { with: 'rate_limit', times: Infinity });
    await wait(HOUR_MS);
    await expectBooks({ rows: ['sending 4900'], atPaddle: [4900] });
    expect(await openCaseKinds(shop)).toEqual(['refund-unknown']);

    paddle.heal();
    await wait(HOUR_MS);
    await expectBooks({ rows: ['sent 4900'], atPaddle: [4900] });
    expect(await openCaseKinds(shop)).toEqual([]);
  });

  it('that Paddle refused is one refund once someone makes it in the dashboard', async () => {
    const { sale, paddle, billing, deliver, ask, expectBooks } = await afterSale();
    paddle.fail(CALL, { with: 'refusal', code: 'forbidden', status: 403 });
    const { id } = await ask({ amount: 1000 });
    await expectBooks({ rows: ['failed 1000'], atPaddle: [] });
    await deliver(billing.refund(sale.transactionId, { amount: 1000 }));
    await expectBooks({
      refunded: 1000,
      refunds: [{ id, failure: null }],
      rows: ['approved 1000'],
      atPaddle: [1000],
    });
  });

  it.each([
    { asked: { amount: 3900 }, type: 'full' },
    { asked: {}, type: 'partial' },
  ])('of the rest, refused as $asked, is the dashboard refund of type $type', async ({ asked, type }) => {
    const { shop, sale, paddle, billing, deliver, ask, expectBooks } = await afterSale();
    await deliver(billing.refund(sale.transactionId, { amount: 1000 }));
    paddle.fail(CALL, { with: 'refusal', code: 'forbidden', status: 403 });
    await ask(asked);
    await receiveEdited(shop, billing.refund(sale.transactionId).events.at(-1), ({ data }) => {
      data.type = type;
    });
    await expectBooks({
      status: 'refunded',
      rows: ['approved 1000', 'approved 3900'],
      atPaddle: [1000, 3900],
    });
  });

  it('that is unconfirmed is not mistaken for a dashboard refund of the same amount', async () => {
    const { sale, paddle, billing, deliver, ask, approveAll, expectBooks } = await afterSale();
    paddle.fail(CALL, { with: 'lost_reply' });
    await ask({ amount: 1000 });
    await deliver(billing.refund(sale.transactionId, { amount: 1000 }));
    await expectBooks({ refunded: 1000, rows: ['approved 1000', 'sending 1000'], atPaddle: [1000, 1000] });
    await approveAll();
    await expectBooks({ refunded: 2000, rows: ['approved 1000', 'approved 1000'], atPaddle: [1000, 1000] });
  });

  it('may be approved before it is pending, and come before its payment, whose late `paid` grants nothing', async () => {
    const { shop, sale, billing, paddlock, deliver, receive, expectBooks } = await afterSale((opened) =>
      sell(opened),
    );
    for (const event of billing.refund(sale.transactionId).events.toReversed())
      expect(await receive(event)).toMatchObject({ status: 'waiting' });

    await deliver(eventsOf(sale, 'transaction.completed'));
    await deliver(eventsOf(sale, 'transaction.paid'));
    await expectBooks({ status: 'refunded', refunded: 4900, rows: ['approved 4900'], atPaddle: [4900] });
    expect(await shop.noticeTypes({ orderId: sale.orderId })).toEqual(['order.refunded']);
    expect((await paddlock.listEvents({ status: 'waiting' })).data).toEqual([]);
  });

  it('that Paddle rejects frees its amount and tells the host', async () => {
    const { shop, sale, billing, deliver, ask, expectBooks } = await afterSale();
    const { adjustmentId } = await ask();
    await expect(ask()).rejects.toThrow('Nothing is left');
    await deliver(billing.reject(adjustmentId));
    expect(await shop.noticeTypes({ orderId: sale.orderId })).toEqual(['order.paid', 'refund.rejected']);
    await ask();
    await expectBooks({ status: 'paid', rows: ['rejected 4900', 'sent 4900'], atPaddle: [4900, 4900] });
  });

  it('of a payment made partly from credit returns what was collected', async () => {
    const { ask, approveAll, expectBooks } = await afterSale((shop) =>
      sold(shop, 'oneTime', { credit: 900 }),
    );
    await expect(ask({ amount: 4900 })).rejects.toThrow('only $40.00 (amount 4000) is left');
    await ask();
    await approveAll();
    await expectBooks({
      status: 'refunded',
      total: 4900,
      refunded: 4000,
      rows: ['approved 4000'],
      atPaddle: [4000],
    });
  });

  it('of three items in odd parts adds up to the cent', async () => {
    const { ask, approveAll, expectBooks } = await afterSale(async ({ paddle: { billing }, receive }) => {
      const sale = billing.buy({
        items: [1999, 333, 7].map((amount) => billing.addPrice({ amount })),
        taxRate: 0.19,
      });
      return { ...sale, orderId: (await receive(sale.events.at(-1))).orderId };
    });
    const parts = [1, 1001, 1777, 2, 2];
    for (const amount of parts) {
      await ask({ amount });
      await approveAll();
    }
    await expectBooks({
      status: 'refunded',
      total: 2783,
      refunded: 2783,
      rows: parts.map((part) => `approved ${part}`).sort(),
      atPaddle: parts,
    });
  });

  it('spares a line that Paddle has credited, while the others have room', async () => {
    const { shop, sale, paddle, billing, ask, approveAll } = await afterSale(
      async ({ paddle: { billing }, receive }) => {
        const sale = billing.buy({ items: [3000, 1000].map((amount) => billing.addPrice({ amount })) });
        return { ...sale, orderId: (await receive(sale.events.at(-1))).orderId };
      },
    );
    const [credited, other] = sale.events.at(-1).payload().data.details.line_items;
    await receiveEdited(shop, billing.credit(sale.transactionId).events[0], ({ data }) => {
      data.items = [{ item_id: credited.id, amount: '3000' }];
    });
    await ask({ amount: 400 });
    expect(paddle.calls.at(-1).body.items).toMatchObject([{ item_id: other.id, amount: '400' }]);
    await approveAll();
    await ask({ amount: 1200 });
    expect(paddle.calls.at(-1).body.items).toMatchObject([{ amount: '1000' }, { amount: '200' }]);
  });

  it('in yen is in whole yen', async () => {
    const { ask, approveAll, expectBooks } = await afterSale((shop) => sold(shop, 'yen'));
    await ask({ amount: 499 });
    await approveAll();
    await expectBooks({
      currency: 'JPY',
      total: 1500,
      refunded: 499,
      rows: ['approved 499'],
      atPaddle: [499],
    });
  });

  it('of tax alone keeps access, and a credit is never cash', async () => {
    const { sale, paddlock, billing, deliver, ask, expectBooks } = await afterSale((shop) =>
      sold(shop, 'oneTime', { taxRate: 0.2 }),
    );
    await deliver(billing.refund(sale.transactionId, { taxOnly: true }));
    await deliver(billing.credit(sale.transactionId));
    await expectBooks({
      status: 'partially_refunded',
      refunded: 980,
      rows: ['approved 980'],
      atPaddle: [980],
    });
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true }]);
    expect(await ask()).toMatchObject({ status: 'sent', amount: 4900 });
  });

  it('above the payment, or an unknown action, is kept for a person', async () => {
    const { shop, sale, billing } = await afterSale();
    await receiveEdited(shop, billing.credit(sale.transactionId).events[0], ({ data }) => {
      data.action = 'something_new';
    });
    await receiveEdited(shop, billing.refund(sale.transactionId).events[1], ({ data }) => {
      data.totals.total = '5000';
    });
    expect(await openCaseKinds(shop)).toEqual(['unrecorded', 'unrecorded']);
  });

  it.each(['before', 'after'])('in another currency, %s its payment, counts for nothing', async (when) => {
    const { shop, sale, paddlock, billing, deliver, order, ask } = await afterSale(sell);
    if (when === 'after') await deliver(sale);
    const { adjustmentId, events } = billing.refund(sale.transactionId);
    for (const event of events) {
      await receiveEdited(shop, event, ({ data }) => {
        data.currency_code = 'JPY';
      });
    }
    if (when === 'before') await deliver(sale);

    expect(await order()).toMatchObject({ status: 'paid', refunded: 0, refunds: [] });
    expect(await shop.noticeTypes({ orderId: sale.orderId })).toEqual(['order.paid', 'case.opened']);
    expect((await paddlock.listCases()).data).toMatchObject([
      {
        kind: 'unrecorded',
        status: 'open',
        reference: adjustmentId,
        detail: expect.stringContaining('¥4,900'),
      },
    ]);
    expect(await ask()).toMatchObject({ amount: 4900 });
    expect((await paddlock.audit()).findings).toEqual([]);
  });
});
