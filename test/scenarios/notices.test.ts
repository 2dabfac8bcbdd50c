import { HOUR_MS } from '@paddlock/domain/ports';
import { expect, it, vi } from 'vitest';
import { down } from '../stay-up/support.ts';
import { paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { gate, overriding, stillClock } from '../support/store-hooks.ts';
import { onEachStore, SERVER_STORES } from '../support/stores.ts';

const heardBy = (handler, field = 'type') => handler.mock.calls.map(([notice]) => notice[field]);

/** Where a notice stands among those of its order, from 1. */
async function placeOf({ paddlock }, { order, sequence }) {
  const { data } = await paddlock.listNotices({ orderId: order.id });
  return data.filter((each) => each.sequence <= sequence).length;
}

const placesHeardBy = (shop, handler) =>
  Promise.all(handler.mock.calls.map(([notice]) => placeOf(shop, notice)));

async function sell(shop, node = shop.paddlock) {
  const sale = await paidAtPaddle(shop);
  await shop.receive(sale.completed, node);
  return sale;
}

/** Makes three notices: paid, and refunded twice. */
async function sellAndRefund(shop) {
  const sale = await sell(shop);
  for (const amount of [100, 200])
    await shop.deliver(shop.paddle.billing.refund(sale.transactionId, { amount }));
  return sale;
}

async function idsPageByPage(paddlock, query, count) {
  const listed = [];
  let next: string | undefined;
  do {
    const page = await paddlock.listNotices({ ...query, after: next });
    expect(page.data).toHaveLength(Math.min(query.limit, count - listed.length));
    expect(page.data).not.toEqual([]);
    listed.push(...page.data.map(({ id }) => id));
    next = page.next;
  } while (next !== null);
  return listed;
}

onEachStore('a handler', (kind) => {
  it('gets its own copy of each notice of its type, in order, with the state of that moment', async () => {
    const shop = await openShop(kind);
    const [all, refunds] = [vi.fn(), vi.fn()];
    shop.paddlock.on('*', 'vandal', (notice) => Object.assign(notice.order, { refunded: -1 }));
    shop.paddlock.on('*', 'all', all);
    shop.paddlock.on('order.refunded', 'refunds', refunds);
    await sellAndRefund(shop);

    expect(await shop.paddlock.runDue()).toMatchObject({ delivered: 8, failed: 0 });

    expect(heardBy(all, 'order').map(({ refunded }) => refunded)).toEqual([0, 100, 300]);
    expect(await placesHeardBy(shop, refunds)).toEqual([2, 3]);
    expect(await shop.paddlock.runDue()).toMatchObject({ delivered: 0 });
  });

  it('is tried again by itself with growing gaps and the same id, dies, and can be retried', async () => {
    const shop = await openShop(kind, { handlerAttempts: 3 });
    const { paddlock, clock } = shop;
    const [mail, licence] = [vi.fn(down), vi.fn()];
    paddlock.on('*', 'mail', mail);
    paddlock.on('*', 'licence', licence);
    await sellAndRefund(shop);

    const callsAfter = [];
    for (const stepMs of [0, 999, 1, 1999, 1, 2 * HOUR_MS]) {
      clock.advance(stepMs);
      await paddlock.runDue();
      callsAfter.push(mail.mock.calls.length);
    }
    expect(callsAfter).toEqual([1, 1, 2, 2, 3, 3]);
    expect(await placesHeardBy(shop, licence)).toEqual([1, 2, 3]);
    const [dead, ...others] = (await paddlock.listNotices({ status: 'dead' })).data;
    expect([heardBy(mail, 'id'), others]).toEqual([[dead.id, dead.id, dead.id], []]);
    expect(dead.deliveries).toContainEqual({
      handler: 'mail',
      status: 'dead',
      attempts: 3,
      deliveredAt: null,
      error: 'The mail server is down',
      nextAttemptAt: null,
    });

    mail.mockClear().mockImplementation(() => {});
    expect(await paddlock.retryNotice(dead.id)).toMatchObject({ status: 'pending' });
    await paddlock.runDue();
    expect(await placesHeardBy(shop, mail)).toEqual([1, 2, 3]);
    expect(licence).toHaveBeenCalledTimes(3);
    await expect(paddlock.retryNotice('ntc_none')).rejects.toMatchObject({ code: 'not_found' });
  });

  it('that hangs blocks no other subject, and is told when its time is up', async () => {
    const shop = await openShop(kind);
    const [stuck, other] = [await sellAndRefund(shop), await sellAndRefund(shop)];
    const clock = stillClock(shop.clock.now());
    const node = shop.openNode({ clock });
    const [signals, othersHeard] = [[], gate(3)];
    othersHeard.open();
    node.on('*', 'mail', ({ order }, { signal }) =>
      order.id === other.orderId ? othersHeard.pass() : new Promise(() => signals.push(signal)),
    );
    const running = node.runDue({ budgetMs: 10_000 });
    await othersHeard.reached;
    await new Promise(setImmediate);

    clock.advance(10_000);

    expect(await running).toMatchObject({ delivered: 3, failed: 1 });
    expect(signals).toMatchObject([{ aborted: true }]);
    expect((await node.listNotices({ orderId: stuck.orderId })).data[0].deliveries).toMatchObject([
      { error: 'Timed out after 10000 ms' },
    ]);
  });

  it('for refunds does not overtake the one for payments, but waits for no catch-all', async () => {
    const shop = await openShop(kind);
    const [issue, revoke] = [vi.fn().mockImplementationOnce(down), vi.fn()];
    shop.paddlock.on('order.paid', 'issue', issue);
    shop.paddlock.on('order.refunded', 'revoke', revoke);
    shop.paddlock.on('*', 'analytics', down);
    await sellAndRefund(shop);

    await shop.paddlock.runDue();
    expect(revoke).not.toHaveBeenCalled();
    shop.clock.advance(1000);
    await shop.paddlock.runDue();
    expect(await placesHeardBy(shop, revoke)).toEqual([2, 3]);
  });

  it('runs again if its acknowledgement is lost, and those acknowledged before it do not', async () => {
    const shop = await openShop(kind);
    await sell(shop);
    let crashed = false;
    const [first, second, third] = [vi.fn(), vi.fn(() => (crashed = true)), vi.fn()];
    const dying = shop.openNode({
      wrapStore: (store) => overriding(store, { session: async () => (crashed ? down() : store.session()) }),
    });
    for (const node of [dying, shop.paddlock])
      for (const [name, handler] of Object.entries({ first, second, third }))
        node.on('order.paid', name, handler);
    await dying.runDue();

    shop.clock.advance(60_000);
    await shop.paddlock.runDue();

    expect([first, second, third].map(({ mock }) => mock.calls.length)).toEqual([1, 2, 1]);
  });

  it('needs a known type, a plain name of its own and a function', async () => {
    const { paddlock } = await openShop(kind);
    paddlock.on('order.paid', 'mail', down);

    expect(() => paddlock.on('order.payed', 'other', down)).toThrow(/^type:/);
    expect(() => paddlock.on('order.paid', '', down)).toThrow(/^name:/);
    expect(() => paddlock.on('order.paid', 'other')).toThrow(/^handler:/);
    for (const type of ['order.paid', '*']) expect(() => paddlock.on(type, 'mail', down)).toThrow('already');
    if (!SERVER_STORES.includes(kind))
      expect(() => paddlock.onInTransaction('*', 'other', down)).toThrow('MySQL');
  });
});

onEachStore('several nodes', (kind) => {
  it('share the notices without doubling them or breaking their order', async () => {
    const shop = await openShop(kind);
    const sales = await Promise.all(Array.from({ length: 20 }, () => sellAndRefund(shop)));
    const heard = new Map(sales.map(({ orderId }) => [orderId, []]));
    const nodes = [shop.paddlock, shop.openNode(), shop.openNode()];
    for (const node of nodes) {
      node.on('*', 'mail', async ({ order, sequence }) => {
        heard.get(order.id).push(sequence);
        await new Promise(setImmediate);
        heard.get(order.id).push(-sequence);
      });
    }

    await Promise.all(nodes.map((node) => node.runDue()));
    shop.clock.advance(1000);
    await shop.paddlock.runDue();

    for (const [orderId, steps] of heard) {
      const { data } = await shop.paddlock.listNotices({ orderId });
      expect(steps).toEqual(data.flatMap(({ sequence }) => [sequence, -sequence]));
      expect(steps).toHaveLength(6);
    }
  });

  it('are listed as pending whether or not a worker has picked them up', async () => {
    const shop = await openShop(kind);
    const { paddlock } = shop;
    paddlock.on('*', 'mail', down);
    await sellAndRefund(shop);
    await paddlock.runDue();
    await sellAndRefund(shop);
    const ids = (await paddlock.listNotices()).data.map(({ id }) => id);
    expect(ids).toHaveLength(6);

    for (const limit of [1, 2, 3, 6, 100]) {
      for (const newestFirst of [false, true]) {
        const listed = await idsPageByPage(paddlock, { status: 'pending', limit, newestFirst }, ids.length);
        const oldestFirst = newestFirst ? listed.toReversed() : listed;
        expect(oldestFirst.slice(3)).toEqual(ids.slice(3));
        expect(oldestFirst.toSorted()).toEqual(ids.toSorted());
      }
    }
  });

  it('of one order are listed in sequence, in pages of any size and from either end', async () => {
    const shop = await openShop(kind);
    const { paddlock } = shop;
    const { orderId, transactionId } = await sell(shop);
    await sellAndRefund(shop);
    // Past nine, where the order of ids is no longer that of sequences.
    for (let amount = 1; amount <= 11; amount++)
      await shop.deliver(shop.paddle.billing.refund(transactionId, { amount }));
    const ids = (await paddlock.listNotices()).data
      .filter(({ order }) => order.id === orderId)
      .map(({ id }) => id);
    expect(ids).toHaveLength(12);

    for (const limit of [1, 4, 5, 12, 100]) {
      expect(await idsPageByPage(paddlock, { orderId, limit }, 12)).toEqual(ids);
      expect(await idsPageByPage(paddlock, { orderId, limit, newestFirst: true }, 12)).toEqual(
        ids.toReversed(),
      );
    }
    for (const query of [
      { orderId, after: '999999999999999' },
      { orderId, after: '0', newestFirst: true },
      { orderId: 'ord_unknown' },
      { subscriptionId: 'sub_unknown' },
    ])
      expect(await paddlock.listNotices(query)).toEqual({ data: [], next: null });
  });

  it('skip no handler because another node lacks it or has none', async () => {
    const shop = await openShop(kind);
    const [web, worker] = [shop.openNode(), shop.openNode()];
    const [licence, mail] = [vi.fn(), vi.fn()];
    web.on('order.paid', 'licence', licence);
    worker.on('order.paid', 'mail', mail);
    await sell(shop, web);
    await sell(shop);

    await shop.paddlock.runDue();
    await worker.runDue();
    expect((await web.listNotices({ status: 'pending' })).data).toHaveLength(2);
    await web.runDue();

    expect([licence, mail].map(({ mock }) => mock.calls.length)).toEqual([2, 2]);
    expect((await web.listNotices()).data).toMatchObject([{ status: 'delivered' }, { status: 'delivered' }]);
  });

  it('do not both run a handler whose reservation ran out while it waited its turn', async () => {
    const shop = await openShop(kind);
    await sell(shop);
    const [frozen, mail, clock] = [gate(), vi.fn(), stillClock(shop.clock.now())];
    const slow = shop.openNode({ clock });
    slow.on('order.paid', 'licence', frozen.pass);
    shop.paddlock.on('order.paid', 'licence', () => {});
    for (const node of [slow, shop.paddlock]) node.on('order.paid', 'mail', mail);
    const running = slow.runDue({ budgetMs: HOUR_MS });
    await frozen.reached;

    shop.clock.advance(60_000);
    await shop.paddlock.runDue();
    clock.advance(60_000);
    await running;

    expect(mail).toHaveBeenCalledOnce();
  });

  it('are not held up by a type that a release has dropped, and can forget it', async () => {
    const shop = await openShop(kind);
    const { paddlock } = shop;
    const previousRelease = shop.openNode();
    for (const type of ['order.paid', 'order.refunded']) previousRelease.on(type, 'mail', down);
    await previousRelease.ready();
    const mail = vi.fn();
    paddlock.on('order.refunded', 'mail', mail);
    await sellAndRefund(shop);

    await paddlock.runDue();
    expect(await placesHeardBy(shop, mail)).toEqual([2, 3]);
    expect((await paddlock.listNotices({ status: 'pending' })).data).toMatchObject([{ type: 'order.paid' }]);

    await sellAndRefund(shop);
    await paddlock.forgetHandler('mail');
    await paddlock.runDue();
    expect(mail).toHaveBeenCalledTimes(4);
    expect((await paddlock.listNotices({ status: 'pending' })).data).toEqual([]);
  });

  it('free the notices behind a dead handler when it is forgotten', async () => {
    const shop = await openShop(kind);
    const [previousRelease, revoke] = [shop.openNode({ handlerAttempts: 1 }), vi.fn()];
    previousRelease.on('order.paid', 'issue', down);
    for (const node of [previousRelease, shop.paddlock]) node.on('order.refunded', 'revoke', revoke);
    await sellAndRefund(shop);
    await previousRelease.runDue();
    shop.clock.advance(1000);
    await previousRelease.runDue();

    await shop.paddlock.forgetHandler('issue');
    await shop.paddlock.runDue();

    expect(await placesHeardBy(shop, revoke)).toEqual([2, 3]);
  });
});

onEachStore('due work', (kind) => {
  it('in the background is woken by a commit, with no timer', async () => {
    const shop = await openShop(kind);
    const node = shop.openNode({ clock: stillClock(shop.clock.now()) });
    const heard = gate(2);
    heard.open();
    node.on('order.paid', 'mail', heard.pass);
    node.start();

    for (let sale = 0; sale < 2; sale++) await sell(shop, node);
    await heard.reached;
    await node.stop();

    expect((await node.listNotices()).data).toMatchObject([{ status: 'delivered' }, { status: 'delivered' }]);
  });

  it('starts no handler after its budget, and the next run goes on at no cost in attempts', async () => {
    const shop = await openShop(kind);
    const { paddlock, clock } = shop;
    const second = vi.fn();
    paddlock.on('order.paid', 'first', () => clock.advance(9000));
    paddlock.on('*', 'second', second);
    await sellAndRefund(shop);

    expect(await paddlock.runDue({ budgetMs: 9000 })).toMatchObject({ delivered: 1, failed: 0 });
    expect(await paddlock.runDue()).toMatchObject({ delivered: 3 });
    expect(await placesHeardBy(shop, second)).toEqual([1, 2, 3]);
    expect(second.mock.calls.map(([, { attempt }]) => attempt)).toEqual([1, 1, 1]);
  });

  it('lets the event loop turn while it works through a backlog', async () => {
    const shop = await openShop(kind);
    await sellAndRefund(shop);
    const order = [];
    shop.paddlock.on('*', 'mail', ({ sequence }) => {
      if (order.push(sequence) === 1) setImmediate(() => order.push('turn'));
    });

    await shop.paddlock.runDue();

    expect(order.slice(0, 3)).toContain('turn');
  });
});

it('lets callers share an empty search of the outbox, but not one that began before they called', async () => {
  let afterRead = async () => {};
  let reads = 0;
  const shop = await openShop('memory', {
    wrapStore: (store) =>
      overriding(store, {
        outbox: overriding(store.outbox, {
          async unrouted(limit) {
            reads += 1;
            const notices = await store.outbox.unrouted(limit);
            await afterRead();
            return notices;
          },
        }),
      }),
  });
  const { paddlock } = shop;
  const handler = vi.fn();
  paddlock.on('order.paid', 'licence', handler);
  await Promise.all([1, 2, 3].map(() => paddlock.deliverNotices()));
  expect(reads).toBe(1);

  let late: Promise<unknown>;
  afterRead = async () => {
    afterRead = async () => {};
    // Another node's commit rings no bell here.
    await sell(shop, shop.openNode());
    late = paddlock.deliverNotices();
    await new Promise(setImmediate);
  };
  await paddlock.deliverNotices();
  await late;
  expect(handler).toHaveBeenCalledOnce();
});
