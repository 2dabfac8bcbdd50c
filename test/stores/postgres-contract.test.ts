import { postgresStore } from '@paddlock/adapter-postgres';
import { storeContract } from '@paddlock/domain/testing';
import { afterAll, describe } from 'vitest';
import { startPgbouncer } from '../../scripts/postgres.mjs';
import { FORGETFUL_POOLER, freshPostgresUrl, hasPgbouncer, hasPostgres } from '../support/postgres.ts';

const options = { useTransaction: (transaction) => transaction.query('SELECT 1') };

describe.skipIf(!hasPostgres)('on a real server', () => {
  storeContract('postgresStore', async () => postgresStore(await freshPostgresUrl()), options);
});

describe.skipIf(!hasPgbouncer)('behind PgBouncer', () => {
  let pooler: Awaited<ReturnType<typeof startPgbouncer>>;
  afterAll(() => pooler?.stop());

  async function pooledStore() {
    const url = new URL(await freshPostgresUrl());
    pooler ??= await startPgbouncer(url.href, FORGETFUL_POOLER);
    url.host = new URL(pooler.url).host;
    return postgresStore(url.href);
  }
  storeContract('postgresStore', pooledStore, options);
});
