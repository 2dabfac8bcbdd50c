// Runs before anything is installed, so it imports nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  findChromium,
  findDumpTools,
  findGalera,
  findHaproxy,
  findMariadb,
  findPgbouncer,
  findPostgres,
  findProgram,
  findPromtool,
  findSqliteShell,
  isRoot,
} from './programs.mjs';
import { root, run } from './run.mjs';

const read = (path) => readFileSync(join(root, path), 'utf8');
const manifest = JSON.parse(read('package.json'));

/** Takes a fresh clone to a built one, in about a second when nothing changed. Says whether it did. */
export function setUp() {
  return hasRecentNode() && install() && repairSqlite() && run(process.execPath, ['scripts/build.mjs']);
}

export function install(extraArgs = []) {
  const installedLockfile = 'node_modules/.pnpm/lock.yaml';
  if (existsSync(join(root, installedLockfile)) && read(installedLockfile) === read('pnpm-lock.yaml')) {
    return true;
  }
  return pnpm([
    'install',
    '--frozen-lockfile',
    '--prod=false',
    '--config.confirm-modules-purge=false',
    ...extraArgs,
  ]);
}

function pnpm(args) {
  // `npm install --global` hands these settings down, and they would send pnpm to the wrong folder.
  const notGlobal = { npm_config_global: undefined, npm_config_location: undefined };
  return run('npx', ['--yes', manifest.packageManager, ...args], notGlobal);
}

function hasRecentNode() {
  const oldest = manifest.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return true;
  console.error(`Paddlock needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  return false;
}

/** The native module is missing after an interrupted install, and stale after a change of Node version. */
function repairSqlite() {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  const loads = spawnSync(process.execPath, ['--eval', probe], { cwd: root }).status === 0;
  return loads || pnpm(['rebuild', 'better-sqlite3']);
}

// The -core packages are Debian's mariadb-server without its system service and data folder.
export const mariadb = { find: findMariadb, debianPackages: ['mariadb-server-core', 'mariadb-client-core'] };
export const postgres = { find: findPostgres, debianPackages: ['postgresql'] };
export const pgbouncer = { find: findPgbouncer, debianPackages: ['pgbouncer'] };
export const galera = {
  find: findGalera,
  debianPackages: ['mariadb-server', 'galera-4', 'rsync', 'iproute2'],
};
export const haproxy = { find: findHaproxy, debianPackages: ['haproxy'] };
export const dumpTools = { find: findDumpTools, debianPackages: ['mariadb-client'] };
export const sqliteShell = { find: findSqliteShell, debianPackages: ['sqlite3'] };
export const promtool = { find: findPromtool, debianPackages: ['prometheus'] };
export const chromium = { find: findChromium, debianPackages: ['chromium'] };
export const php = { find: findPhp, debianPackages: ['php-cli', 'php-sqlite3'] };

/** PHP, or undefined unless it has its SQLite driver. */
function findPhp() {
  const path = findProgram('php');
  return path && spawnSync(path, ['--ri', 'pdo_sqlite']).status === 0 ? path : undefined;
}

/** Installs those of `programs` that are missing, where that takes no password. */
export function installMissing(programs) {
  const packages = programs.filter(({ find }) => !find()).flatMap(({ debianPackages }) => debianPackages);
  if (packages.length === 0 || !isRoot || !findProgram('apt-get')) return;
  console.log(`Installing ${packages.join(', ')}`);
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-qq', '--no-install-recommends', ...packages], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}
