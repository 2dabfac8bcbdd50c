import { paddleBilling } from '@paddlock/adapter-paddle';
import { systemClock } from '@paddlock/domain';
import { DAY_MS, HOUR_MS, instantAt, MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect, test } from 'vitest';
import { providersOf } from '../support/providers.ts';
import { noticeTypes, stampOf } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { everything, opened, openedAfter, sell, sellClassic, trade } from './trade.ts';

const BILLING = { provider: 'billing' };
const CLASSIC = { provider: 'classic' };
const eventCounts = ({ providers }) => providers[0].counts.events;
const scheduled = { reconcileEveryMs: 15 * MINUTE_MS };

const aWeekBack = (clock) => ({ since: instantAt(clock.now() - 7 * DAY_MS) });

function sellDaysAgo({ paddle, clock }) {
  sell(paddle);
  sellClassic(paddle);
  clock.advance(4 * DAY_MS);
}

test('a sale is told before its refund or dispute from the same page', async () => {
  const { paddle, paddlock } = await opened('memory');
  paddle.billing.chargeback(sell(paddle).transactionId);
  paddle.classic.refund(sellClassic(paddle).orderId);

  await paddlock.reconcile(BILLING);
  await paddlock.reconcile(CLASSIC);

  const { data } = await paddlock.listNotices();
  expect(data.map(({ type }) => type).filter((type) => type.startsWith('order.'))).toEqual([
    'order.paid',
    'order.disputed',
    'order.paid',
    'order.refunded',
  ]);
});

onEachStore('Reconciling', (kind) => {
  test('a first call leaves sales from before the database alone, and says how to go on', async () => {
    const { paddle, paddlock } = await openedAfter(kind, sellDaysAgo);
    const { transactionId } = sell(paddle);

    const { providers } = await paddlock.reconcile();

    expect((await paddlock.listOrders()).data).toMatchObject([{ payments: [{ transactionId }] }]);
    expect(await noticeTypes(paddlock)).toEqual(['order.paid']);
    const warnings = [expect.stringMatching(/^Left alone 1 sale from .*paddlock import.*--since/)];
    expect(providers).toMatchObject(Array(2).fill({ leftAlone: 1, warnings }));
  });

  test('`since` tells of the sales from before the database, and lists their events', async () => {
    const { paddle, paddlock, clock } = await openedAfter(kind, sellDaysAgo);

    const { providers } = await paddlock.reconcile(aWeekBack(clock));

    expect(await noticeTypes(paddlock)).toEqual(['order.paid', 'order.paid']);
    expect((await paddlock.listEvents({ status: 'applied' })).data).toHaveLength(paddle.events.length);
    expect(providers[1].counts.events).toMatchObject({ read: 1, applied: 1, history: 0 });
  });

  test('the schedule leaves sales from before the database for `since` to tell of', async () => {
    const { paddle, paddlock, clock } = await openedAfter(kind, sellDaysAgo, scheduled);
    sell(paddle);
    sellClassic(paddle);
    for (let turn = 0; turn < 2; turn++) {
      clock.advance(15 * MINUTE_MS);
      await paddlock.runDue();
    }
    expect((await paddlock.listOrders({})).data).toHaveLength(2);
    expect(await noticeTypes(paddlock)).toHaveLength(2);
    expect(paddle.calls.length).toBeLessThan(10);

    expect((await paddlock.reconcile(BILLING)).providers).toMatchObject([{ leftAlone: 1 }]);
    await paddlock.reconcile(aWeekBack(clock));
    expect(await noticeTypes(paddlock)).toEqual(Array(4).fill('order.paid'));
  });

  test('a gap past 90 days is filled from the lists of entities, and Classic says what it cannot fill', async () => {
    const { paddle, paddlock, clock } = await opened(kind);
    await paddlock.reconcile(BILLING);
    clock.advance(DAY_MS);
    const { transactionId } = sell(paddle);
    paddle.billing.refund(transactionId, { amount: 100 });
    clock.advance(100 * DAY_MS);

    const [billing, classic] = (await paddlock.reconcile()).providers;

    expect(billing).toMatchObject({ gap: null, counts: { payments: { applied: 1 }, events: { read: 0 } } });
    expect(classic.gap.endsAt).toBe(instantAt(clock.now() - 90 * DAY_MS));
    expect(await noticeTypes(paddlock)).toEqual(['order.paid', 'order.refunded']);
    expect(Object.keys((await paddlock.reconcile(BILLING)).providers[0].counts)).toEqual(['events']);
  });

  test('one run at a time', async () => {
    const { paddle, paddlock, openNode } = await opened(kind);
    const other = openNode();
    paddle.beforeReply('GET /events', () =>
      expect(other.importHistory({ waitMs: 0 })).rejects.toMatchObject({ code: 'conflict' }),
    );
    await paddlock.reconcile(BILLING);
    await paddle.close();
    expect(paddle.calls.map(({ path }) => path)).not.toContain('/transactions');
  });

  test('nodes share one schedule, which starts an interval after the database first ran', async () => {
    const { paddle, paddlock, clock, openNode } = await opened(kind, scheduled);
    const nodes = [paddlock, openNode(scheduled), openNode(scheduled)];
    const readsAfter = async (durationMs) => {
      clock.advance(durationMs);
      await Promise.all(nodes.map((node) => node.runDue()));
      return paddle.calls.filter(({ path }) => path === '/events').length;
    };
    sell(paddle);

    expect(await readsAfter(15 * MINUTE_MS - 1)).toBe(0);
    expect(await readsAfter(1)).toBe(1);
    expect(await noticeTypes(paddlock)).toEqual(['order.paid']);
    expect(await readsAfter(14 * MINUTE_MS)).toBe(1);
    expect(await readsAfter(MINUTE_MS)).toBe(2);
  });
});

test('a `since` in the future is refused, and does not use up the first call', async () => {
  const { paddlock } = await openedAfter('memory', sellDaysAgo);

  await expect(paddlock.reconcile({ since: '2099-01-01' })).rejects.toThrow(/^since: .* is in the future/);

  expect((await paddlock.reconcile()).providers).toMatchObject([{ leftAlone: 1 }, { leftAlone: 1 }]);
});

test("each sale left alone counts once, and none that is booked or another store's", async () => {
  const { paddlock, deliver, before } = await openedAfter('memory', ({ paddle }) => {
    const { billing } = paddle;
    for (let sale = 0; sale < 60; sale++) billing.refund(sell(paddle).transactionId, { amount: 100 });
    billing.buy({ items: [billing.prices.oneTime], customData: stampOf('theirs', 'other') });
    return sell(paddle);
  });
  await deliver(before);

  expect((await paddlock.reconcile(BILLING)).providers).toMatchObject([{ leftAlone: 60 }]);
  expect((await paddlock.reconcile(BILLING)).providers).toMatchObject([{ leftAlone: 0, warnings: [] }]);
  await paddlock.importHistory(BILLING);
  expect((await paddlock.listOrders()).data).toHaveLength(61);
  expect(await noticeTypes(paddlock)).toEqual(['order.paid']);
});

test('`since` limits a first call, and later calls keep to it', async () => {
  const { paddlock, clock } = await openedAfter('memory', (shop) => {
    sellDaysAgo(shop);
    sellDaysAgo(shop);
  });
  await paddlock.reconcile({ since: instantAt(clock.now() - 5 * DAY_MS) });
  await paddlock.reconcile();
  expect(await noticeTypes(paddlock)).toEqual(['order.paid', 'order.paid']);
});

test('the schedule finishes a call that was cut off, notices included', async () => {
  const past = ({ paddle }) => Array.from({ length: 60 }, () => sell(paddle));
  const { paddlock, clock } = await openedAfter('memory', past, scheduled);
  const stop = new AbortController();
  await paddlock.reconcile({
    ...BILLING,
    ...aWeekBack(clock),
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  expect((await noticeTypes(paddlock)).length).toBeLessThan(60);
  clock.advance(15 * MINUTE_MS);
  await paddlock.runDue();
  expect(await noticeTypes(paddlock)).toHaveLength(60);
});

test("imported history is not told later, and both runs together fit Classic's 150 calls a minute", async () => {
  const { paddle, paddlock, clock, openNode } = await openedAfter('memory', ({ paddle }) => trade(paddle, 3));
  trade(paddle, 3);
  clock.advance(DAY_MS);
  await paddlock.importHistory({ before: instantAt(clock.now()) });
  sell(paddle);
  await openNode().reconcile();
  expect(paddle.calls.filter(({ path }) => path.endsWith('/alert/webhooks')).length).toBeLessThan(100);
  await openNode().reconcile({ since: instantAt(clock.now() - 9 * DAY_MS) });
  expect(await noticeTypes(paddlock)).toEqual(['order.paid']);
});

test('counts tell what was new from what a webhook had brought', async () => {
  const { paddle, paddlock, deliver } = await opened('memory');
  const heard = (await deliver(sell(paddle))).events.length;
  const lost = sell(paddle).events.length;
  expect(eventCounts(await paddlock.reconcile(BILLING))).toEqual({
    read: heard + lost,
    applied: lost,
    repeated: heard,
    waiting: 0,
    ignored: 0,
    failed: 0,
    history: 0,
  });
});

/** A node whose Billing replies pass through `edit`. */
function editing({ paddle, clock, openNode }, edit) {
  const fetch = async (url, init) => {
    const reply = await (await paddle.billingOptions.fetch(url, init)).json();
    return Response.json(url.includes('/events') ? { ...reply, data: edit(reply.data) } : reply);
  };
  return openNode({ providers: [paddleBilling({ ...paddle.billingOptions, clock, fetch })] });
}

test('an event that is listed late, behind newer ones, is found by the next run or by `since`', async () => {
  const shop = await opened('memory');
  const { paddle, clock } = shop;
  const since = instantAt(clock.now());
  const veryLate = sell(paddle);
  clock.advance(HOUR_MS);
  // More than a page lies between the two.
  for (let sale = 0; sale < 100; sale++) sell(paddle);
  clock.advance(5 * HOUR_MS);
  const late = sell(paddle);
  clock.advance(30 * MINUTE_MS);
  sell(paddle);
  let hidden = [...veryLate.events, ...late.events].map(({ id }) => id);
  const node = editing(shop, (events) => events.filter(({ event_id }) => !hidden.includes(event_id)));
  await node.reconcile();
  hidden = [];
  clock.advance(15 * MINUTE_MS);

  expect(eventCounts(await node.reconcile()).applied).toBe(late.events.length);
  expect(eventCounts(await node.reconcile({ since })).applied).toBe(veryLate.events.length);
});

test("the position holds when this machine's clock is hours ahead of Paddle's", async () => {
  const { paddle, clock, openNode } = await opened('memory');
  const node = openNode({ clock: { ...clock, now: () => clock.now() + 3 * HOUR_MS } });
  sell(paddle);
  await node.reconcile(BILLING);
  for (let sale = 0; sale < 60; sale++) sell(paddle);
  await node.reconcile(BILLING);
  expect(await noticeTypes(node)).toHaveLength(61);
});

test('an event that cannot be understood is kept as failed, and holds up no other', async () => {
  const shop = await opened('memory');
  const { events } = sell(shop.paddle);
  const node = editing(shop, (listed) => listed.with(0, { ...listed[0], data: 'nonsense' }));
  const report = await node.reconcile();
  expect(eventCounts(report)).toMatchObject({ failed: 1, applied: events.length - 1 });
  expect(report.providers[0].warnings).toEqual([expect.stringContaining(events[0].id)]);
  expect((await node.listEvents({ status: 'failed' })).data).toHaveLength(1);
});

test("alerts that arrive while Classic's pages are read push none out of sight", async () => {
  const { paddle, paddlock, database } = await opened('memory');
  const sellMany = (count) => Array.from({ length: count }, () => sellClassic(paddle));
  sellMany(600);
  paddle.beforeEffect(
    ({ body }) => String(body?.page) === '2',
    () => sellMany(30),
  );

  expect(eventCounts(await paddlock.reconcile(CLASSIC))).toMatchObject({ read: 630, applied: 630 });
  expect(await everything(database.open().orders)).toHaveLength(630);
});

test('after an import that was cut off, an old refund brings in its older payment without a notice', async () => {
  const stop = new AbortController();
  const { paddlock, clock } = await openedAfter('memory', ({ paddle, clock }) => {
    const { transactionId } = sell(paddle);
    clock.advance(100 * DAY_MS);
    const { events } = paddle.billing.refund(transactionId);
    // Paddle need not report the transaction again.
    for (const event of events.filter(({ type }) => type.startsWith('transaction.')))
      paddle.events.splice(paddle.events.indexOf(event), 1);
  });
  await paddlock.importHistory({ ...BILLING, signal: stop.signal, onProgress: () => stop.abort() });
  await paddlock.reconcile(BILLING);
  clock.advance(HOUR_MS);
  await paddlock.runDue();
  expect((await paddlock.listOrders({})).data).toMatchObject([{ status: 'refunded' }]);
  expect(await noticeTypes(paddlock)).toEqual([]);
});

test('it waits out a long 429, and keeps to half of the rate limit', async () => {
  const { paddle, paddlock, clock } = await opened('memory');
  await paddlock.reconcile(BILLING);
  const waitsMs = [];
  const stop = new AbortController();
  const onProgress = ({ waitMs }) => {
    if (waitMs === 0) return;
    waitsMs.push(waitMs);
    if (waitsMs.length === 1) setImmediate(() => clock.advance(waitMs));
    else stop.abort();
  };
  paddle.fail('GET /events', { with: 'rate_limit', retryAfterSeconds: 11 });
  let runs = 0;
  while (runs < 200 && (await paddlock.reconcile({ ...BILLING, onProgress, signal: stop.signal })).complete)
    runs++;

  expect(waitsMs).toEqual([11 * SECOND_MS, 49 * SECOND_MS]);
  expect(paddle.calls.filter(({ path }) => path === '/events')).toHaveLength(120);
});

test.each([
  ['billing', 'GET /events', { with: 'html' }],
  ['classic', 'POST /alert/webhooks', { with: 'html' }],
  ['classic', 'POST /alert/webhooks', { with: 'server_error' }],
])('it waits a minute after a 429 that names no wait: %s, %s, %j', async (provider, call, fault) => {
  const { paddle, clock, openNode } = await opened('memory');
  sell(paddle);
  sellClassic(paddle);
  // The adapter's own short back-offs pass at once.
  const hasty = {
    now: () => clock.now(),
    after: (delayMs, callback) =>
      delayMs < SECOND_MS ? systemClock.after(0, callback) : clock.after(delayMs, callback),
  };
  const providers = providersOf(paddle, hasty);
  const paddlock = openNode({ providers });
  const waitsMs = [];
  const onProgress = async ({ waitMs }) => {
    if (waitMs > 0) waitsMs.push(waitMs);
    // In steps, so that the run keeps its lease.
    for (let passedMs = 0; passedMs < waitMs; passedMs += SECOND_MS) {
      await new Promise(setImmediate);
      clock.advance(SECOND_MS);
    }
  };
  paddle.fail(call, { ...fault, status: 429, times: 3 });

  const since = instantAt(clock.now() - HOUR_MS);
  const { complete } = await paddlock.reconcile({ provider, since, onProgress });

  expect([complete, waitsMs]).toEqual([true, [MINUTE_MS]]);
  expect(await noticeTypes(paddlock)).toEqual(['order.paid']);
});

test("one provider's failure is thrown after the other has been read, and loses no position", async () => {
  const { paddle, paddlock } = await opened('memory');
  sell(paddle);
  sellClassic(paddle);
  paddle.fail('GET /events', { with: 'refusal', code: 'forbidden', status: 403 });
  await expect(paddlock.reconcile()).rejects.toMatchObject({ code: 'provider_refused' });
  expect(await noticeTypes(paddlock)).toEqual(['order.paid']);
  await paddlock.reconcile();
  expect(await noticeTypes(paddlock)).toEqual(['order.paid', 'order.paid']);
});

test("a scheduled run delays no notice, ends with runDue's budget, and stays due", async () => {
  const { paddle, paddlock, clock, deliver } = await opened('memory', scheduled);
  const heard = deferred();
  paddlock.on('order.paid', 'licence', () => heard.resolve());
  clock.advance(15 * MINUTE_MS);
  await deliver(sell(paddle));
  sellClassic(paddle);
  paddle.beforeReply('GET /events', async () => {
    await heard.promise;
    clock.advance(4 * SECOND_MS);
  });

  expect(await paddlock.runDue({ budgetMs: 4 * SECOND_MS })).toMatchObject({ delivered: 1 });
  expect(await paddlock.runDue()).toMatchObject({ delivered: 1 });
});

function deferred() {
  let resolve: () => void;
  const promise = new Promise<void>((resolving) => {
    resolve = resolving;
  });
  return { promise, resolve };
}

test('a scheduled run that fails is tried again after five minutes, and an interval of 0 never runs', async () => {
  const { paddle, paddlock, clock, openNode } = await opened('memory', scheduled);
  sell(paddle);
  clock.advance(DAY_MS);
  await openNode({ reconcileEveryMs: 0 }).runDue();
  expect(paddle.calls).toEqual([]);
  paddle.fail('GET /events', { with: 'refusal', code: 'forbidden', status: 403 });
  await paddlock.runDue();
  await paddlock.runDue();
  expect(await noticeTypes(paddlock)).toEqual([]);
  clock.advance(5 * MINUTE_MS);
  await paddlock.runDue();
  expect(await noticeTypes(paddlock)).toEqual(['order.paid']);
});

test('bad options and missing credentials are named', async () => {
  const { paddlock, openNode } = await openShop('memory');
  await expect(paddlock.reconcile({ since: '04/01/2027' })).rejects.toThrow('since: Invalid time');
  await expect(paddlock.reconcile({ provider: 'stripe' })).rejects.toThrow('No provider named "stripe"');
  await expect(openNode({ providers: [] }).reconcile()).rejects.toThrow('needs API credentials');
});

test("the schedule books a Classic sale made in the very second of the database's first run", async () => {
  const { paddle, paddlock, clock } = await openedAfter(
    'memory',
    ({ clock }) => clock.advance(500),
    scheduled,
  );
  sellClassic(paddle);
  clock.advance(15 * MINUTE_MS);
  await paddlock.runDue();
  expect(await noticeTypes(paddlock)).toEqual(['order.paid']);
});
