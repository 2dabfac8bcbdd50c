import { readFileSync } from 'node:fs';
import { copyBooks, createPaddlock, readBooks, silentLogger, undoCopy } from '@paddlock/domain';
import { allRows, DAY_MS, HOUR_MS, KINDS } from '@paddlock/domain/ports';
import { describe, expect, it, onTestFinished } from 'vitest';
import { collect, failEvent, rawStore, trade } from '../books/trading.ts';
import { readBooks as readThroughApi } from '../released-formats/read-books.ts';
import { closedAfterTest, commit, migrated } from '../stores/fixtures.ts';
import { event, everything, order, range } from '../stores/records.ts';
import { openShop } from '../support/shop.ts';
import { queryAt } from '../support/sql.mjs';
import { gate } from '../support/store-hooks.ts';
import { freshDatabase, onEachStore, SERVER_STORES, SQL_STORES } from '../support/stores.ts';

const emptyStore = async (kind) => closedAfterTest((await freshDatabase(kind)).open());

async function storeWith(kind, ids) {
  const store = await migrated(await emptyStore(kind));
  await commit(store, everything(ids));
  return store;
}

const orderIds = async (store) => (await allRows(store.orders.list)).map(({ id }) => id);
const states = (...stores) => Promise.all(stores.map((store) => store.archive.state()));

/** Runs `before` ahead of each call of one of the archive's methods. */
function hooked(store, method, before) {
  const call = async (...args) => {
    await before(...args);
    return store.archive[method](...args);
  };
  return { ...store, archive: { ...store.archive, [method]: call } };
}

const failingAt = (store, failing) =>
  hooked(store, 'write', (section) => {
    if (section === failing) throw new Error('The disk is full');
  });

/** A node of the shop on another store, which the caller closes. */
const nodeOn = (shop, store) => shop.openNode({ wrapStore: (own) => closedAfterTest(own) && store });

for (const [fromKind, toKind] of [
  ['memory', 'sqlite'],
  ...SQL_STORES.map((kind) => [kind, 'memory']),
  ...SERVER_STORES.map((kind) => ['memory', kind]),
]) {
  onEachStore(`a shop that is copied from ${fromKind} to ${toKind}`, () => {
    it('goes on as if nothing had happened', async () => {
      const shop = await openShop(fromKind);
      const { paddlock, paddle, clock, receive } = shop;
      const heard = [];
      const listen = (node, fails) =>
        node.on('order.paid', 'licences', (notice) => {
          if (fails) throw new Error('Down');
          heard.push(notice.id);
        });
      const lease = await paddlock.lease('job', { ttlMs: HOUR_MS }).acquire();
      await lease.release();
      listen(paddlock, false);
      const { plain, subscribed } = await trade(shop);
      await paddlock.runDue();
      const acknowledged = heard.length;
      const unheard = await shop.checkout(paddle.billing.prices.oneTime.id, { account: 'erased-eve' });
      const items = [paddle.billing.prices.oneTime];
      await shop.deliver(paddle.billing.buy({ items, customData: unheard.customData }));
      await paddlock.eraseAccount('erased-eve');
      await failEvent(shop, 'evt_unreadable');
      const before = await readThroughApi(paddlock);
      const [from, to] = [rawStore(shop), await emptyStore(toKind)];

      const report = await copyBooks({ from, to });

      expect(report).toMatchObject({ sourceRetired: true, rows: { orders: (await orderIds(from)).length } });
      const moved = nodeOn(shop, to);
      expect(await readThroughApi(moved)).toEqual(before);
      expect(JSON.stringify(before)).not.toContain('erased-eve');
      expect(await to.inbox.body('evt_unreadable')).toContain('evt_unreadable');
      expect(await to.settings.list('identity')).toEqual(await from.settings.list('identity'));
      expect((await moved.audit()).findings).toEqual([]);
      expect(await receive(plain.events.at(-1), moved)).toMatchObject({ repeated: true });
      expect((await moved.lease('job', { ttlMs: HOUR_MS }).acquire()).fence).toBeGreaterThan(lease.fence);

      listen(moved, false);
      await moved.runDue();
      expect([acknowledged > 0, heard.length, new Set(heard).size]).toEqual([
        true,
        acknowledged + 1,
        acknowledged + 1,
      ]);

      clock.advance(31 * DAY_MS);
      const renewal = paddle.billing.renew(subscribed.subscriptionId);
      await expect(shop.deliver(renewal)).rejects.toThrow(/paddlock copy/);
      await shop.deliver(renewal, moved);
      expect((await moved.listOrders({ transactionId: renewal.transactionId })).data).toMatchObject([
        { account: 'ada', status: 'paid' },
      ]);
    });
  }, [fromKind === 'memory' ? toKind : fromKind]);
}

onEachStore('a copy', (kind) => {
  it('starts no service while it is half made, and goes on from there', async () => {
    const [from, to] = [await storeWith(kind, ['a', 'b']), await emptyStore(kind)];
    await expect(copyBooks({ from, to: failingAt(to, 'events') })).rejects.toThrow(/disk is full/);

    expect(await states(from, to)).toEqual(['open', 'unfinished']);
    await expect(createPaddlock({ store: to }).ready()).rejects.toThrow(/half-made copy/);
    await expect(readBooks({ store: to }).audit()).rejects.toThrow(/half-made copy/);
    await expect(copyBooks({ from: await storeWith(kind, ['other']), to })).rejects.toThrow(/other books/);

    const written = new Set();
    await copyBooks({ from, to: hooked(to, 'write', (section) => written.add(section)) });
    expect([written.has('orders'), written.has('events')]).toEqual([false, true]);
    expect(await states(from, to)).toEqual(['retired', 'open']);
  });

  it('carries over what is written up to the moment that the source is retired', async () => {
    const [source, to] = [await storeWith(kind, ['a', 'c']), await emptyStore(kind)];
    await source.settings.put('removed', '');
    const from = hooked(source, 'setState', async () => {
      await commit(source, everything(['b']));
      await commit(source, { orders: [order('a', { version: 2 })], routedNoticeIds: ['c'] });
      await source.settings.remove('removed');
    });

    await copyBooks({ from, to });

    for (const section of ['orders', 'events', 'notices', 'deliveries', 'markers', 'settings']) {
      const rowsOf = async (store) => (await collect(store.archive.read(section))).flat();
      expect(await rowsOf(to)).toEqual(await rowsOf(source));
    }
    expect(await to.orders.get(['a'])).toMatchObject([{ version: 2 }]);
    expect(await orderIds(to)).toEqual(['a', 'c', 'b']);
  });

  it('refuses a target that holds books, and leaves both as they were', async () => {
    const database = await freshDatabase(kind);
    const [from, same] = [await migrated(database.open()), closedAfterTest(database.open())];
    await expect(copyBooks({ from, to: same })).rejects.toThrow(/is the source itself/);
    await commit(from, { orders: [order('a')] });
    const to = await migrated(await emptyStore(kind));
    await commit(to, { events: [event('theirs')] });

    await expect(copyBooks({ from, to })).rejects.toMatchObject({
      code: 'invalid',
      message: /already holds/,
    });

    expect(await states(from, to)).toEqual(['open', 'open']);
    expect(await to.inbox.get(['theirs'])).toHaveLength(1);
  });

  it('can be undone, since it deletes nothing', async () => {
    const [from, to] = [await storeWith(kind, ['a']), await emptyStore(kind)];
    const leftRunning = createPaddlock({ store: from });
    await leftRunning.ready();
    await copyBooks({ from, to });
    await expect(leftRunning.ready()).rejects.toThrow(/has retired/);
    await expect(copyBooks({ from, to })).rejects.toThrow(/source.*has retired/);
    await expect(copyBooks({ from, to: await emptyStore(kind) })).rejects.toThrow(/has retired/);

    expect([await undoCopy(from), await undoCopy(from)]).toEqual([true, false]);

    await leftRunning.ready();
    await commit(from, { orders: [order('b')] });
    expect(await orderIds(from)).toEqual(['a', 'b']);
  });
});

describe('a copy', () => {
  const stores = async (ids = ['a']) => [await storeWith('memory', ids), await emptyStore('memory')];

  it('does not retire the source when the target reads back otherwise', async () => {
    const [from, target] = await stores();
    const spoiling = (section, edits) =>
      target.archive.write(section, { ...edits, added: edits.added.map((row) => ({ ...row, note: '?' })) });
    const retirements = [];

    await expect(
      copyBooks({
        from: hooked(from, 'setState', (state) => retirements.push(state)),
        to: { ...target, archive: { ...target.archive, write: spoiling } },
      }),
    ).rejects.toThrow(/do not read back/);

    expect([retirements, await target.archive.state()]).toEqual([[], 'unfinished']);
  });

  it('puts the source back in use if the last pass fails', async () => {
    const [source, target] = await stores();
    const from = hooked(
      source,
      'setState',
      (state) => state === 'retired' && commit(source, everything(['b'])),
    );
    const to = hooked(target, 'write', async () => {
      if ((await source.archive.state()) === 'retired') throw new Error('The disk is full');
    });

    await expect(copyBooks({ from, to })).rejects.toThrow(/disk is full/);

    expect(await states(source, target)).toEqual(['open', 'unfinished']);
  });

  it('is finished by another run if it stopped with the source retired', async () => {
    const [from, target] = await stores();
    const to = hooked(target, 'setState', (state) => {
      if (state === 'open') throw new Error('Killed');
    });
    await expect(copyBooks({ from, to })).rejects.toThrow(/Killed/);
    expect(await states(from, target)).toEqual(['retired', 'unfinished']);

    await copyBooks({ from, to: target });

    expect(await states(from, target)).toEqual(['retired', 'open']);
  });

  it('takes a target where a node has only started, and stops that node from writing', async () => {
    const [from, target] = await stores();
    await createPaddlock({ store: target, storeName: 'other', logger: silentLogger }).ready();
    const to = hooked(target, 'write', () => expect(commit(target, everything(['x']))).rejects.toThrow());

    await copyBooks({ from, to });

    expect([await orderIds(target), await target.settings.list('')]).toEqual([['a'], new Map()]);
  });

  it('refuses a target that gets its first sale just as the copy begins', async () => {
    const [from, target] = await stores();
    const to = hooked(target, 'setState', (state) => state !== 'open' && commit(target, everything(['x'])));

    await expect(copyBooks({ from, to })).rejects.toThrow(/already holds books/);

    expect([await orderIds(target), await states(from, target)]).toEqual([['x'], ['open', 'open']]);
  });

  it('refuses to run twice at once, or to be undone meanwhile', async () => {
    const [from, target] = await stores();
    const writing = gate();
    const first = copyBooks({ from, to: hooked(target, 'write', () => writing.pass()) });
    await writing.reached;

    await expect(copyBooks({ from, to: await emptyStore('memory') })).rejects.toThrow(/Another copy/);
    await expect(undoCopy(from)).rejects.toThrow(/is running/);

    writing.open();
    await first;
  });

  it("leaves behind a walk's position, which would skip rows of the target", async () => {
    const [from, to] = await stores();
    await from.settings.put('pruning:after', '4000');
    await from.settings.put('pruning:after:waiting', '4000');
    await from.settings.put('handler:*:after', '');

    await copyBooks({ from, to });

    expect([...(await to.settings.list('')).keys()]).toEqual(['handler:*:after']);
  });

  it("leaves no name in the target's file that was erased while it was being copied", async () => {
    const [source, database] = [await storeWith('memory', []), await freshDatabase('sqlite')];
    const account = `erased-eve${'.'.repeat(200)}`;
    await commit(source, { orders: range(40).map((id) => order(`${id}`, { account })) });
    const erased = range(40).map((id) => order(`${id}`, { version: 2, account: 'x' }));
    const from = hooked(source, 'setState', () => commit(source, { orders: erased }));

    await copyBooks({ from, to: closedAfterTest(database.open()) });

    const path = database.url.slice('sqlite:'.length);
    for (const file of [path, `${path}-wal`]) expect(readFileSync(file).includes('erased-eve')).toBe(false);
  });

  it('carries a kind that is only declared', async () => {
    KINDS.coupons = { key: 'coupon', locked: false, blank: (id) => ({ id, version: 0 }), indexes: {} };
    onTestFinished(() => void delete KINDS.coupons);
    const [from, to] = [await storeWith('memory', []), await emptyStore('sqlite')];
    await commit(from, { coupons: [{ id: 'HALF', version: 1 }] });

    await copyBooks({ from, to });

    expect(await to.coupons.get(['HALF'])).toEqual([{ id: 'HALF', version: 1 }]);
  });

  describe('as a backup', () => {
    /** Writes to the source at the end of each of the first `passes`. */
    function busy(source, passes, write) {
      let pass = 0;
      async function* read(section) {
        yield* source.archive.read(section);
        if (section === 'markers' && ++pass <= passes) await write(`pass ${pass}`);
      }
      return { ...source, archive: { ...source.archive, read } };
    }

    it('leaves the source in use, and goes on until the books stand still', async () => {
      const [source, to] = await stores();
      const from = busy(source, 2, (id) => commit(source, everything([id])));

      expect(await copyBooks({ from, to, keepSource: true })).toMatchObject({ sourceRetired: false });

      expect(await orderIds(to)).toEqual(['a', 'pass 1', 'pass 2']);
      expect(await states(source, to)).toEqual(['open', 'open']);
    });

    it("is not held up by an idle node's housekeeping", async () => {
      const [source, to] = await stores();
      await copyBooks({ from: busy(source, 99, (id) => source.settings.put(id, '')), to, keepSource: true });
      expect(await orderIds(to)).toEqual(['a']);
    });

    it('fails, unfinished, if they never do', async () => {
      const [source, to] = await stores();
      const from = busy(source, 99, (id) => commit(source, everything([id])));

      await expect(copyBooks({ from, to, keepSource: true })).rejects.toThrow(/changed during each/);

      expect(await states(source, to)).toEqual(['open', 'unfinished']);
    });
  });
});

onEachStore(
  'a copy from SQL',
  (kind) => {
    it('reads large rows a few at a time', async () => {
      const store = await migrated(await emptyStore(kind));
      const body = 'x'.repeat(2 ** 20);
      await commit(store, { events: range(6).map((index) => event(`e${index}`, { body })) });

      const sizes = (await collect(store.archive.read('events'))).map((batch) => batch.length);

      expect(sizes).toEqual([1, 1, 1, 1, 1, 1]);
    });

    it('migrates neither side when it is of another release', async () => {
      const database = await freshDatabase(kind);
      const [old, current] = [await migrated(database.open()), await storeWith('memory', ['a'])];
      await queryAt(database.url, 'UPDATE paddlock_migrations SET version = 1');

      await expect(copyBooks({ from: old, to: await emptyStore('memory') })).rejects.toThrow(
        /source.*Migrate it/,
      );
      await expect(copyBooks({ from: current, to: old })).rejects.toThrow(/another release/);

      expect((await old.schema()).current).toBe(1);
    });
  },
  SQL_STORES,
);

onEachStore(
  'a commit that is open while the copy reads past it',
  (kind) => {
    it('is waited for, and keeps its place in every list', async () => {
      const [source, to] = [await storeWith(kind, ['a']), await emptyStore('sqlite')];
      const open = gate();
      const slow = commit(source, everything(['b']), () => open.pass());
      await open.reached;
      await commit(source, everything(['c']));

      await copyBooks({ from: hooked(source, 'setState', () => open.open()), to });

      await slow;
      expect(await orderIds(to)).toEqual(['a', 'b', 'c']);
      expect((await to.outbox.unrouted(9)).map(({ id }) => id)).toEqual(['a', 'b', 'c']);
    });
  },
  SERVER_STORES,
);
