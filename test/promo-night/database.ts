import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMariadb } from '../../scripts/mariadb.mjs';
import { startPgbouncer, startPostgres } from '../../scripts/postgres.mjs';
import { QUICK_RETRY, startGaleraCluster, startPostgresCluster } from './clusters.ts';
import { mariadbVictims, postgresVictims } from './lock-victims.ts';

/** So that the server can say which connections hold a GET_LOCK. */
const SHOW_LOCKS = [
  '--performance-schema=ON',
  '--performance-schema-instrument=wait/lock/metadata/sql/mdl=ON',
];

/** On a starved machine the harness can take longer than the default 10 s to log in. */
const SLOW_HANDSHAKES = '--connect-timeout=120';

const SERVERS = {
  async mariadb() {
    const server = await startMariadb({ durable: true, args: [...SHOW_LOCKS, SLOW_HANDSHAKES] });
    return { ...server, victims: mariadbVictims(server.url) };
  },
  async postgres() {
    const server = await startPostgres({ durable: true });
    return { ...server, victims: postgresVictims(server.url) };
  },
  /** PostgreSQL behind a pooler in transaction mode. The faults strike the server itself. */
  async pgbouncer() {
    const server = await SERVERS.postgres();
    const pooler = await startPgbouncer(server.url, QUICK_RETRY);
    return { ...server, url: pooler.url, stop: () => Promise.all([pooler.stop(), server.stop()]) };
  },
  sqlite: async () => null,
};

const CLUSTERS = { galera: startGaleraCluster, postgres: startPostgresCluster };

export type ClusterName = keyof typeof CLUSTERS;
export const CLUSTER_NAMES = Object.keys(CLUSTERS) as ClusterName[];
export type StoreName = keyof typeof SERVERS;
export const STORE_NAMES = Object.keys(SERVERS) as StoreName[];

/** A durable database for one night. `folder` is empty, so a process started there finds no `.env`. */
export async function startDatabase(store: StoreName, cluster?: ClusterName) {
  const server = await (cluster ? CLUSTERS[cluster] : SERVERS[store])();
  const folder = mkdtempSync(join(tmpdir(), 'paddlock-promo-'));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', removeFolder);
  return {
    url: server?.url ?? `sqlite:${join(folder, 'night.db')}`,
    folder,
    server,
    cluster,
    async stop() {
      await server?.stop();
      process.off('exit', removeFolder);
      removeFolder();
    },
  };
}

export type Database = Awaited<ReturnType<typeof startDatabase>>;
