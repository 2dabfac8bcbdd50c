import { PaddlockError } from '@paddlock/domain';
import mysql, { type Pool } from 'mysql2';
import type { Pool as PromisePool } from 'mysql2/promise';
import { IDLE_LIMIT_MS, poolOptionsFrom, URL_FORM } from './url.ts';

/** What mysql2 keeps of a pool's options, which its published types describe wrongly. */
interface PoolConfig {
  readonly connectionConfig: { readonly database?: string };
}

/** Checks the URL now, and makes its pools later. */
export function poolMakersFor(url: string, timeoutMs: number): Record<'ours' | 'handlers', () => Pool> {
  const options = poolOptionsFrom(url, timeoutMs);
  const uri = new URL(options.uri as string);
  if (!uri.searchParams.has('multipleStatements')) uri.searchParams.set('multipleStatements', 'true');
  return {
    ours: () => mysql.createPool({ ...options, uri: uri.href }),
    // Where several statements can travel as one, a slip in a handler's SQL could do far more harm.
    handlers: () => mysql.createPool(options),
  };
}

/** Checks the pool now, and gives its callback form later. */
export function hostPoolFrom(given: Pool | PromisePool): () => Pool {
  const pool = (given as PromisePool | undefined)?.pool ?? (given as Pool | undefined);
  const config = (pool?.config as Partial<PoolConfig> | undefined)?.connectionConfig;
  if (!pool || !config) {
    throw new PaddlockError(
      'invalid',
      `mysqlStore takes a mysql2 pool, or a URL such as ${URL_FORM.example}.`,
    );
  }
  if (!config.database) {
    throw new PaddlockError(
      'invalid',
      'The MySQL pool names no database. Create it with the `database` option.',
    );
  }
  return () => pool;
}

/** A second pool with the same address, credentials and TLS settings, and no limit on its size. */
export function unboundedTwinOf(pool: Pool): Pool {
  const { connectionConfig } = pool.config as PoolConfig;
  const Twin = pool.constructor as new (options: { config: object }) => Pool;
  const copy = Object.create(Object.getPrototypeOf(connectionConfig));
  return new Twin({
    config: {
      connectionConfig: Object.assign(copy, connectionConfig, { gracefulEnd: true }),
      connectionLimit: Number.POSITIVE_INFINITY,
      maxIdle: 1,
      idleTimeout: IDLE_LIMIT_MS,
    },
  });
}
