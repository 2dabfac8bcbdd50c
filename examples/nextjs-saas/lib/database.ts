// The app's own tables. Paddlock makes and keeps its tables by itself.
import Sqlite from 'better-sqlite3';
import { Kysely, PostgresDialect, SqliteDialect, sql } from 'kysely';
import pg from 'pg';

/** A project or a teammate. `added` is in milliseconds, as text, which both databases give back unchanged. */
interface Entry {
  userId: string;
  name: string;
  added: string;
}

interface Tables {
  users: { id: string; email: string; sessionHash: string };
  projects: Entry;
  teammates: Entry;
}

const entryColumns = sql`("userId" TEXT NOT NULL, name TEXT NOT NULL, added TEXT NOT NULL, PRIMARY KEY ("userId", name))`;
const SCHEMA = [
  sql`CREATE TABLE IF NOT EXISTS users (id TEXT PRIMARY KEY, email TEXT NOT NULL, "sessionHash" TEXT UNIQUE)`,
  sql`CREATE TABLE IF NOT EXISTS projects ${entryColumns}`,
  sql`CREATE TABLE IF NOT EXISTS teammates ${entryColumns}`,
];

/** On `globalThis`, so that `next dev` opens no new pool at each edit. */
const shared = globalThis as { appDatabase?: Promise<Kysely<Tables>> };

export function database(): Promise<Kysely<Tables>> {
  shared.appDatabase ??= open(process.env.DATABASE_URL).catch((error: unknown) => {
    shared.appDatabase = undefined;
    throw error;
  });
  return shared.appDatabase;
}

async function open(connectionString: string | undefined): Promise<Kysely<Tables>> {
  const dialect = connectionString
    ? new PostgresDialect({ pool: new pg.Pool({ connectionString }).on('error', console.error) })
    : new SqliteDialect({ database: new Sqlite('app.db') });
  const tables = new Kysely<Tables>({ dialect });
  for (const statement of SCHEMA) await statement.execute(tables);
  return tables;
}
