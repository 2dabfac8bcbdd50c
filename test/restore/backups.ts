import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findDumpTools, findPostgresTools, findSqliteShell } from '../../scripts/programs.mjs';
import { scratchFolder } from '../support/stores.ts';

/** Backs up the database at this URL with a seller's own tools, and returns the way to restore it. */
type BackUp = (url: string) => Promise<() => Promise<unknown>>;

export const hasDumpTools = findDumpTools() !== undefined;
export const hasPostgresTools = findPostgresTools() !== undefined;
export const hasSqliteShell = findSqliteShell() !== undefined;

const shell = (script: string, env: Record<string, string>) =>
  promisify(execFile)('sh', ['-ec', script], { env: { PATH: process.env.PATH, ...env } });

const onSqlite =
  (backUp: string, restore: string): BackUp =>
  async (url) => {
    const env = { DB: url.replace('sqlite:', ''), BACKUP: join(scratchFolder(), 'backup') };
    await shell(backUp, env);
    return () => shell(restore, env);
  };

const SQLITE = 'sqlite3 -bail -cmd ".timeout 10000" "$DB"';
const COPY = `${SQLITE} ".backup $BACKUP"`;

export const SQLITE_RESTORES: Record<string, BackUp> = {
  '.restore': onSqlite(COPY, `${SQLITE} ".restore $BACKUP"`),
  cp: onSqlite(COPY, 'cp "$BACKUP" "$DB"'),
  'cp of a vacuumed copy': onSqlite(`${SQLITE} "VACUUM INTO '$BACKUP'"`, 'cp "$BACKUP" "$DB"'),
  'cp, and rm of the side files': onSqlite(COPY, 'cp "$BACKUP" "$DB"; rm -f "$DB-wal" "$DB-shm"'),
  mv: onSqlite(COPY, 'mv "$BACKUP" "$DB"'),
  'rm and cp': onSqlite(COPY, 'rm -f "$DB" "$DB-wal" "$DB-shm"; cp "$BACKUP" "$DB"'),
  'rm and a dump': onSqlite(
    `${SQLITE} .dump > "$BACKUP"`,
    `rm -f "$DB" "$DB-wal" "$DB-shm"; ${SQLITE} < "$BACKUP"`,
  ),
};

const CONNECT = '--no-defaults --host="$HOST" --port="$PORT" --user="$LOGIN"';

function mysqlVariables(url: string) {
  const { hostname, port, username, password, pathname } = new URL(url);
  const [LOGIN, MYSQL_PWD] = [username, password].map(decodeURIComponent);
  return {
    ...findDumpTools(),
    HOST: hostname,
    PORT: port || '3306',
    LOGIN,
    MYSQL_PWD,
    DB: pathname.slice(1),
  };
}

export async function dumpMysql(url: string): Promise<string> {
  const dump = `"$dumper" ${CONNECT} --single-transaction --hex-blob "$DB"`;
  return (await shell(dump, mysqlVariables(url))).stdout;
}

export function loadMysql(url: string, sql: string) {
  const loading = shell(`"$client" ${CONNECT} "$DB"`, mysqlVariables(url));
  loading.child.stdin.end(sql);
  return loading;
}

export const MYSQL_RESTORES: Record<string, BackUp> = {
  async 'a dump'(url) {
    const dump = await dumpMysql(url);
    return () => loadMysql(url, dump);
  },
  async 'a dump into an emptied database'(url) {
    const dump = await dumpMysql(url);
    const { DB } = mysqlVariables(url);
    return () => loadMysql(url, `DROP DATABASE ${DB}; CREATE DATABASE ${DB}; USE ${DB};\n${dump}`);
  },
};

/** Dumps a test's tables, and gives the way to load it with these options of pg_restore. */
export async function dumpPostgres(url: string) {
  const variables = {
    ...findPostgresTools(),
    URL: url,
    SCHEMA: new URL(url).searchParams.get('application_name'),
    BACKUP: join(scratchFolder(), 'backup'),
  };
  await shell('"$dumper" --format=custom --table="$SCHEMA.paddlock_*" --file="$BACKUP" "$URL"', variables);
  return (options: string) => shell(`"$restorer" ${options} --dbname="$URL" "$BACKUP"`, variables);
}

export const POSTGRES_RESTORES: Record<string, BackUp> = {
  async pg_restore(url) {
    const load = await dumpPostgres(url);
    return () => load('--clean --if-exists');
  },
};
