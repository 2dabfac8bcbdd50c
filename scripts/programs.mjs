import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** The full path of the first of `names` that is installed, or undefined. */
export function findProgram(...names) {
  // Debian keeps servers in /usr/sbin, which is not on an ordinary user's PATH.
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () => findProgram('chromium', 'chromium-browser', 'google-chrome');

/** The server and the program that makes its data folder, or undefined unless both are installed. */
export function findMariadb() {
  const server = findProgram('mariadbd');
  const installer = findProgram('mariadb-install-db');
  return server && installer ? { server, installer } : undefined;
}

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** The same for PostgreSQL: the one on PATH, or else the newest of Debian's, which are not on it. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  const installer = [
    findProgram('initdb'),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin', 'initdb')),
  ].find((path) => path && existsSync(path));
  return installer && { installer, server: join(dirname(realpathSync(installer)), 'postgres') };
}

/** Undefined unless both are installed. */
export function findPostgresTools() {
  const [dumper, restorer] = ['pg_dump', 'pg_restore'].map((name) => findProgram(name));
  return dumper && restorer ? { dumper, restorer } : undefined;
}

export const findPgbouncer = () => findProgram('pgbouncer');

export const findHaproxy = () => findProgram('haproxy');

/** Galera's library, or undefined unless the programs that copy a member's data are installed too. */
export function findGalera() {
  const library = '/usr/lib/galera/libgalera_smm.so';
  const canCopy = ['wsrep_sst_rsync', 'rsync', 'ss', 'mariadb'].every((name) => findProgram(name));
  return canCopy && existsSync(library) ? library : undefined;
}
export const findPromtool = () => findProgram('promtool');

export const findSqliteShell = () => findProgram('sqlite3');

/** The programs that write and load a MySQL dump, or undefined unless both are installed. */
export function findDumpTools() {
  const dumper = findProgram('mariadb-dump', 'mysqldump');
  const client = findProgram('mariadb', 'mysql');
  return dumper && client ? { dumper, client } : undefined;
}

export const isRoot = process.getuid?.() === 0;
