import { commit } from './fixtures.ts';
import { event, everything, order, range } from './records.ts';

/** Fills every table with a few thousand rows, and returns one small use of each kind of query. */
export async function everyQuery(store, runSql) {
  const ids = range(3000).map((index) => `id ${index}`);
  await commit(store, { ...everything(ids), routedNoticeIds: ids.slice(0, -2) });
  await store.tallies.add(ids.map((name, hourMs) => ({ name, hourMs, count: 1 })));
  await runSql('INSERT INTO paddlock_settings SELECT id, id FROM paddlock_orders');
  await runSql('INSERT INTO paddlock_leases SELECT id, id, 1, 0, 0 FROM paddlock_orders');
  const [id, some] = [ids[1500], ids.slice(1500, 1503)];
  const lists = [
    [store.orders.list, { bookedOnly: true }],
    [store.orders.list, { account: id }],
    [store.orders.list, { status: 'on_hold', bookedOnly: true }],
    [store.orders.list, { kind: 'grant', bookedOnly: true }],
    [store.subscriptions.list, {}],
    [store.subscriptions.list, { status: 'paused' }],
    [store.cases.list, { statusAndKind: 'open overlap' }],
    [store.subscriptions.list, { account: id }],
    [store.cases.list, { status: 'open' }],
    [store.cases.list, { orderId: id, status: 'resolved' }],
    [store.inbox.list, { status: 'applied' }],
    [store.inbox.list, { status: 'failed' }],
    [store.inbox.list, { orderId: id, status: 'applied' }],
    [store.inbox.list, { subscriptionId: id }],
    [store.outbox.list, {}],
    [store.outbox.list, { unrouted: true }],
    [store.outbox.listDeliveries, { status: 'pending' }],
    [store.outbox.listDeliveries, { status: 'dead' }],
  ];
  const pages = [{}, { newestFirst: true }, { after: '1000' }, { after: '2000', newestFirst: true }];
  return [
    ...lists.flatMap(([list, filter]) =>
      pages.map((page) =>
        Object.assign(() => list({ limit: 5, ...filter, ...page }), { query: { ...filter, ...page } }),
      ),
    ),
    () => store.orders.get(some),
    () => store.orders.links(some),
    () => store.accounts.get(some),
    () => store.orders.due(5000, 5),
    () => store.markers.get(some),
    () => store.subscriptions.get(some),
    () => store.cases.get(some),
    () => store.inbox.get(some),
    () => store.inbox.body(id),
    () => store.inbox.bodies(some),
    () => store.outbox.get(some),
    () => store.outbox.unrouted(5),
    () => store.outbox.unroutedAmong(some),
    () => store.outbox.due(['mail', 'licences'], 5000, 5),
    () => store.outbox.firstUnfinished(some, ['mail', 'licences']),
    () => store.outbox.deliveries(some),
    () => store.settings.list(id),
    () => store.tallies.since(2995),
    () => store.leases.acquire(id, 'me', 1000),
    () => commit(store, { orders: some.map((each) => order(each, { version: 2 })) }),
    () => commit(store, { eventOutcomes: some.map((each) => event(each)), droppedBodyIds: some }),
  ];
}
