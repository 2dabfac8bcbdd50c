import Database from 'better-sqlite3';
import { createPool } from 'mysql2/promise';

/** Plain SQL on a `PADDLOCK_DATABASE_URL`, through none of Paddlock's code. */
export function openSql(url) {
  if (url.startsWith('sqlite:')) {
    const database = new Database(url.slice('sqlite:'.length), { timeout: 30_000 });
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    return {
      async query(text, values = []) {
        const statement = database.prepare(text);
        return statement.reader ? statement.all(values) : statement.run(values);
      },
      close: async () => database.close(),
    };
  }
  const pool = createPool(url);
  return { query: async (text, values) => (await pool.query(text, values))[0], close: () => pool.end() };
}
