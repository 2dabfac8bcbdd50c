import { setImmediate as nextTurn } from 'node:timers/promises';
import { type OnProgress, RULES_UPGRADE_SETTING } from '@paddlock/domain/ports';
import type { Connection, Value } from '../connection.ts';
import type { Dialect } from '../dialect.ts';
import { NO_FENCE } from '../fence.ts';
import { putSetting, readSetting, removeSetting } from '../settings.ts';
import { inserts } from '../statements.ts';
import { namesOf, type Table, tableExists, valuesOf } from '../table.ts';
import { allTables, type KindTables, SETTINGS } from '../tables.ts';
import { OLD_TABLES, type OldTable } from './old-tables.ts';

/** Each batch changes it, which tells the processes that wait that the work goes on. */
const PROGRESS_SETTING = 'upgrade:conversion';

const ROWS_PER_BATCH = 1024;
/** A failed event keeps a body of up to 1 MiB, so a count of rows does not bound a batch's size. */
const BYTES_PER_BATCH = 4_000_000;

const asideName = ({ name }: OldTable): string => name.replace('paddlock_', 'paddlock_format1_');

/**
 * Renames format 1's tables. That waits for the transactions that use them, and then no node of 0.1 can
 * write. A backup may have been loaded over a later format, or over a conversion that was cut short.
 * Whatever those left is from the backup's future, and is dropped.
 */
export async function setAside(session: Connection, dialect: Dialect, kinds: KindTables): Promise<void> {
  for (const { name } of allTables(kinds)) {
    if (!(await tableExists(session, dialect, name))) continue;
    const old = OLD_TABLES.find((table) => table.name === name);
    await session.write(`DROP TABLE IF EXISTS ${old ? asideName(old) : name}`, []);
    if (old) await session.write(`ALTER TABLE ${name} RENAME TO ${asideName(old)}`, []);
  }
}

export async function conversionProgress(session: Connection, dialect: Dialect): Promise<string | undefined> {
  const begun = await tableExists(session, dialect, SETTINGS.name);
  return begun ? readSetting(session, PROGRESS_SETTING) : undefined;
}

/** Moves every row that was set aside into today's tables. Until it ends, the fence stops other writers. */
export async function convertRows(
  session: Connection,
  dialect: Dialect,
  kinds: KindTables,
  onProgress: OnProgress,
): Promise<void> {
  const tables = new Map(allTables(kinds).map((table) => [table.name, table as Table<unknown>]));
  for (const old of OLD_TABLES) {
    if (!(await tableExists(session, dialect, asideName(old)))) continue;
    await moveRows(session, dialect, old, tables.get(old.name) as Table<unknown>, onProgress);
    await session.write(`DROP TABLE ${asideName(old)}`, []);
  }
  await session.transact([
    removeSetting(PROGRESS_SETTING, NO_FENCE),
    putSetting(dialect, RULES_UPGRADE_SETTING, '', NO_FENCE),
    { sql: 'DELETE FROM paddlock_migrations WHERE version = 1', values: [] },
  ]);
}

/**
 * One transaction inserts a batch and deletes its old rows. So what is left in the old table is the work
 * still to do, and the table is empty, and quick to drop, at the end.
 */
async function moveRows(
  session: Connection,
  dialect: Dialect,
  old: OldTable,
  table: Table<unknown>,
  onProgress: OnProgress,
): Promise<void> {
  const from = asideName(old);
  const positioned = table.primaryKey === undefined;
  const columns = [...namesOf(table.columns), ...(positioned ? ['row_position'] : [])];
  const [highest] = await session.read(`SELECT MAX(${old.orderedBy}) FROM ${from}`, []);
  let moved = 0;

  for (let batch = await nextBatch(session, old); batch; batch = await nextBatch(session, old, batch[1])) {
    const inBatch = `${from} WHERE ${old.orderedBy} BETWEEN ? AND ?`;
    const rows = await session.read(
      `SELECT ${old.orderedBy} AS batch_key, ${old.selected} FROM ${inBatch}`,
      batch,
    );
    const converted = rows.map(([position = null, ...row]) => {
      const values = valuesOf(table.columns, old.convert(row));
      return positioned ? [...values, position] : values;
    });
    moved += rows.length;
    const progress = `Converting ${old.name}: ${positioned ? `row ${batch[1]} of ${highest?.[0]}` : `${moved} rows`}`;
    await session.transact([
      ...inserts(dialect, table.name, columns, converted, '', NO_FENCE),
      { sql: `DELETE FROM ${inBatch}`, values: batch, expectedRows: rows.length },
      putSetting(dialect, PROGRESS_SETTING, progress, NO_FENCE),
    ]);
    onProgress(progress);
    // SQLite answers at once, and the process must still hear signals and probes.
    await nextTurn();
  }
}

/** The first and last keys of the next batch. */
async function nextBatch(session: Connection, old: OldTable, after?: Value): Promise<[Value, Value] | null> {
  // Without the condition, MySQL would walk again through deleted rows that it has yet to purge.
  const condition = after === undefined ? '' : `WHERE ${old.orderedBy} > ?`;
  const rows = await session.read(
    `SELECT ${old.orderedBy}, ${old.size} AS size FROM ${asideName(old)} ${condition} ORDER BY ${old.orderedBy} LIMIT ${ROWS_PER_BATCH}`,
    after === undefined ? [] : [after],
  );
  const first = rows[0]?.[0];
  if (first === undefined) return null;
  let last = first;
  let bytes = 0;
  for (const [key = null, size] of rows) {
    last = key;
    bytes += Number(size);
    if (bytes >= BYTES_PER_BATCH) break;
  }
  return [first, last];
}
