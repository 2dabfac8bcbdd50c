import { randomBytes } from 'node:crypto';
import { inject, onTestFinished } from 'vitest';
import { startPgbouncer } from '../../scripts/postgres.mjs';
import { findPgbouncer } from '../../scripts/programs.mjs';
import { queryAt } from './sql.mjs';

const postgres = inject('postgres');

export const hasPostgres = postgres !== undefined;
export const hasPgbouncer = hasPostgres && findPgbouncer() !== undefined;

/**
 * The URL of a new, empty schema, which is dropped when the run ends. A schema is far cheaper than a
 * database. Its connections carry its name as their `application_name`.
 */
export async function freshPostgresUrl(): Promise<string> {
  if (!postgres) throw new Error('No PostgreSQL here: guard this test with skipIf(!hasPostgres)');
  const name = postgres.prefix + randomBytes(6).toString('hex');
  await queryAt(postgres.serverUrl, `CREATE SCHEMA ${name}`);
  const url = new URL(postgres.serverUrl);
  url.searchParams.set('options', `--search_path=${name}`);
  url.searchParams.set('application_name', name);
  return url.href;
}

/** The same URL through a PgBouncer in transaction mode, which ends with the test. */
export async function throughPgbouncer(url: string, settings = {}): Promise<string> {
  const pooler = await startPgbouncer(url, settings);
  onTestFinished(pooler.stop);
  return pooler.url;
}

/** Each transaction gets another server connection, wiped clean, so nothing can last by luck. */
export const FORGETFUL_POOLER = { server_round_robin: 1, server_reset_query_always: 1 };
