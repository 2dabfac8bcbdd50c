import { afterEach, beforeEach, expect, it } from 'vitest';
import { kindEntries } from '../../model/kinds.ts';
import { type Edits, type RowOf, type Section, sortOrderOf } from '../../ports/archive.ts';
import { withSession } from '../../ports/store.ts';
import { newId, newIds } from './awkward-text.ts';
import {
  sampleCase,
  sampleDelivery,
  sampleEvent,
  sampleNotice,
  sampleOrder,
  sampleRecord,
} from './sample-rows.ts';
import { describeStore, type MakeStore } from './store-under-test.ts';

type Row = RowOf<Section>;

/** More than a store is likely to read at once. */
const MANY = 1100;
/** In UTF-8 they sort as listed. In UTF-16, or in any language's collation, they do not. */
const AWKWARD_KEYS = ['B', 'a', 'a ', 'é', '\uFFFD', '😀'];

/** For each section, the row with this key, and the same row after a change. */
function samples(): [Section, (key: string, changed: boolean) => Row][] {
  const version = (changed: boolean) => (changed ? 3 : 7);
  const [opened, event, notice, delivery] = [sampleCase(), sampleEvent(), sampleNotice(), sampleDelivery()];
  return [
    ...kindEntries().map(([name]): [Section, (id: string, changed: boolean) => Row] => [
      name,
      (id, changed) => ({ ...sampleRecord(name, id), version: version(changed) }),
    ]),
    ['cases', (id, changed) => ({ ...opened, id, status: changed ? 'resolved' : 'open' })],
    ['events', (id, changed) => ({ ...event, id, body: changed ? null : `{"é":"${id}"}` })],
    ['notices', (id, routed) => ({ ...notice, id, routed })],
    ['deliveries', (id, changed) => ({ ...delivery, id, version: version(changed) })],
    ['markers', (reference) => ({ orderId: `order ${reference.length % 2}`, reference })],
    ['leases', (resource, changed) => ({ resource, owner: 'me', fence: version(changed), expiresAtMs: 0 })],
    ['settings', (name, changed) => ({ name, value: changed ? '' : name })],
    ['tallies', (name, changed) => ({ hourMs: name.length % 2 ? 9 : 10, name, count: version(changed) })],
  ];
}

export function archiveContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: Archive`, makeStore, (tested) => {
    async function batchesOf<Name extends Section>(section: Name): Promise<RowOf<Name>[][]> {
      const batches: RowOf<Name>[][] = [];
      for await (const batch of tested.store.archive.read(section)) batches.push(batch);
      return batches;
    }
    const rowsOf = async <Name extends Section>(section: Name) => (await batchesOf(section)).flat();
    const write = <Name extends Section>(section: Name, edits: Partial<Edits<RowOf<Name>>>) =>
      tested.store.archive.write(section, { removed: [], replaced: [], added: [], ...edits });

    beforeEach(() => tested.store.archive.setState('unfinished'));
    afterEach(async () => {
      await tested.store.archive.setState('unfinished');
      for (const [section] of samples()) await write(section, { removed: await rowsOf(section) });
    });

    it.each(samples())('adds, replaces, removes and reads %s whole and in order', async (section, rowOf) => {
      const order = sortOrderOf(section);
      const inOrder = (rows: Row[]) => (order ? rows.toSorted(order) : rows);
      const added = [...AWKWARD_KEYS].reverse().map((key) => rowOf(key, false));
      await write(section, { added });
      expect(await rowsOf(section)).toEqual(inOrder(added));

      const [moved, replaced] = [rowOf('😀', true), rowOf('a', true)];
      await write(section, { removed: added.slice(0, 2), replaced: [replaced], added: [moved] });
      expect(await rowsOf(section)).toEqual(inOrder([...added.slice(2).with(2, replaced), moved]));
    });

    it('sorts keys by their UTF-8 bytes', async () => {
      await write('settings', { added: AWKWARD_KEYS.toReversed().map((key) => ({ name: key, value: '' })) });
      expect((await rowsOf('settings')).map((setting) => setting.name)).toEqual(AWKWARD_KEYS);
    });

    it('reads more rows than fit in a batch', async () => {
      const ids = newIds(MANY);
      const orders = ids.map((id) => sampleOrder({ id }));
      const markers = ids.map((reference, index) => ({ orderId: `order ${index % 2}`, reference }));
      await write('orders', { added: orders });
      await write('markers', { added: markers });

      expect(await rowsOf('orders')).toEqual(orders);
      expect(await rowsOf('markers')).toEqual(markers.toSorted(sortOrderOf('markers')));
    });

    it('gives the other ports what it wrote, indexed', async () => {
      const { store } = tested;
      const order = sampleOrder({ version: 5, account: 'ada', dueAtMs: 3 });
      const [event, routed, unrouted] = [sampleEvent({ status: 'failed' }), sampleNotice(), sampleNotice()];
      const delivery = sampleDelivery({ version: 2, dueAtMs: 3 });
      await write('orders', {
        added: [sampleOrder({ id: 'gone', account: 'ada' }), sampleOrder({ ...order, account: 'bo' })],
      });
      await write('orders', { removed: [sampleOrder({ id: 'gone' })], replaced: [order] });
      await write('events', { added: [{ ...event, body: 'raw' }] });
      await write('notices', {
        added: [
          { ...routed, routed: true },
          { ...unrouted, routed: false },
        ],
      });
      await write('deliveries', { added: [delivery] });
      await write('leases', { added: [{ resource: 'job', owner: 'me', fence: 2 ** 50, expiresAtMs: 0 }] });
      await store.archive.setState('open');

      expect((await store.orders.list({ limit: 9, account: 'ada' })).data).toEqual([order]);
      expect((await store.orders.list({ limit: 9, account: 'bo' })).data).toEqual([]);
      expect(await store.orders.due(3, 9)).toEqual([order]);
      expect((await store.inbox.list({ limit: 9, status: 'failed' })).data).toEqual([event]);
      expect(await store.outbox.unrouted(9)).toEqual([unrouted]);
      expect(await store.outbox.due([delivery.handler], 3, 9)).toEqual([delivery]);
      expect((await store.leases.acquire('job', 'you', 1000))?.fence).toBeGreaterThan(2 ** 50);
      await tested.expectConflict({ orders: [order] });
      await tested.commit({ orders: [{ ...order, version: 6 }] });
    });

    it('reads what the other ports wrote', async () => {
      const { store } = tested;
      const [event, notice] = [{ ...sampleEvent({ status: 'failed' }), body: 'raw' }, sampleNotice()];
      await store.archive.setState('open');
      await tested.commit({ events: [event], notices: [notice], routedNoticeIds: [notice.id] });
      const lease = await store.leases.acquire('job', 'me', 60_000);
      await store.leases.release('job', 'me');

      expect(await rowsOf('events')).toEqual([event]);
      expect(await rowsOf('notices')).toEqual([{ ...notice, routed: true }]);
      expect(await rowsOf('leases')).toEqual([
        { resource: 'job', owner: 'me', fence: lease?.fence, expiresAtMs: 0 },
      ]);
    });

    it.each(['open', 'retired'] as const)('writes nothing to a store that is %s', async (state) => {
      await tested.store.archive.setState(state);

      await expect(write('orders', { added: [sampleOrder()] })).rejects.toThrow();
      expect(await rowsOf('orders')).toEqual([]);
    });

    it.each(['retired', 'unfinished'] as const)('while %s, can be read but not written', async (state) => {
      const { store } = tested;
      const order = sampleOrder();
      await store.archive.setState('open');
      await tested.commit({ orders: [order] });
      await store.settings.put('kept', '');
      const schema = await store.schema();
      const writes = [
        () => store.migrate(),
        () => withSession(store, (session) => session.commit({ orders: [sampleOrder()] })),
        () => withSession(store, (session) => session.commit({ orders: [{ ...order, version: 2 }] })),
        () => store.settings.put(newId(), ''),
        () => store.settings.putIfAbsent(newId(), ''),
        () => store.settings.remove('kept'),
        () => store.leases.acquire('job', 'me', 1000),
        () => store.tallies.add([{ hourMs: 0, name: 'a', count: 1 }]),
      ];

      await store.archive.setState(state);
      expect([await store.archive.state(), await store.schema()]).toEqual([state, schema]);
      for (const write of writes) await expect(write(), String(write)).rejects.toThrow(/paddlock copy/);
      await tested.expectRead((from) => from.orders.get([order.id]), [order]);

      await store.archive.setState('open');
      expect(await store.archive.state()).toBe('open');
      for (const write of writes) await write();
    });
  });
}
