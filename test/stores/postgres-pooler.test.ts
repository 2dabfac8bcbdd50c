import { postgresStore } from '@paddlock/adapter-postgres';
import { createPaddlock } from '@paddlock/domain';
import { withSession } from '@paddlock/domain/ports';
import { describe, expect, test, vi } from 'vitest';
import { lockKey } from '../../packages/adapter-postgres/src/advisory-locks.ts';
import { connectionsTo } from '../support/connections.ts';
import { FORGETFUL_POOLER, freshPostgresUrl, hasPgbouncer, throughPgbouncer } from '../support/postgres.ts';
import { queryAt } from '../support/sql.mjs';
import { closedAfterTest, commit, isFree, migrated } from './fixtures.ts';
import { freshRole, poolOn, scalar, schemaOf } from './postgres-fixtures.ts';
import { order, range } from './records.ts';
import { relayTo } from './relay.ts';

const nodeOn = (url) => closedAfterTest(createPaddlock({ store: postgresStore(url) }));

describe.skipIf(!hasPgbouncer)('behind PgBouncer in transaction mode', () => {
  test.each([
    ['reuses one server connection', {}],
    ['changes and wipes server connections', FORGETFUL_POOLER],
  ])('a mutex keeps out every other node, where the pooler %s', async (_, settings) => {
    const url = await throughPgbouncer(await freshPostgresUrl(), { default_pool_size: 3, ...settings });
    const nodes = range(4).map(() => nodeOn(url));
    let count = 0;

    await Promise.all(
      range(20).map((index) => {
        const node = nodes[index % nodes.length];
        return node.mutex('counter').run(async () => {
          const seen = count;
          await node.listOrders({ limit: 1 });
          count = seen + 1;
        });
      }),
    );

    expect(count).toBe(20);
  });

  test('one server connection serves 100 sessions', async () => {
    const store = await migrated(
      postgresStore(await throughPgbouncer(await freshPostgresUrl(), { default_pool_size: 1 })),
    );
    await Promise.all(
      range(100).map((index) =>
        withSession(store, async (session) => {
          expect(await session.tryLock([`order ${index}`])).toEqual([true]);
          await session.commit({ orders: [order(`order ${index}`)] });
        }),
      ),
    );
    expect((await store.orders.list({ limit: 200 })).data).toHaveLength(100);
  });

  test('50 mutexes pin one server connection, and freeing some never loosens the rest', async () => {
    const url = await freshPostgresUrl();
    const rival = await migrated(postgresStore(url));
    const store = closedAfterTest(postgresStore(await throughPgbouncer(url, { default_pool_size: 2 })));
    const names = range(50).map(String);
    const holders = await Promise.all(names.map(() => store.locks.open()));
    await Promise.all(holders.map((holder, index) => holder.tryLock([names[index]])));
    await commit(store, { orders: [order('a')] });
    // The server hands a lock to one who waits for it the moment that it is free.
    const kept = 25;
    const key = lockKey(schemaOf(url), names[kept]);
    const waiter = queryAt(url, `SELECT pg_advisory_xact_lock(${key})`);
    await vi.waitFor(
      async () => expect(await connectionsTo(url, "wait_event = 'advisory'")).toHaveLength(1),
      30_000,
    );

    for (const [index, holder] of holders.entries()) if (index !== kept) await holder.close();

    expect(await connectionsTo(url, "wait_event = 'advisory'")).toHaveLength(1);
    expect(await withSession(rival, (session) => session.tryLock(names))).toEqual(
      names.map((_, index) => index !== kept),
    );
    await holders[kept].close();
    await waiter;
  });

  test('the locks of a node that vanishes are freed, and stay on no server connection', async () => {
    const url = await freshPostgresUrl();
    const [direct, relay] = [await migrated(postgresStore(url)), await relayTo(await throughPgbouncer(url))];
    const store = closedAfterTest(postgresStore(relay.url));
    await (await store.locks.open()).tryLock(['held']);
    await (await store.session()).tryLock(['session']);
    const free = async () => [await isFree(direct, 'held'), await isFree(direct, 'session')];
    expect(await free()).toEqual([false, false]);

    relay.become('down');

    await vi.waitFor(async () => expect(await free()).toEqual([true, true]), 30_000);
  });

  test("a host's pool shares a server connection with us, and neither's settings reach the other", async () => {
    const { url, name } = await freshRole();
    const pool = poolOn(await throughPgbouncer(url, { default_pool_size: 1 }));
    const store = await migrated(postgresStore(pool));
    await pool.query('SET search_path = public; SET default_transaction_isolation = serializable');
    const state = 'SELECT ARRAY(SELECT name || setting FROM pg_settings ORDER BY name)';
    const before = await scalar(pool, state);

    await commit(store, { orders: [order('a')] }, (lent) => lent.query(`CREATE TABLE ${name}.licences ()`));

    expect(await scalar(pool, state)).toEqual(before);
    expect(
      await scalar(
        pool,
        `SELECT COUNT(*)::int FROM ${name}.paddlock_orders LEFT JOIN ${name}.licences ON true`,
      ),
    ).toBe(1);
  });
});
