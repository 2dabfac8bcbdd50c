import { createConnection } from 'mysql2/promise';
import pg from 'pg';
import { killConnection } from '../support/connections.ts';
import { queryAt } from '../support/sql.mjs';
import { PATIENCE_MS } from './patience.ts';

/** Finds and kills a server's connections, by their ids. */
export interface LockVictims {
  /** Makes every write to the table wait, until the function that it gives is called. */
  bar(table: string): Promise<() => Promise<void>>;
  waitingToInsert(): Promise<number[]>;
  holdingLocks(): Promise<number[]>;
  kill(id: number): Promise<unknown>;
}

const idsAt = async (url: string, query: string) => (await queryAt(url, query)).map(({ id }) => id);

export function mariadbVictims(serverUrl: string): LockVictims {
  const url = `${serverUrl}?connectTimeout=${PATIENCE_MS}`;
  return {
    async bar(table) {
      const admin = await createConnection(url);
      await admin.query('LOCK TABLES ?? READ', [table]);
      return () => admin.end();
    },
    waitingToInsert: () =>
      idsAt(
        url,
        "SELECT ID AS id FROM information_schema.PROCESSLIST WHERE STATE LIKE 'Waiting for table%' AND INFO LIKE 'INSERT%'",
      ),
    holdingLocks: () =>
      idsAt(
        url,
        `SELECT DISTINCT PROCESSLIST_ID AS id FROM performance_schema.metadata_locks
         JOIN performance_schema.threads ON THREAD_ID = OWNER_THREAD_ID
         WHERE OBJECT_TYPE = 'USER LEVEL LOCK' AND LOCK_STATUS = 'GRANTED'`,
      ),
    kill: (id) => killConnection(url, id),
  };
}

export function postgresVictims(url: string): LockVictims {
  return {
    async bar(table) {
      const admin = new pg.Client(url);
      await admin.connect();
      await admin.query(`BEGIN; LOCK TABLE ${table} IN SHARE MODE`);
      return () => admin.end();
    },
    waitingToInsert: () =>
      idsAt(
        url,
        "SELECT pid AS id FROM pg_stat_activity WHERE wait_event = 'relation' AND query LIKE 'INSERT%'",
      ),
    holdingLocks: () => idsAt(url, "SELECT DISTINCT pid AS id FROM pg_locks WHERE locktype = 'advisory'"),
    kill: (id) => killConnection(url, id),
  };
}
