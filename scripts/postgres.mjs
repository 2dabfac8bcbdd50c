import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freePort } from './free-port.mjs';
import { findPgbouncer, findPostgres } from './programs.mjs';
import { serverHome } from './throwaway.mjs';

const QUICK_SETTINGS = { fsync: 'off', full_page_writes: 'off', max_wal_size: '128MB' };

/**
 * Starts a throwaway PostgreSQL on a free loopback port. It ends with this process, however that ends.
 *
 * - `durable` puts the data on disk and flushes each commit.
 * - `settings` go into its configuration file, and `files` into its data folder.
 * - With `replicaOf`, the URL of another, it is a streaming replica of that one.
 * - `url` names an empty database, and a user who may do anything.
 * - `kill()` is `kill -9`, keeping the data. `restart()` kills the server if it runs, and starts it
 *   again on the same data and port. `stop()` ends it and deletes the data.
 *
 * @param {{ durable?: boolean, settings?: Record<string, string>, files?: Record<string, string>, replicaOf?: string }} [options]
 */
export async function startPostgres({ durable = false, settings = {}, files = {}, replicaOf } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed (on Debian: apt-get install postgresql)');

  // QUIT ends it at once, and frees the shared memory that KILL would leave behind.
  const home = serverHome('postgres', { durable, unprivileged: true, endingSignal: 'QUIT' });
  const password = replicaOf ? new URL(replicaOf).password : randomBytes(16).toString('hex');
  const data = join(home.folder, 'data');
  const port = await freePort();
  let server;

  const initialize = () =>
    home.launch(programs.installer, [
      `--pgdata=${data}`,
      '--username=paddlock',
      `--pwfile=${home.write('password', password)}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
      '--no-sync',
    ]);
  const copyPrimary = () =>
    home.launch(join(dirname(programs.server), 'pg_basebackup'), [
      `--pgdata=${data}`,
      `--dbname=${replicaOf}`,
      '--write-recovery-conf',
      '--checkpoint=fast',
      '--no-sync',
    ]);

  async function install() {
    const installer = replicaOf ? copyPrimary() : initialize();
    if ((await installer.ended()) !== 0) throw new Error(`PostgreSQL did not install:\n${installer.log()}`);
    const all = {
      listen_addresses: '127.0.0.1',
      port,
      unix_socket_directories: '',
      dynamic_shared_memory_type: 'mmap',
      max_connections: 400,
      ...(durable ? {} : QUICK_SETTINGS),
      ...settings,
    };
    const lines = Object.entries(all).map(([name, value]) => `${name} = '${value}'\n`);
    home.write('data/postgresql.conf', lines.join(''));
    for (const [name, text] of Object.entries(files)) home.write(join('data', name), text);
  }

  async function kill() {
    if (server?.pid === undefined) return;
    // Each of its processes leads a group of its own. Stopped, it can start no more of them.
    process.kill(server.pid, 'SIGSTOP');
    for (const pid of childrenOf(server.pid)) process.kill(pid, 'SIGKILL');
    await server.kill();
  }

  async function restart() {
    await kill();
    server = home.launch(programs.server, ['-D', data]);
    if (!(await server.printed('database system is ready to accept'))) {
      throw new Error(`PostgreSQL did not start:\n${server.log()}`);
    }
  }

  async function stop() {
    await server?.kill('SIGQUIT');
    await home.remove();
  }

  try {
    await install();
    await restart();
  } catch (error) {
    await stop();
    throw error;
  }
  const url = `postgres://paddlock:${password}@127.0.0.1:${port}/postgres`;
  return { url, pid: () => server.pid, stop, kill, restart };
}

/**
 * Starts a throwaway PgBouncer in transaction mode, in front of the server and user of `serverUrl`.
 * Its `url` is that one with the pooler's address, and `pointAt(url)` sends it to another server.
 */
export async function startPgbouncer(serverUrl, settings = {}) {
  const program = findPgbouncer();
  if (!program) throw new Error('PgBouncer is not installed (on Debian: apt-get install pgbouncer)');

  const home = serverHome('pgbouncer', { unprivileged: true });
  const url = new URL(serverUrl);
  const quoted = (text) => `"${decodeURIComponent(text).replaceAll('"', '""')}"`;
  const all = {
    listen_addr: '127.0.0.1',
    listen_port: await freePort(),
    unix_socket_dir: '',
    pool_mode: 'transaction',
    max_client_conn: 1000,
    auth_type: 'scram-sha-256',
    auth_file: home.write('users', `${quoted(url.username)} ${quoted(url.password)}\n`),
    log_connections: 0,
    log_disconnections: 0,
    ...settings,
  };
  function configure(target) {
    const { hostname, port } = new URL(target);
    const lines = [
      '[databases]',
      `* = host=${hostname} port=${port || 5432}`,
      '[pgbouncer]',
      ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
    ];
    return home.write('pgbouncer.ini', `${lines.join('\n')}\n`);
  }
  const pooler = home.launch(program, [configure(serverUrl)]);

  function pointAt(target) {
    configure(target);
    process.kill(pooler.pid, 'SIGHUP');
  }

  async function stop() {
    await pooler.kill();
    await home.remove();
  }

  if (!(await pooler.printed('process up'))) {
    await stop();
    throw new Error(`PgBouncer did not start:\n${pooler.log()}`);
  }
  url.host = `127.0.0.1:${all.listen_port}`;
  return { url: url.href, pid: pooler.pid, pointAt, stop };
}

/** Only Linux tells. Elsewhere they end by themselves, a moment after their parent. */
export function childrenOf(pid) {
  const path = `/proc/${pid}/task/${pid}/children`;
  return existsSync(path) ? readFileSync(path, 'utf8').split(' ').filter(Boolean).map(Number) : [];
}
