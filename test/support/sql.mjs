import Database from 'better-sqlite3';
import { createPool } from 'mysql2/promise';
import pg from 'pg';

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
  if (url.startsWith('postgres')) {
    // Its BIGINTs are strings otherwise.
    const getTypeParser = (type) => (type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type));
    const pool = new pg.Pool({ connectionString: url, types: { getTypeParser } }).on('error', () => {});
    return {
      query: async (text, values) => (await pool.query(values ? numbered(text) : text, values)).rows,
      close: () => pool.end(),
    };
  }
  const pool = createPool(url);
  return { query: async (text, values) => (await pool.query(text, values))[0], close: () => pool.end() };
}

/** One statement, on a connection of its own. */
export async function queryAt(url, text, values) {
  const sql = openSql(url);
  try {
    return await sql.query(text, values);
  } finally {
    await sql.close();
  }
}

/** The names of the tables in a server's database or schema. */
export async function tablesAt(url) {
  const schema = url.startsWith('postgres') ? 'current_schema()' : 'DATABASE()';
  const query = `SELECT table_name AS name FROM information_schema.tables WHERE table_schema = ${schema}`;
  return (await queryAt(url, query)).map(({ name }) => name);
}

function numbered(text) {
  let count = 0;
  return text.replaceAll('?', () => `$${++count}`);
}
