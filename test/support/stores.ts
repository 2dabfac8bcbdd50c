import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { memoryStore } from '@paddlock/adapter-memory';
import type { Clock, Store } from '@paddlock/domain';
import { describe, onTestFinished } from 'vitest';
import { quickestFolder } from '../../scripts/throwaway.mjs';
import { freshMysqlUrl, hasMysql } from './mariadb.ts';
import { freshPostgresUrl, hasPostgres } from './postgres.ts';
import { storeAt } from './store-at.mjs';

export type StoreKind = 'memory' | 'sqlite' | 'mysql' | 'postgres';

export const SERVER_STORES: readonly StoreKind[] = ['mysql', 'postgres'];
export const SQL_STORES: readonly StoreKind[] = ['sqlite', ...SERVER_STORES];

const IS_HERE = { memory: true, sqlite: true, mysql: hasMysql, postgres: hasPostgres };
const FRESH_URL = {
  sqlite: () => `sqlite:${join(scratchFolder(), 'paddlock.db')}`,
  mysql: freshMysqlUrl,
  postgres: freshPostgresUrl,
};

export interface Database {
  /** As `PADDLOCK_DATABASE_URL` spells it. */
  readonly url: string;
  /** Another connection to the same data, as a second node would have. */
  open(): Store;
}

/** A folder that goes when the test ends. It is in memory if it can be, which spares SQLite its flushes. */
export function scratchFolder(parent: string = quickestFolder()): string {
  const folder = mkdtempSync(join(parent, 'paddlock-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const freshUrl = async (kind: Exclude<StoreKind, 'memory'>): Promise<string> => FRESH_URL[kind]();

export async function freshDatabase(kind: StoreKind, clock?: Clock): Promise<Database> {
  if (kind === 'memory') {
    const store = memoryStore({ clock });
    return { url: 'memory:', open: () => store };
  }
  const url = await freshUrl(kind);
  return { url, open: () => storeAt(url) };
}

export function onEachStore(
  title: string,
  suite: (kind: StoreKind) => void,
  kinds: readonly StoreKind[] = ['memory', ...SQL_STORES],
) {
  for (const kind of kinds) describe.skipIf(!IS_HERE[kind])(`${title} on ${kind}`, () => suite(kind));
}
