import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMariadb } from '../../scripts/mariadb.mjs';

export type StoreName = 'mariadb' | 'sqlite';

/** So that the server can say which connections hold a GET_LOCK. */
const SHOW_LOCKS = [
  '--performance-schema=ON',
  '--performance-schema-instrument=wait/lock/metadata/sql/mdl=ON',
];

/** On a starved machine the harness can take longer than the default 10 s to log in. */
const SLOW_HANDSHAKES = '--connect-timeout=120';

/** A durable database for one night. `folder` is empty, so a process started there finds no `.env`. */
export async function startDatabase(store: StoreName) {
  const server =
    store === 'mariadb'
      ? await startMariadb({ durable: true, args: [...SHOW_LOCKS, SLOW_HANDSHAKES] })
      : null;
  const folder = mkdtempSync(join(tmpdir(), 'paddlock-promo-'));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', removeFolder);
  return {
    url: server?.url ?? `sqlite:${join(folder, 'night.db')}`,
    folder,
    server,
    async stop() {
      await server?.stop();
      process.off('exit', removeFolder);
      removeFolder();
    },
  };
}

export type Database = Awaited<ReturnType<typeof startDatabase>>;
