import { readFileSync } from 'node:fs';
import { postgresStore } from '@paddlock/adapter-postgres';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres } from '../../scripts/postgres.mjs';
import { findPostgres } from '../../scripts/programs.mjs';
import { queryAt } from '../support/sql.mjs';
import { certify, withPaths } from './certificates.ts';
import { closedAfterTest } from './fixtures.ts';
import { poolOn } from './postgres-fixtures.ts';

const pem = (file) => readFileSync(withPaths(`<${file}>`), 'utf8');

/** The server itself lets `shop` and `bearer` in only over TLS, and `plain` only without. */
const ACCESS = `host all paddlock 127.0.0.1/32 scram-sha-256
hostssl all shop 127.0.0.1/32 scram-sha-256
hostssl all bearer 127.0.0.1/32 scram-sha-256 clientcert=verify-ca
hostnossl all plain 127.0.0.1/32 scram-sha-256`;

describe.skipIf(!findPostgres())('TLS to a real PostgreSQL', () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;

  beforeAll(async () => {
    certify('ca');
    certify('other-ca');
    certify('server', 'DNS:localhost');
    certify('client', 'DNS:client.test');
    server = await startPostgres({
      settings: { ssl: 'on', ssl_ca_file: 'ca.pem' },
      files: {
        'ca.pem': pem('ca.pem'),
        'server.crt': pem('server.pem'),
        'server.key': pem('server.key'),
        'pg_hba.conf': ACCESS,
      },
    });
    for (const role of ['shop', 'bearer', 'plain']) {
      await queryAt(server.url, `CREATE ROLE ${role} LOGIN PASSWORD 'hunter2'`);
    }
  });
  afterAll(() => server?.stop());

  const urlWith = (query, { host = 'localhost', user = 'shop' } = {}) =>
    `postgres://${user}:hunter2@${host}:${new URL(server.url).port}/postgres?${withPaths(query)}`;

  /** Uses both of the store's pools. */
  async function use(urlOrPool) {
    const store = closedAfterTest(postgresStore(urlOrPool));
    await store.now();
    await (await store.locks.open()).tryLock(['a']);
  }
  const connect = (query, options = {}) => use(urlWith(query, options));

  test.each([
    '',
    'sslmode=prefer',
    'sslmode=require',
    'sslmode=+REQUIRE',
    'sslmode=no-verify',
    'ssl=require',
    'ssl=no-verify',
    'ssl=true&sslmode=require',
    'sslmode=disable&sslmode=require',
    'sslmode=require&channel_binding=require&uselibpqcompat=true',
  ])('"%s" encrypts, whoever signed the certificate', (query) =>
    expect(connect(query)).resolves.toBeUndefined(),
  );

  test('sslmode=disable does not, in the URL or in PGSSLMODE', async () => {
    await expect(connect('sslmode=disable')).rejects.toThrow(/no encryption/);
    vi.stubEnv('PGSSLMODE', 'disable');
    onTestFinished(() => void vi.unstubAllEnvs());
    await connect('', { user: 'plain' });
    await expect(connect('ssl=true', { user: 'plain' })).rejects.toThrow(/self-signed|unable to verify/);
  });

  test.each(['ssl=false', 'ssl=0'])('%s does not either', (query) =>
    expect(connect(query, { user: 'plain' })).resolves.toBeUndefined(),
  );

  test.each([
    'ssl=on',
    'ssl={"rejectUnauthorized":true}',
    'ssl=true&sslmode=disable',
    'ssl=require&sslmode=prefer',
  ])('%s is refused, since it could mean plain text', (query) =>
    expect(() => postgresStore(urlWith(query))).toThrow(expect.objectContaining({ code: 'invalid' })),
  );

  test.each(['sslmode=verify-full&sslrootcert=<ca.pem>', 'sslrootcert=<ca.pem>'])(
    '%s checks the host',
    async (query) => {
      await connect(query);
      await expect(connect(query, { host: '127.0.0.1' })).rejects.toThrow(/does not match/);
    },
  );

  test.each(['verify-ca', 'require'])('sslmode=%s takes any name that the authority signed', (mode) =>
    expect(connect(`sslmode=${mode}&sslrootcert=<ca.pem>`, { host: '127.0.0.1' })).resolves.toBeUndefined(),
  );

  test.each([
    'sslmode=verify-full',
    'sslmode=verify-ca&sslrootcert=<other-ca.pem>',
    'sslmode=require&sslrootcert=<other-ca.pem>',
    'sslrootcert=system',
    'ssl=true',
    'ssl=TRUE',
    'ssl=verify-full',
  ])('%s refuses an authority that it does not know', (query) =>
    expect(connect(query)).rejects.toThrow(/self-signed certificate|unable to verify/),
  );

  test("a client's certificate is presented, from a URL or the host's pool", async () => {
    const user = 'bearer';
    await expect(connect('sslmode=require', { user })).rejects.toThrow(/client certificate/);
    await connect('sslmode=require&sslcert=<client.pem>&sslkey=<client.key>', { user });
    const ssl = { ca: pem('ca.pem'), cert: pem('client.pem'), key: pem('client.key') };
    await use(poolOn(urlWith('', { user }), { ssl }));
  });

  test('only "prefer" does without it where the server has none', async () => {
    await queryAt(server.url, 'ALTER SYSTEM SET ssl = off');
    await queryAt(server.url, 'SELECT pg_reload_conf()');
    await vi.waitFor(() => connect('sslmode=prefer', { user: 'plain' }), 30_000);
    for (const query of ['sslmode=require', 'channel_binding=require'])
      await expect(connect(query, { user: 'plain' })).rejects.toThrow(/does not support SSL/);
  });
});
