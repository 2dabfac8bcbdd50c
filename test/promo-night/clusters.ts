import { startGalera } from '../../scripts/galera.mjs';
import { startHaproxy } from '../../scripts/haproxy.mjs';
import { startPgbouncer, startPostgres } from '../../scripts/postgres.mjs';
import { queryAt } from '../support/sql.mjs';
import { cameTrue } from './patience.ts';

/** By default PgBouncer refuses every client for 15 s after it has found the server down. */
export const QUICK_RETRY = { server_login_retry: 1 };

async function until(what: string, condition: () => Promise<boolean>): Promise<void> {
  if (!(await cameTrue(() => condition().catch(() => false))))
    throw new Error(`It never came true that ${what}`);
}

/** Three members behind HAProxy, which sends writes to all of them. */
export async function startGaleraCluster() {
  const members = await startGalera({ size: 3, durable: true });
  const proxy = await startHaproxy(members.map(({ url }) => url));

  async function isOneOf(size: number, url: string): Promise<boolean> {
    const rows = await queryAt(url, "SHOW STATUS LIKE 'wsrep%'");
    const status = Object.fromEntries(rows.map((row) => Object.values(row)));
    return status.wsrep_local_state_comment === 'Synced' && Number(status.wsrep_cluster_size) === size;
  }
  const allAgreeOn = (present: typeof members) =>
    until(`${present.length} members are in step`, async () =>
      (await Promise.all(present.map(({ url }) => isOneOf(present.length, url)))).every(Boolean),
    );
  const isolate = (url: string, on: 0 | 1) =>
    queryAt(url, `SET GLOBAL wsrep_provider_options = 'gmcast.isolate=${on}'`);

  /** Resolves when the others have gone on without the member, with the way to bring it back. */
  async function lose(index: number, remove: () => Promise<unknown>, bringBack: () => Promise<unknown>) {
    await remove();
    await allAgreeOn(members.toSpliced(index, 1));
    return () => bringBack().then(() => allAgreeOn(members));
  }

  return {
    url: proxy.url,
    kill: (index: number) => lose(index, members[index].kill, members[index].restart),
    /** Its clients still reach it, and the other members do not. */
    cutOff: (index: number) =>
      lose(
        index,
        () => isolate(members[index].url, 1),
        () => isolate(members[index].url, 0),
      ),
    stop: () => Promise.all([proxy, ...members].map(({ stop }) => stop())),
  };
}

/** A primary behind PgBouncer, and a synchronous streaming replica. */
export async function startPostgresCluster() {
  let primary = await startPostgres({ durable: true });
  let replica: typeof primary;
  const pooler = await startPgbouncer(primary.url, QUICK_RETRY);

  async function set({ url }: typeof primary, name: string, value: string): Promise<void> {
    await queryAt(url, `ALTER SYSTEM SET ${name} = '${value}'`);
    await queryAt(url, 'SELECT pg_reload_conf()');
  }
  const replicaIs = (state: string | undefined) =>
    until(`the replica is ${state ?? 'gone'}`, async () => {
      const [row] = await queryAt(primary.url, 'SELECT sync_state FROM pg_stat_replication');
      return row?.sync_state === state;
    });

  async function addReplica(): Promise<void> {
    replica = await startPostgres({ durable: true, replicaOf: primary.url });
    // It has a copy of the primary's settings, and once promoted would wait for a replica of its own.
    await set(replica, 'synchronous_standby_names', '');
    await set(primary, 'synchronous_standby_names', '*');
    await replicaIs('sync');
  }

  await addReplica();
  return {
    url: pooler.url,
    /** From now on the primary commits alone, and the replica hears nothing of it. */
    async stopReplicating() {
      await set(primary, 'synchronous_standby_names', '');
      await set(replica, 'primary_conninfo', '');
      await replicaIs(undefined);
    },
    /** Resolves when the replica has taken over, with the way to give it a replica of its own. */
    async failOver() {
      const lost = primary;
      await lost.kill();
      await queryAt(replica.url, 'SELECT pg_promote()');
      primary = replica;
      pooler.pointAt(primary.url);
      return () => lost.stop().then(addReplica);
    },
    stop: () => Promise.all([pooler, primary, replica].map(({ stop }) => stop())),
  };
}
