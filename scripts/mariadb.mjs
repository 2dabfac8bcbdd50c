import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port.mjs';
import { findMariadb, isRoot } from './programs.mjs';

const START_TIMEOUT_MS = 120_000;
const LOG_TAIL_CHARS = 4000;
const MEMORY_FOLDER = '/dev/shm';
const MEMORY_FOLDER_MIN_FREE_BYTES = 2 ** 31;

const DURABLE_ARGS = ['--innodb-flush-log-at-trx-commit=1'];
const QUICK_ARGS = [
  '--innodb-flush-log-at-trx-commit=0',
  '--innodb-doublewrite=0',
  '--innodb-log-file-size=16M',
  '--innodb-buffer-pool-size=64M',
  '--innodb-use-native-aio=0',
  '--debug-no-sync',
];

/**
 * Starts a throwaway MariaDB on a free loopback port. It ends with this process, however that ends.
 *
 * - `durable` puts the data on disk and flushes each commit. Without it, `kill()` may lose commits.
 * - `args` go to the server last, so they override everything else.
 * - `url` names an empty database, and a user who may do anything.
 * - `kill()` is `kill -9`, keeping the data. `restart()` kills the server if it runs, and starts it
 *   again on the same data and port. `stop()` kills it and deletes the data.
 *
 * @param {{ durable?: boolean, args?: string[] }} [options]
 * @returns {Promise<{ url: string, stop(): Promise<void>, kill(): Promise<void>, restart(): Promise<void> }>}
 */
export async function startMariadb({ durable = false, args = [] } = {}) {
  const programs = findMariadb();
  if (!programs) throw new Error('MariaDB is not installed (on Debian: apt-get install mariadb-server)');

  const folder = mkdtempSync(join(durable ? tmpdir() : quickestFolder(), 'paddlock-mariadb-'));
  const watchdog = startWatchdog(folder);
  const password = randomBytes(16).toString('hex');
  const initFile = join(folder, 'init.sql');
  writeFileSync(
    initFile,
    `CREATE DATABASE IF NOT EXISTS paddlock;
CREATE USER IF NOT EXISTS paddlock@'127.0.0.1' IDENTIFIED BY '${password}';
GRANT ALL ON *.* TO paddlock@'127.0.0.1' WITH GRANT OPTION;
`,
  );
  const storageArgs = [
    '--no-defaults',
    `--datadir=${join(folder, 'data')}`,
    `--tmpdir=${folder}`,
    '--skip-name-resolve',
    ...(durable ? DURABLE_ARGS : QUICK_ARGS),
  ];
  let port;
  let server;

  async function install() {
    const installer = watchdog.launch(programs.installer, [...storageArgs, '--skip-test-db']);
    if ((await installer.ended()) !== 0) throw new Error(`MariaDB did not install:\n${installer.log()}`);
  }

  async function kill() {
    await server?.kill();
  }

  async function restart() {
    await kill();
    port ??= await freePort();
    server = watchdog.launch(programs.server, [
      ...storageArgs,
      ...(isRoot ? ['--user=root'] : []),
      '--bind-address=127.0.0.1',
      `--port=${port}`,
      `--socket=${join(folder, 'socket')}`,
      `--init-file=${initFile}`,
      '--max-connections=1000',
      '--log-warnings=1',
      ...args,
    ]);
    if (!(await server.printed('ready for connections'))) {
      throw new Error(`MariaDB did not start:\n${server.log()}`);
    }
  }

  async function stop() {
    await kill();
    await watchdog.finish();
  }

  try {
    await install();
    await restart();
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: `mysql://paddlock:${password}@127.0.0.1:${port}/paddlock`, stop, kill, restart };
}

/** Creating tables waits on the disk whatever the settings, so memory is several times quicker. */
function quickestFolder() {
  if (!existsSync(MEMORY_FOLDER)) return tmpdir();
  const { bavail, bsize } = statfsSync(MEMORY_FOLDER);
  return bavail * bsize >= MEMORY_FOLDER_MIN_FREE_BYTES ? MEMORY_FOLDER : tmpdir();
}

/**
 * A shell that is told the current process group, one a line. When its input closes, which even
 * `kill -9` of this process does, it kills that group and deletes the folder.
 */
function startWatchdog(folder) {
  const script = `
    while read -r line; do group=$line; done
    [ -z "$group" ] || kill -9 "-$group"
    rm -rf "$1" || { sleep 1; rm -rf "$1"; }`;
  const shell = spawn('sh', ['-c', script, 'watchdog', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const exited = once(shell, 'exit');
  shell.unref();
  return {
    launch(program, args) {
      const child = spawn(program, args, { detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
      shell.stdin.write(`${child.pid ?? ''}\n`);
      child.once('exit', () => shell.stdin.writable && shell.stdin.write('\n'));
      return follow(child);
    },
    async finish() {
      shell.ref();
      shell.stdin.end();
      await exited;
    },
  };
}

/** Follows a child without letting it keep this process alive, except while someone waits on it. */
function follow(child) {
  let log = '';
  const closed = once(child, 'close');
  child.stderr.setEncoding('utf8').on('data', (text) => {
    log = log.slice(-LOG_TAIL_CHARS) + text;
  });
  child.stderr.unref();
  child.unref();

  async function waitFor(outcome) {
    const deadline = setTimeout(() => child.kill('SIGKILL'), START_TIMEOUT_MS);
    return outcome.finally(() => clearTimeout(deadline));
  }
  const ended = () => waitFor(closed.then(([exitCode]) => exitCode));

  return {
    log: () => log,
    ended,
    /** Whether the child prints `text` before it ends. */
    printed(text) {
      const seen = new Promise((resolve) =>
        child.stderr.on('data', () => log.includes(text) && resolve(true)),
      );
      return waitFor(Promise.race([seen, closed.then(() => false)]));
    },
    kill() {
      child.kill('SIGKILL');
      return ended();
    },
  };
}
