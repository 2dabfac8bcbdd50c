import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { freePort } from './free-port.mjs';
import { findMariadb, isRoot } from './programs.mjs';
import { serverHome } from './throwaway.mjs';

export const LISTENING = ': ready for connections';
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
 * - `readyLines` must all be in its log before it counts as started.
 * - `url` names an empty database, and a user who may do anything.
 * - `kill()` is `kill -9`, keeping the data. `restart(moreArgs)` kills the server if it runs, and starts it
 *   again on the same data and port. `stop()` kills it and deletes the data.
 *
 * @param {{ durable?: boolean, unprivileged?: boolean, args?: string[], readyLines?: string[] }} [options]
 * @returns {Promise<{ url: string, stop(): Promise<void>, kill(): Promise<void>, restart(moreArgs?: string[]): Promise<void> }>}
 */
export async function startMariadb({
  durable = false,
  unprivileged = false,
  args = [],
  readyLines = [LISTENING],
} = {}) {
  const programs = findMariadb();
  if (!programs) throw new Error('MariaDB is not installed (on Debian: apt-get install mariadb-server)');

  const home = serverHome('mariadb', { durable, unprivileged });
  const { folder } = home;
  const password = randomBytes(16).toString('hex');
  const initFile = home.write(
    'init.sql',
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
    const installer = home.launch(programs.installer, [...storageArgs, '--skip-test-db']);
    if ((await installer.ended()) !== 0) throw new Error(`MariaDB did not install:\n${installer.log()}`);
  }

  async function kill() {
    await server?.kill();
  }

  async function restart(moreArgs = []) {
    await kill();
    port ??= await freePort();
    server = home.launch(programs.server, [
      ...storageArgs,
      ...(isRoot && !unprivileged ? ['--user=root'] : []),
      '--bind-address=127.0.0.1',
      `--port=${port}`,
      `--socket=${join(folder, 'socket')}`,
      `--init-file=${initFile}`,
      '--max-connections=1000',
      '--log-warnings=1',
      ...args,
      ...moreArgs,
    ]);
    if ((await Promise.all(readyLines.map((line) => server.printed(line)))).includes(false)) {
      throw new Error(`MariaDB did not start:\n${server.log()}`);
    }
  }

  async function stop() {
    await kill();
    await home.remove();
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
