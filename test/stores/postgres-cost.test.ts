import { postgresStore } from '@paddlock/adapter-postgres';
import { withSession } from '@paddlock/domain/ports';
import { describe, expect, test } from 'vitest';
import { hasPostgres } from '../support/postgres.ts';
import { everyQuery } from './every-query.ts';
import { closedAfterTest, commit } from './fixtures.ts';
import { poolOn, storeOnHostPool } from './postgres-fixtures.ts';
import { event, notice, order, range } from './records.ts';

/** The server reports each statement's plan, with the rows that every step really handled. */
const EXPLAINING = `LOAD 'auto_explain'; SET auto_explain.log_min_duration = 0; SET auto_explain.log_analyze = on;
  SET auto_explain.log_level = notice; SET auto_explain.log_timing = off`;

describe.skipIf(!hasPostgres)('the cost of PostgreSQL work', () => {
  test('no read or write walks through a table, before ANALYZE or after', async () => {
    const { store, pool } = await storeOnHostPool();
    const works = await everyQuery(store, (sql) => pool.query(sql));
    const client = await pool.connect();
    await client.query(EXPLAINING);
    let plans = '';
    client.on('notice', ({ message }) => {
      plans += `${message}\n`;
    });
    client.release();

    async function expectFewRows(work) {
      plans = '';
      await work();
      const counts = [...plans.matchAll(/(?:actual rows=|Removed by Filter: )(\d+)/g)].map(([, rows]) =>
        Number(rows),
      );
      expect(counts, plans).not.toEqual([]);
      expect(Math.max(...counts), plans).toBeLessThan(30);
      expect(plans).not.toMatch(/Seq Scan|Bitmap|Gather|JIT/);
    }

    for (const work of works) await expectFewRows(work);
    // Statistics taken in a backlog, which is then worked off.
    await pool.query(`UPDATE paddlock_notices SET by_routed = 1 - by_routed; ANALYZE paddlock_notices, paddlock_orders,
      paddlock_events, paddlock_cases, paddlock_deliveries; UPDATE paddlock_notices SET by_routed = 1 - by_routed`);
    for (const work of works.filter(({ query }) => query)) await expectFewRows(work);
  });

  test('a batch of 128 events takes three round trips, a new order two, and a read one', async () => {
    const { url } = await storeOnHostPool();
    const pool = poolOn(url, { max: 1 });
    let trips = 0;
    pool.on('connect', ({ connection }) => connection.on('readyForQuery', () => trips++));
    const store = closedAfterTest(postgresStore(pool));
    const ids = range(64).map((index) => `id ${index}`);
    const events = range(128).map((index) => event(`event ${index}`));
    await commit(store, { orders: ids.map((id) => order(id)) });

    async function tripsOfBatch(changes) {
      trips = 0;
      await withSession(store, async (session) => {
        const reads = [];
        await session.tryLock(ids, () => reads.push(session.orders.get(ids), session.inbox.get(ids)));
        await Promise.all(reads);
        await session.commit(changes);
      });
      return trips;
    }

    const orders = ids.map((id) => order(id, { version: 2 }));
    expect(await tripsOfBatch({ orders, events, notices: ids.map((id) => notice(id)) })).toBe(3);
    expect(await tripsOfBatch({ orders: [order('new')] })).toBe(2);
    trips = 0;
    await store.orders.get(['new']);
    expect(trips).toBe(1);
  });
});
