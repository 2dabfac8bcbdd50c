import type { Connection } from '@paddlock/adapter-sql';
import { mysqlDialect } from './dialect.ts';
import { batchesOf } from './lock-names.ts';

/** Longer than the pause in which a cluster finds that a member has gone, which is 5 s and more. */
export const LIFETIME_MS = 15_000;

const TABLE = 'paddlock_locks';
const NOW = mysqlDialect.nowMs;
const EXPIRY = `${NOW} + ${LIFETIME_MS}`;
const CREATE = `CREATE TABLE IF NOT EXISTS ${TABLE} (name VARBINARY(64) PRIMARY KEY, holder VARBINARY(36) NOT NULL, expires_at_ms BIGINT NOT NULL) ENGINE=InnoDB`;

/**
 * Locks as rows that expire, for where GET_LOCK is refused or holds on one server only. Names are hashes
 * and holders are UUIDs, so both are written into the statements.
 */
export class LockTable {
  readonly #spare: Connection;
  #exists = false;

  /** `spare` is never in a transaction, and never waits for a connection that a holder has. */
  constructor(spare: Connection) {
    this.#spare = spare;
  }

  /** Gives those of `names` that the holder now has. */
  async take(connection: Connection, holder: string, names: readonly string[]): Promise<Set<string>> {
    const granted = new Set<string>();
    try {
      if (!this.#exists) await this.#prepare(connection);
      for (const batch of batchesOf(names.toSorted())) {
        const rows = batch.map((name) => `('${name}','${holder}',${EXPIRY})`).join();
        // The second assignment sees the holder that the first has set.
        const taking = `INSERT INTO ${TABLE} (name, holder, expires_at_ms) VALUES ${rows} ON DUPLICATE KEY UPDATE
          holder = IF(expires_at_ms <= ${NOW}, '${holder}', holder),
          expires_at_ms = IF(holder = '${holder}', ${EXPIRY}, expires_at_ms)`;
        await connection.write(taking, []);
        const held = await connection.read(`SELECT name FROM ${TABLE} WHERE ${heldBy(holder, batch)}`, []);
        for (const [name] of held) granted.add(String(name));
      }
    } catch (error) {
      // A restore may have dropped the table.
      this.#exists = false;
      throw error;
    }
    return granted;
  }

  /** Says whether the holder still had them all. */
  async renew(holder: string, names: readonly string[]): Promise<boolean> {
    // Always a change, since some pools count only the rows that changed.
    const renewing = `UPDATE ${TABLE} SET expires_at_ms = GREATEST(${EXPIRY}, expires_at_ms + 1)`;
    return (await this.#change(this.#spare, renewing, holder, names)) === names.length;
  }

  async free(holder: string, names: readonly string[], connection: Connection): Promise<void> {
    await this.#change(connection, `DELETE FROM ${TABLE}`, holder, names);
  }

  /** It deletes by name, since a DELETE that had to look for the holders would lock every row. */
  async freeAllOf(holders: readonly string[]): Promise<void> {
    const theirs = `holder IN ('${holders.join("','")}')`;
    const rows = await this.#spare.read(`SELECT name FROM ${TABLE} WHERE ${theirs}`, []);
    for (const batch of batchesOf(rows.map(([name]) => String(name)))) {
      await this.#spare.write(
        `DELETE FROM ${TABLE} WHERE name IN ('${batch.join("','")}') AND ${theirs}`,
        [],
      );
    }
  }

  async #change(
    connection: Connection,
    sql: string,
    holder: string,
    names: readonly string[],
  ): Promise<number> {
    let changed = 0;
    for (const batch of batchesOf(names)) {
      changed += await connection.write(`${sql} WHERE ${heldBy(holder, batch)}`, []);
    }
    return changed;
  }

  /** No migration can make this table, since a migration begins by taking a lock. */
  async #prepare(connection: Connection): Promise<void> {
    const found = await connection.read(mysqlDialect.findTable(TABLE), []);
    const sql = found.length === 0 ? CREATE : `DELETE FROM ${TABLE} WHERE expires_at_ms <= ${NOW}`;
    await connection.write(sql, []);
    this.#exists = true;
  }
}

function heldBy(holder: string, names: readonly string[]): string {
  return `name IN ('${names.join("','")}') AND holder = '${holder}'`;
}
