import { randomBytes } from 'node:crypto';
import { postgresStore } from '@paddlock/adapter-postgres';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { freshPostgresUrl } from '../support/postgres.ts';
import { queryAt } from '../support/sql.mjs';
import { migrated } from './fixtures.ts';

export function poolOn(connectionString, options = {}) {
  const pool = new pg.Pool({ connectionString, ...options });
  onTestFinished(() => pool.end());
  return pool;
}

/** The store and the test share one connection, so the test sees the state that the store left. */
export async function storeOnHostPool(options = {}) {
  const url = await freshPostgresUrl();
  const pool = poolOn(url, { max: 1, ...options });
  return { url, pool, store: await migrated(postgresStore(pool)) };
}

export const scalar = async (client, text) => (await client.query({ text, rowMode: 'array' })).rows[0][0];

export const schemaOf = (url) => new URL(url).searchParams.get('application_name');

/** A parameter that is `undefined` is taken out. */
export function withParameters(url, parameters) {
  const changed = new URL(url);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === undefined) changed.searchParams.delete(name);
    else changed.searchParams.set(name, value);
  }
  return changed.href;
}

/** A role that owns a schema of its own name and nothing else, and has these settings as its defaults. */
export async function freshRole(defaults = {}) {
  const adminUrl = await freshPostgresUrl();
  const name = schemaOf(adminUrl);
  const password = randomBytes(8).toString('hex');
  await queryAt(
    adminUrl,
    [
      `CREATE ROLE ${name} LOGIN PASSWORD '${password}'`,
      `ALTER SCHEMA ${name} OWNER TO ${name}`,
      ...Object.entries(defaults).map(([setting, value]) => `ALTER ROLE ${name} SET ${setting} = '${value}'`),
    ].join(';'),
  );
  onTestFinished(() => queryAt(adminUrl, `DROP OWNED BY ${name}; DROP ROLE ${name}`));
  const url = Object.assign(new URL(withParameters(adminUrl, { options: undefined })), {
    username: name,
    password,
  });
  return { name, adminUrl, url: url.href };
}
