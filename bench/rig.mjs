// The processes of a benchmark: durable databases, servers, commands and the load generator.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../scripts/free-port.mjs';
import { startMariadb } from '../scripts/mariadb.mjs';
import { childrenOf, startPgbouncer, startPostgres } from '../scripts/postgres.mjs';
import { queryAt } from '../test/support/sql.mjs';
import { API_TOKEN, WEBHOOK_SECRET } from './load/requests.mjs';

const pathOf = (file) => new URL(file, import.meta.url).pathname;
const PADDLOCK = pathOf('../dist/paddlock.js');
const SERVERS = {
  paddlock: [PADDLOCK, 'serve'],
  embedded: [pathOf('embedded-server.mjs')],
  'embedded with a handler': [pathOf('embedded-server.mjs'), '--handler'],
  ...Object.fromEntries(
    ['careful', 'unsafe', 'parse-only'].map((kind) => [kind, [pathOf('baselines/server.mjs'), kind]]),
  ),
};
const MICROSECONDS_PER_TICK = 10_000;
const MEMORY_SAMPLE_MS = 10;

/** Of a process and its children, living or ended: PostgreSQL has one for each connection. */
function cpuUs(pid) {
  let stat;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return 0;
  }
  const ticks = stat.split(') ')[1].split(' ').slice(11, 15);
  return sum(ticks.map(Number)) * MICROSECONDS_PER_TICK + sum(childrenOf(pid).map(cpuUs));
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** `VmRSS` is resident memory now, and `VmHWM` its peak. */
export function memoryMb(pid, field) {
  return (
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) /
    1024
  );
}

export async function openRig({ store, mariadbArgs = [], serverNodeArgs = [] }) {
  const folder = mkdtempSync(join(tmpdir(), 'paddlock-bench-'));
  const mariadb = await startMariadb({ durable: true, args: mariadbArgs });
  const [{ pidFile, version }] = await queryAt(
    mariadb.url,
    'SELECT @@pid_file AS pidFile, VERSION() AS version',
  );
  const mariadbPid = readFileSync(pidFile, 'utf8').trim();
  const postgres = await startPostgres({ durable: true });
  const pgbouncer = await startPgbouncer(postgres.url);
  const [{ server_version: postgresVersion }] = await queryAt(postgres.url, 'SHOW server_version');
  const databasePids = { mysql: [mariadbPid], postgres: [postgres.pid(), pgbouncer.pid] };
  const generator = fork(pathOf('load/generator.mjs'));
  const children = new Set([generator]);
  let databases = 0;

  function cleanUp() {
    for (const child of children) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }
  // An uncaught error skips `close`, and a server left behind would never end.
  process.once('exit', cleanUp);

  function launch(args, databaseUrl, env, outputPath) {
    const stdout = openSync(outputPath, 'w');
    const settings = {
      PADDLOCK_DATABASE_URL: databaseUrl,
      PADDLOCK_API_TOKEN: API_TOKEN,
      PADDLE_ENVIRONMENT: 'sandbox',
      PADDLE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    };
    const child = spawn(process.execPath, args, {
      cwd: folder,
      env: { ...settings, ...env },
      stdio: ['ignore', stdout, 'inherit'],
    });
    closeSync(stdout);
    children.add(child);
    return child;
  }

  return {
    version: `${version}, PostgreSQL ${postgresVersion}`,

    /** For a file that goes when the benchmark ends. */
    pathOf: (file) => join(folder, file),

    async freshDatabase(kind = store) {
      databases += 1;
      if (kind === 'sqlite') return `sqlite:${join(folder, `${databases}.db`)}`;
      const { url } = { mysql: mariadb, postgres, pgbouncer }[kind];
      await queryAt(url, `CREATE DATABASE bench${databases}`);
      return new URL(`bench${databases}`, url).href;
    },

    /** Its `url` leads to the database by a way that takes `delayMs` longer. */
    async startRelay(databaseUrl, delayMs) {
      const relay = fork(pathOf('load/relay.mjs'), [databaseUrl, delayMs]);
      children.add(relay);
      const answer = async () => (await once(relay, 'message'))[0];
      const url = Object.assign(new URL(databaseUrl), { port: await answer() }).href;
      return { url, roundTrips: () => relay.send('count') && answer(), stop: () => relay.kill() };
    },

    /** Its log goes to a file, as it would in production. */
    async startServer(kind, databaseUrl, env = {}, nodeArgs = []) {
      const port = await freePort();
      const child = launch(
        [...serverNodeArgs, ...nodeArgs, ...SERVERS[kind]],
        databaseUrl,
        { ...env, PADDLOCK_PORT: port },
        join(folder, 'server.log'),
      );
      const url = `http://127.0.0.1:${port}`;
      while (
        !(await fetch(`${url}/readyz`).then(
          ({ ok }) => ok,
          () => false,
        ))
      ) {
        if (child.exitCode !== null) throw new Error(`The ${kind} server did not start`);
        await sleep(10);
      }
      const database = databasePids[databaseUrl.split(':')[0]] ?? [];
      return { port, url, pid: child.pid, database, stop: () => child.kill() && once(child, 'exit') };
    },

    /** Runs a `paddlock` command, which must succeed. Its output is kept until the next one runs. */
    async command(args, databaseUrl, env = {}) {
      const outputPath = join(folder, 'command.out');
      const startedAt = performance.now();
      const child = launch([PADDLOCK, ...args], databaseUrl, env, outputPath);
      let peakMb = 0;
      const sampler = setInterval(() => {
        peakMb = Math.max(peakMb, memoryMb(child.pid, 'VmHWM'));
      }, MEMORY_SAMPLE_MS);
      const [exitCode] = await once(child, 'exit');
      clearInterval(sampler);
      if (exitCode !== 0) throw new Error(`paddlock ${args.join(' ')} exited with ${exitCode}`);
      return { seconds: (performance.now() - startedAt) / 1000, peakMb, outputPath };
    },

    /** Sends the load from the generator's process. Every answer must be a 2xx. */
    async load(servers, job) {
      const cpu = () => [sum(servers.map(({ pid }) => cpuUs(pid))), sum(servers[0].database.map(cpuUs))];
      const before = cpu();
      generator.send({ ports: servers.map(({ port }) => port), connections: 128, ...job });
      const [result] = await once(generator, 'message');
      const [serverCpuUs, databaseCpuUs] = cpu().map(
        (after, index) => (after - before[index]) / result.requests,
      );
      if (Object.keys(result.statuses).some((status) => !status.startsWith('2'))) {
        throw new Error(`Not every request was accepted: ${JSON.stringify(result.statuses)}`);
      }
      return { ...result, serverCpuUs, databaseCpuUs };
    },

    async close() {
      cleanUp();
      await Promise.all([mariadb, postgres, pgbouncer].map((server) => server.stop()));
    },
  };
}

/** Makes `count` checkouts, and then times their `paid` and `completed` events. */
export async function sell(rig, servers, job) {
  const checkouts = await rig.load(servers, { ...job, connections: 128, kind: 'checkouts' });
  return {
    ...(await rig.load(servers, { ...job, kind: 'payments' })),
    checkoutsPerSecond: checkouts.perSecond,
  };
}

export const WARM_UP = { first: 900_000_000, count: 4000 };
export const MEMORY_LIMIT_MB = 256;
export const EXPORT_ALL = ['export', '--from', '2000-01-01', '--to', '2100-01-01'];
