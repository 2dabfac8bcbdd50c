import { mysqlStore } from '@paddlock/adapter-mysql';
import { withSession } from '@paddlock/domain/ports';
import { createPool } from 'mysql2/promise';
import { onTestFinished } from 'vitest';
import { freshMysqlUrl } from '../support/mariadb.ts';

export function closedAfterTest(store) {
  onTestFinished(() => store.close());
  return store;
}

export async function migrated(store) {
  await closedAfterTest(store).migrate();
  return store;
}

export function poolOn(uri, options = {}) {
  const pool = createPool({ uri, ...options });
  onTestFinished(() => pool.end());
  return pool;
}

/** The store and the test share one connection, so the test sees the state that the store left. */
export async function storeOnHostPool(options = {}) {
  const url = await freshMysqlUrl();
  const pool = poolOn(url, { connectionLimit: 1, ...options });
  return { url, pool, store: await migrated(mysqlStore(pool)) };
}

export const commit = (store, changes, alongside) =>
  withSession(store, (session) => session.commit(changes, alongside));

export const isFree = (store, name) =>
  withSession(store, async (session) => (await session.tryLock([name]))[0]);

export async function scalar(pool, sql) {
  const [rows] = await pool.query({ sql, rowsAsArray: true });
  return rows[0].at(-1);
}

export const sessionCounter = async (pool, name) =>
  Number(await scalar(pool, `SHOW SESSION STATUS LIKE '${name}'`));
