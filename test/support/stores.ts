import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { memoryStore } from '@paddlock/adapter-memory';
import { mysqlStore } from '@paddlock/adapter-mysql';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import type { Clock, Store } from '@paddlock/domain';
import { describe, onTestFinished } from 'vitest';
import { freshMysqlUrl, hasMysql } from './mariadb.ts';

export type StoreKind = 'memory' | 'sqlite' | 'mysql';

export interface Database {
  /** As `PADDLOCK_DATABASE_URL` spells it. */
  readonly url: string;
  /** Another connection to the same data, as a second node would have. */
  open(): Store;
}

/** A folder that goes when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'paddlock-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freshDatabase(kind: StoreKind, clock?: Clock): Promise<Database> {
  if (kind === 'memory') {
    const store = memoryStore({ clock });
    return { url: 'memory:', open: () => store };
  }
  if (kind === 'sqlite') {
    const path = join(scratchFolder(), 'paddlock.db');
    return { url: `sqlite:${path}`, open: () => sqliteStore(path) };
  }
  const url = await freshMysqlUrl();
  return { url, open: () => mysqlStore(url) };
}

export function onEachStore(
  title: string,
  suite: (kind: StoreKind) => void,
  kinds: readonly StoreKind[] = ['memory', 'sqlite', 'mysql'],
) {
  for (const kind of kinds)
    describe.skipIf(kind === 'mysql' && !hasMysql)(`${title} on ${kind}`, () => suite(kind));
}
