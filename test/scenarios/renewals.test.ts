import { DAY_MS, HOUR_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { collidingNodes, lockingNodes, mortalNode } from '../support/mortal.ts';
import { eventsOf, orderOf, reachRenewal, receiveEdited, sell, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

onEachStore('a renewal', (kind) => {
  /** A monthly subscription on 1 February, when Paddle has renewed it and told nobody yet. */
  async function renewed(options = {}) {
    const shop = await openShop(kind, { reconcileEveryMs: 0 });
    const { paddlock, paddle } = shop;
    const { subscriptionId: id } = await sold(shop, 'monthly', { taxRate: 0.2 });
    await reachRenewal(shop, id);
    const renewal = paddle.billing.renew(id, options);
    const held = paddle.billing.transactions.get(renewal.transactionId);
    const paidThrough = async () => (await paddlock.getSubscription(id)).paidThrough;
    const renewals = async () => (await paddlock.listOrders({ subscriptionId: id })).data.slice(1);
    async function expectRecordedOnce() {
      const { total, tax, invoiceNumber, period } = held;
      expect(await renewals()).toMatchObject([
        {
          kind: 'renewal',
          status: 'paid',
          account: 'ada',
          total,
          tax,
          invoiceNumber,
          period,
          payments: [{ transactionId: held.id, status: 'completed' }],
        },
      ]);
      expect(await paidThrough()).toBe(period.endsAt);
      expect(
        (await shop.noticeTypes({ subscriptionId: id })).filter((type) => type === 'subscription.renewed'),
      ).toHaveLength(1);
    }
    const [completed] = eventsOf(renewal, 'transaction.completed');
    return { ...shop, shop, id, renewal, completed, held, paidThrough, renewals, expectRecordedOnce };
  }

  it('moves paid-through on payment, and not when Paddle advances the period', async () => {
    const { deliver, renewal, held, paidThrough, renewals, expectRecordedOnce } = await renewed();
    await deliver(eventsOf(renewal, 'subscription.updated', 'transaction.created', 'transaction.billed'));
    expect(await paidThrough()).toBe(held.period.startsAt);
    expect(await renewals()).toEqual([]);

    await deliver(renewal);
    expect(held).toMatchObject({ total: 1200, tax: 200 });
    await expectRecordedOnce();
  });

  it.each([
    ["the store's locks", lockingNodes],
    ['locks that grant everything', collidingNodes],
  ])('is recorded once from duplicate deliveries to three nodes, with %s', async (_, openNodes) => {
    const { shop, receive, renewal, expectRecordedOnce } = await renewed();
    const nodes = openNodes(shop, 3);
    await Promise.all(
      nodes.flatMap((node) =>
        [...renewal.events.toReversed(), ...renewal.events].map((event) => receive(event, node)),
      ),
    );
    await expectRecordedOnce();
  });

  it('is refused while its lock is taken, and recorded by the retry', async () => {
    const { database, openNode, receive, id, completed, renewals, expectRecordedOnce } = await renewed();
    const store = database.open();
    const node = openNode({ store, lockWaitMs: 50 });
    const holder = await store.locks.open();
    expect(await holder.tryLock([`main/subscription:${id}`])).toEqual([true]);

    await expect(receive(completed, node)).rejects.toMatchObject({ code: 'lock_timeout' });
    expect(await renewals()).toEqual([]);
    await holder.close();
    await receive(completed);
    await expectRecordedOnce();
  });

  it.each([
    ['before', 'die', 0],
    ['after', 'dieAfterNextCommit', 1],
  ])('survives a crash %s the commit', async (_, death, recorded) => {
    const { shop, paddlock, receive, completed, renewals, expectRecordedOnce } = await renewed();
    const mortal = mortalNode(shop);
    mortal[death]();
    await expect(receive(completed, mortal.node)).rejects.toMatchObject({ code: 'unavailable' });
    expect(await renewals()).toHaveLength(recorded);

    const heard = [];
    paddlock.on('subscription.renewed', 'licence', (notice) => heard.push(notice));
    expect(await receive(completed)).toMatchObject({ repeated: recorded === 1 });
    await paddlock.runDue();
    await expectRecordedOnce();
    expect(heard).toHaveLength(1);
  });

  it.each([
    ['inside the licence handler', false],
    ['after the licence handler, before its acknowledgement', true],
  ])('resumes after a crash %s, and extends the licence once', async (_, extendsFirst) => {
    const { shop, paddlock, clock, receive, completed, held, renewals } = await renewed();
    const mortal = mortalNode(shop);
    const runs = [];
    const licenceEnds = new Set();
    function addHandlers(node, crashes) {
      node.on('subscription.renewed', 'ledger', () => runs.push('ledger'));
      node.on('subscription.renewed', 'licence', ({ id, subscription }) => {
        runs.push(id);
        if (crashes) mortal.die();
        if (crashes && !extendsFirst) throw new Error('Killed');
        licenceEnds.add(subscription.paidThrough);
      });
    }
    addHandlers(mortal.node, true);
    await receive(completed, mortal.node);
    await mortal.node.runDue().catch(() => {});
    expect(await renewals()).toMatchObject([{ applied: false }]);

    addHandlers(paddlock, false);
    clock.advance(HOUR_MS);
    await paddlock.runDue();
    expect(runs).toEqual(['ledger', runs[1], runs[1]]);
    expect([...licenceEnds]).toEqual([held.period.endsAt]);
    expect(await renewals()).toMatchObject([{ applied: true }]);
  });

  it("entered by hand takes Paddle's totals and period when its webhook comes", async () => {
    const { paddlock, deliver, id, renewal, expectRecordedOnce } = await renewed();
    const typed = { transactionId: renewal.transactionId, periodEnd: '2027-03-15T00:00:00Z', total: 999 };
    expect(await paddlock.enterRenewal(id, typed)).toMatchObject({
      created: true,
      order: { total: 999, currency: 'USD', account: 'ada', payments: [{ status: 'entered' }] },
      subscription: { paidThrough: expect.stringMatching(/^2027-03-15/) },
    });
    expect(await paddlock.enterRenewal(id, typed)).toMatchObject({ created: false });

    await deliver(renewal);
    await expectRecordedOnce();
  });

  it('entered by hand after its webhook changes nothing', async () => {
    const { paddlock, deliver, id, renewal, expectRecordedOnce } = await renewed();
    await deliver(renewal);
    const typed = { transactionId: renewal.transactionId, periodEnd: '2028-01-01T00:00:00Z' };
    expect(await paddlock.enterRenewal(id, typed)).toMatchObject({ created: false });
    await expectRecordedOnce();
  });

  it.each(['a-typo', 'zz-typo'])(
    "entered by hand as %s gives way to Paddle's payment for that period",
    async (transactionId) => {
      const { paddlock, paddle, deliver, id, renewal, held, paidThrough } = await renewed();
      await paddlock.enterRenewal(id, { transactionId, periodEnd: '2027-03-15T00:00:00Z' });
      await deliver(renewal);
      expect(await paidThrough()).toBe(held.period.endsAt);

      await deliver(paddle.billing.refund(renewal.transactionId));
      expect(await paddlock.entitlements('ada')).toMatchObject([{ active: false, reason: 'refunded' }]);
    },
  );

  it.each(['2026-12-01', '2027-01-20'])(
    'entered by hand to end on %s, in time already paid for, has no period and moves nothing',
    async (day) => {
      const { paddlock, deliver, id, renewal, held, expectRecordedOnce } = await renewed();
      const typed = { transactionId: renewal.transactionId, periodEnd: `${day}T00:00:00Z` };
      expect(await paddlock.enterRenewal(id, typed)).toMatchObject({
        order: { period: null },
        subscription: { paidThrough: held.period.startsAt },
      });
      await deliver(renewal);
      await expectRecordedOnce();
    },
  );

  it('entered late by hand, with no payment known, follows on from the reported period', async () => {
    const shop = await openShop(kind);
    const sale = await sell(shop, 'monthly');
    await shop.deliver(eventsOf(sale, 'subscription.created'));
    const { currentPeriod } = await shop.paddlock.getSubscription(sale.subscriptionId);
    shop.clock.advance(90 * DAY_MS);
    const typed = { transactionId: 'txn_typed', periodEnd: '2027-03-01T00:00:00Z' };
    const { order } = await shop.paddlock.enterRenewal(sale.subscriptionId, typed);
    expect(order.period.startsAt).toBe(currentPeriod.endsAt);

    await shop.deliver(sale);
    expect((await shop.paddlock.getSubscription(sale.subscriptionId)).paidThrough).toMatch(/^2027-03-01/);
  });

  it('cannot be entered with the transaction of another sale', async () => {
    const { shop, paddlock, id } = await renewed();
    const { transactionId } = await sold(shop);
    await expect(
      paddlock.enterRenewal(id, { transactionId, periodEnd: '2027-03-01T00:00:00Z' }),
    ).rejects.toMatchObject({ code: 'conflict' });
  });

  it('that arrives after a newer one is booked and moves nothing', async () => {
    const { paddle, deliver, id, renewal, paidThrough, renewals } = await renewed();
    await deliver(paddle.billing.renew(id));
    await deliver(renewal);
    expect(await paidThrough()).toMatch(/^2027-04-01/);
    expect(await renewals()).toMatchObject([{ status: 'paid' }, { status: 'paid' }]);
  });

  it('reported as paid with no period is told once it has one', async () => {
    const { shop, paddlock, receive, renewal, completed, held, expectRecordedOnce } = await renewed();
    const licenceEnds = [];
    paddlock.on('subscription.renewed', 'licence', ({ subscription }) =>
      licenceEnds.push(subscription.paidThrough),
    );
    await receiveEdited(shop, eventsOf(renewal, 'transaction.paid')[0], ({ data }) => {
      data.billing_period = null;
    });
    await receive(completed);
    await paddlock.runDue();
    await expectRecordedOnce();
    expect(licenceEnds).toEqual([held.period.endsAt]);
  });

  it('paid wholly from credit still counts', async () => {
    const { shop, deliver, renewal, expectRecordedOnce } = await renewed({ credit: 'all' });
    await deliver(renewal);
    await expectRecordedOnce();
    expect(await orderOf(shop, renewal.transactionId)).toMatchObject({ payments: [{ grandTotal: 0 }] });
  });

  it('follows a switch from annual to monthly, which shortens the time paid for, and back', async () => {
    const shop = await openShop(kind);
    const {
      paddlock,
      paddle: { billing },
      clock,
      deliver,
    } = shop;
    const { subscriptionId: id } = await sold(shop, 'annual');
    const expectDays = async (paid, access) => {
      const { paidThrough, accessUntil } = await paddlock.getSubscription(id);
      expect([paidThrough.slice(0, 10), accessUntil.slice(0, 10)]).toEqual([paid, access]);
    };
    await expectDays('2028-01-01', '2028-01-02');

    clock.advance(9 * DAY_MS);
    await deliver(billing.change(id, { items: [billing.prices.monthly] }));
    await expectDays('2027-02-10', '2027-02-11');
    await reachRenewal(shop, id);
    await deliver(billing.renew(id));
    await expectDays('2027-03-10', '2027-03-11');

    clock.advance(DAY_MS);
    await deliver(billing.change(id, { items: [billing.prices.annual] }));
    await expectDays('2028-02-11', '2028-02-12');
  });
});
