import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { createConnection } from 'mysql2/promise';
import { queryAt } from '../support/sql.mjs';
import { freshDatabase } from '../support/stores.ts';

export const FORMATS = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));

export const recordedFile = (format, name) => readFileSync(join(import.meta.dirname, format, name), 'utf8');

const RUN_SCRIPT = {
  sqlite: (url, sql) => new Database(url.slice('sqlite:'.length)).exec(`BEGIN; ${sql} COMMIT;`).close(),
  async mysql(uri, sql) {
    const connection = await createConnection({ uri, multipleStatements: true });
    await connection.query("SET sql_mode = 'STRICT_ALL_TABLES,NO_BACKSLASH_ESCAPES'");
    await connection.query(sql);
    await connection.end();
  },
  // Its text is BYTEA, in which a backslash escapes. Rows that bring their own position move no sequence.
  postgres(url, sql) {
    const positioned = sql.match(/(?<=EXISTS )\w+(?= \(row_position)/g);
    const sequences = positioned.map(
      (table) =>
        `SELECT setval(pg_get_serial_sequence('${table}', 'row_position'), MAX(row_position)) FROM ${table};`,
    );
    return queryAt(url, sql.replaceAll('\\', '\\\\') + sequences.join(''));
  },
};

/** The stores that had this format. */
export const storesOf = (format) =>
  Object.keys(RUN_SCRIPT).filter((kind) => existsSync(join(import.meta.dirname, format, `${kind}.sql`)));

export const runScript = (kind, url, sql) => RUN_SCRIPT[kind](url, sql);

export const dumpOf = (kind, format) =>
  recordedFile(format, `${kind}.sql`) + recordedFile(format, 'rows.sql');

/** A database as that format stored it, what the host could read from it, and when. */
export async function restored(kind, format) {
  const [{ at, plans }, ...books] = recordedFile(format, 'books.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const database = await freshDatabase(kind);
  await runScript(kind, database.url, dumpOf(kind, format));
  return { database, books, at, plans };
}
