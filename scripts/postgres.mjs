import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './free-port.mjs';
import { findPgbouncer, findPostgres, isRoot } from './programs.mjs';
import { serverFolder, startWatchdog } from './throwaway.mjs';

const QUICK_SETTINGS = { fsync: 'off', full_page_writes: 'off', max_wal_size: '128MB' };

/**
 * Starts a throwaway PostgreSQL on a free loopback port. It ends with this process, however that ends.
 *
 * - `durable` puts the data on disk and flushes each commit.
 * - `settings` go into its configuration file, and `files` into its data folder.
 * - `url` names an empty database, and a user who may do anything.
 * - `kill()` is `kill -9`, keeping the data. `restart()` kills the server if it runs, and starts it
 *   again on the same data and port. `stop()` ends it and deletes the data.
 *
 * @param {{ durable?: boolean, settings?: Record<string, string>, files?: Record<string, string> }} [options]
 */
export async function startPostgres({ durable = false, settings = {}, files = {} } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed (on Debian: apt-get install postgresql)');

  // QUIT ends it at once, and frees the shared memory that KILL would leave behind.
  const home = unprivilegedHome('postgres', durable, 'QUIT');
  const password = randomBytes(16).toString('hex');
  const data = join(home.folder, 'data');
  const port = await freePort();
  let server;

  async function install() {
    const installer = home.launch(programs.installer, [
      `--pgdata=${data}`,
      '--username=paddlock',
      `--pwfile=${home.write('password', password)}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
      '--no-sync',
    ]);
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
    if (!(await server.printed('ready to accept connections'))) {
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
 * Its `url` is that one with the pooler's address.
 */
export async function startPgbouncer(serverUrl, settings = {}) {
  const program = findPgbouncer();
  if (!program) throw new Error('PgBouncer is not installed (on Debian: apt-get install pgbouncer)');

  const home = unprivilegedHome('pgbouncer', false);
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
  const configuration = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port || 5432}`,
    '[pgbouncer]',
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  const pooler = home.launch(program, [home.write('pgbouncer.ini', `${configuration.join('\n')}\n`)]);

  async function stop() {
    await pooler.kill();
    await home.remove();
  }

  if (!(await pooler.printed('process up'))) {
    await stop();
    throw new Error(`PgBouncer did not start:\n${pooler.log()}`);
  }
  url.host = `127.0.0.1:${all.listen_port}`;
  return { url: url.href, pid: pooler.pid, stop };
}

/** Both programs refuse to run as root, so root runs them as `nobody`, in a folder of that user's. */
function unprivilegedHome(name, durable, endingSignal) {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = isRoot ? { uid: id('-u'), gid: id('-g') } : undefined;
  const handOver = (path) => user && chownSync(path, user.uid, user.gid);
  const folder = serverFolder(name, durable);
  const watchdog = startWatchdog(folder, endingSignal);
  handOver(folder);
  return {
    folder,
    write(file, text) {
      const path = join(folder, file);
      writeFileSync(path, text, { mode: 0o600 });
      handOver(path);
      return path;
    },
    launch: (program, args) => watchdog.launch(program, args, { ...user, cwd: folder }),
    remove: watchdog.finish,
  };
}

/** Only Linux tells. Elsewhere they end by themselves, a moment after their parent. */
export function childrenOf(pid) {
  const path = `/proc/${pid}/task/${pid}/children`;
  return existsSync(path) ? readFileSync(path, 'utf8').split(' ').filter(Boolean).map(Number) : [];
}
