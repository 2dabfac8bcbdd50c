import { memoryStore } from '@paddlock/adapter-memory';
import { paddleBilling } from '@paddlock/adapter-paddle';
import { DAY_MS, instantAt } from '@paddlock/domain/ports';
import { expect, onTestFinished, test } from 'vitest';
import { noticeTypes } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { booksOf, opened, openedAfter, rowsOf, sell, sellClassic, trade } from './trade.ts';

const BILLING = { provider: 'billing' };
const countsOf = ({ providers }) => providers.map(({ counts }) => counts);

onEachStore('Importing', (kind) => {
  test('history ends in the books that its webhooks would have made, with no notices', async () => {
    const shop = await openedAfter(kind, ({ paddle }) => trade(paddle, 15));
    const { paddle, paddlock, clock } = shop;
    const store = shop.database.open();
    onTestFinished(() => store.close());
    const controlStore = memoryStore({ clock });
    const control = shop.openNode({ store: controlStore });
    await shop.deliver(paddle.events, control);

    const before = [await rowsOf(store), await store.settings.list('')];
    const preview = await shop.openNode().importHistory({ dryRun: true });
    expect([await rowsOf(store), await store.settings.list('')]).toEqual(before);

    const report = await paddlock.importHistory();
    expect(countsOf(report)).toEqual(countsOf(preview));
    expect(countsOf(report)[0]).toMatchObject({
      payments: { read: 45, applied: 45, history: 45 },
      subscriptions: { read: 15, applied: 15 },
      adjustments: { read: 10, applied: 10 },
    });
    expect(report.providers[1].warnings).toEqual([]);
    expect(await booksOf(paddlock, store)).toEqual(await booksOf(control, controlStore));
    expect(await noticeTypes(paddlock)).toEqual([]);

    const rows = await rowsOf(store);
    expect(countsOf(await paddlock.importHistory(BILLING))[0].payments).toMatchObject({ repeated: 45 });
    expect(await rowsOf(store)).toEqual(rows);
  });

  test('another process carries on where one stopped', async () => {
    const { paddlock, openNode } = await openedAfter(kind, ({ paddle }) => trade(paddle, 15));
    const stop = new AbortController();
    const onProgress = ({ subject }) => subject === 'payments' && stop.abort();
    const first = await paddlock.importHistory({ ...BILLING, onProgress, signal: stop.signal });
    expect(first).toMatchObject({ complete: false, providers: [{ counts: { payments: { read: 30 } } }] });
    expect(await openNode().importHistory(BILLING)).toMatchObject({
      complete: true,
      providers: [{ resumed: true, counts: { payments: { read: 15, applied: 15 } } }],
    });
  });

  test('a dry run leaves an empty database empty', async () => {
    const { paddle, paddlock, database } = await openShop(kind);
    const store = database.open();
    onTestFinished(() => store.close());
    const schema = await store.schema();
    sell(paddle);
    const report = await paddlock.importHistory({ ...BILLING, dryRun: true });
    expect(countsOf(report)[0].payments).toMatchObject({ read: 1, applied: 1 });
    expect(await store.schema()).toEqual(schema);
  });
});

test('a sale and a cancellation during the import keep their notices when it books them first', async () => {
  const shop = await openedAfter('memory', ({ paddle }) => sell(paddle, 'monthly'));
  const { paddle, paddlock, before } = shop;
  const live = [];
  paddle.beforeEffect('GET /transactions', () => {
    live.push(...sell(paddle).events);
    live.push(...paddle.billing.cancel(before.subscriptionId, { effectiveFrom: 'immediately' }).events);
  });
  await paddlock.importHistory(BILLING);
  await shop.deliver(live);
  expect(await noticeTypes(paddlock)).toEqual(['order.paid', 'subscription.canceled']);
});

test('a sale from before the database, whose webhook is still being retried, keeps its notice', async () => {
  const { paddlock, deliver, before } = await openedAfter('memory', async ({ paddle }) => {
    sell(paddle);
    sellClassic(paddle);
    const events = [...sell(paddle).events, ...sellClassic(paddle).events];
    await paddle.deliver(events, { to: () => new Response(null, { status: 503 }), retries: 0 });
    return events;
  });
  await paddlock.importHistory();
  await deliver(before);
  expect((await paddlock.listOrders({})).data).toHaveLength(4);
  expect(await noticeTypes(paddlock)).toEqual(['order.paid', 'order.paid']);
});

test('a live refund that waits for an old payment keeps its notice', async () => {
  const { paddle, paddlock, deliver, before } = await openedAfter('memory', ({ paddle }) => sell(paddle));
  const { events } = paddle.billing.refund(before.transactionId);
  await deliver(events.filter(({ type }) => type.startsWith('adjustment.')));
  await paddlock.importHistory(BILLING);
  expect(await noticeTypes(paddlock)).toContain('order.refunded');
});

test('`before` moves the end of history, but not into the future', async () => {
  const { paddle, paddlock, clock } = await opened('memory');
  sell(paddle);
  clock.advance(DAY_MS);
  await expect(paddlock.importHistory({ before: '2099-01-01' })).rejects.toThrow('in the future');
  const report = await paddlock.importHistory({ ...BILLING, before: instantAt(clock.now()) });
  expect(countsOf(report)[0].payments).toMatchObject({ history: 1 });
  expect(await noticeTypes(paddlock)).toEqual([]);
});

test('a key that cannot read the notification settings still imports, with a warning', async () => {
  const { paddle, paddlock } = await openedAfter('memory', ({ paddle }) => sell(paddle));
  paddle.fail('GET /notification-settings', { with: 'refusal', code: 'forbidden', status: 403 });
  expect((await paddlock.importHistory(BILLING)).providers).toMatchObject([
    { counts: { payments: { applied: 1 } }, warnings: [expect.stringContaining('still being retried')] },
  ]);
});

test.each([403, 404])("a proxy's %i for the notifications is only a warning", async (status) => {
  const { paddle, paddlock } = await openedAfter('memory', ({ paddle }) => sell(paddle));
  paddle.fail('GET /notifications', { with: 'html', status });
  expect((await paddlock.importHistory(BILLING)).providers).toMatchObject([
    { counts: { payments: { applied: 1 } }, warnings: [expect.stringContaining('still being retried')] },
  ]);
});

test('an outage whose words mention a 404 stops the import, which would else lose notices', async () => {
  const { paddle, clock, openNode } = await opened('memory');
  const error = { code: 'bad_gateway', detail: 'The upstream said HTTP 404' };
  const fetch = async (url, init) =>
    url.includes('/notification-settings')
      ? Response.json({ error }, { status: 502, headers: { 'retry-after': '60' } })
      : paddle.billingOptions.fetch(url, init);
  const node = openNode({ providers: [paddleBilling({ ...paddle.billingOptions, clock, fetch })] });
  await expect(node.importHistory()).rejects.toMatchObject({ code: 'provider_unavailable' });
});

test('a proxy that hides the notification settings stops neither an import nor the doctor', async () => {
  const { paddle, clock, openNode } = await openedAfter('memory', ({ paddle }) => sell(paddle));
  const fetch = async (url, init) =>
    url.includes('/notification')
      ? new Response('Not found', { status: 404 })
      : paddle.billingOptions.fetch(url, init);
  const node = openNode({ providers: [paddleBilling({ ...paddle.billingOptions, clock, fetch })] });
  expect(countsOf(await node.importHistory())[0].payments).toMatchObject({ applied: 1 });
  expect((await node.doctor()).checks).toContainEqual(
    expect.objectContaining({ name: 'billing event types', status: 'warning' }),
  );
});

test('an imported renewal counts as applied, since no handler is to hear of it', async () => {
  const { paddle, paddlock, deliver, before } = await openedAfter('memory', ({ paddle }) => {
    const { subscriptionId } = sell(paddle, 'monthly');
    paddle.billing.renew(subscriptionId);
    return subscriptionId;
  });
  await paddlock.importHistory({ provider: 'billing' });
  await deliver(paddle.billing.renew(before));

  const { data } = await paddlock.listOrders({ subscriptionId: before });

  expect(data.map(({ applied }) => applied)).toEqual([undefined, true, false]);
});

test('a renewal whose notice is held back does not count as applied', async () => {
  const { paddle, paddlock, checkout, deliver } = await openedAfter('memory', () => {});
  const { billing } = paddle;
  const { order, customData } = await checkout(billing.prices.monthly.id);
  await paddlock.holdOrder(order.id);
  const { subscriptionId } = await deliver(billing.buy({ items: [billing.prices.monthly], customData }));
  const { transactionId } = await deliver(billing.renew(subscriptionId));

  expect((await paddlock.listOrders({ transactionId })).data).toMatchObject([{ applied: false }]);
});
