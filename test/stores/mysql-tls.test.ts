import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { mysqlStore } from '@paddlock/adapter-mysql';
import { type Connection, createConnection } from 'mysql2/promise';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startMariadb } from '../../scripts/mariadb.mjs';
import { findMariadb } from '../../scripts/programs.mjs';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { certify, folder, withPaths } from './certificates.ts';
import { closedAfterTest } from './fixtures.ts';

describe.skipIf(!findMariadb())('TLS to a real server', () => {
  let server: Awaited<ReturnType<typeof startMariadb>>;
  let admin: Connection;

  beforeAll(async () => {
    certify('ca');
    certify('other-ca');
    certify('named', 'DNS:localhost');
    certify('numbered', 'IP:127.0.0.1');
    certify('client', 'DNS:client.test');
    await present('named');
    server = await startMariadb({
      args: ['--ssl-ca=<ca.pem>', '--ssl-cert=<server.pem>', '--ssl-key=<server.key>'].map(withPaths),
    });
    admin = await createConnection(server.url);
    // The server itself refuses these users a connection in plain text.
    await admin.query("GRANT ALL ON paddlock.* TO shop@'127.0.0.1' IDENTIFIED BY 'hunter2' REQUIRE SSL");
    await admin.query("GRANT ALL ON paddlock.* TO bearer@'127.0.0.1' IDENTIFIED BY 'hunter2' REQUIRE X509");
  });
  afterAll(async () => {
    await admin?.end();
    await server?.stop();
  });

  async function present(name) {
    for (const end of ['pem', 'key'])
      execFileSync('cp', [`${name}.${end}`, `server.${end}`], { cwd: folder });
    await admin?.query('FLUSH SSL');
  }

  /** Uses both of the store's pools. */
  async function connect(query, { host = 'localhost', user = 'shop' } = {}) {
    const url = `mysql://${user}:hunter2@${host}:${new URL(server.url).port}/paddlock?${withPaths(query)}`;
    const store = closedAfterTest(mysqlStore(url));
    await store.now();
    return (await (await store.locks.open()).tryLock([url]))[0];
  }

  test.each([
    'ssl-mode=REQUIRED',
    'ssl_mode=required',
    'sslMode=PREFERRED',
    'sslmode=require',
    'sslaccept=accept_invalid_certs',
    'tls=skip-verify',
    'useSSL=true&requireSSL=true',
    'ssl={"rejectUnauthorized":false}',
  ])('%s encrypts, whoever signed the certificate', async (query) => {
    expect(await connect(query)).toBe(true);
  });

  test.each(['', 'ssl-mode=DISABLED', 'sslmode=disable', 'ssl=false'])('"%s" does not', async (query) => {
    await expect(connect(query)).rejects.toThrow(/Access denied/);
  });

  const CHECKING_THE_NAME = [
    'ssl-mode=VERIFY_IDENTITY&ssl-ca=<ca.pem>',
    'sslmode=verify-full&sslrootcert=<ca.pem>',
    'sslaccept=strict&sslcert=<ca.pem>',
    'sslmode=require&sslaccept=strict&ssl_ca=<ca.pem>',
    'ssl_ca=<ca.pem>&ssl_verify_cert=true&ssl_verify_identity=true',
    'ssl=true&ssl-ca=<ca.pem>',
  ];
  const CHECKING_THE_AUTHORITY = [
    'ssl-mode=VERIFY_CA&ssl-ca=<ca.pem>',
    'ssl-mode=REQUIRED&ssl-ca=<ca.pem>',
    'ssl-ca=<ca.pem>',
  ];

  test.each(CHECKING_THE_NAME)('%s checks the host, be it a name or an address', async (query) => {
    await present('named');
    expect(await connect(query)).toBe(true);
    await expect(connect(query, { host: '127.0.0.1' })).rejects.toThrow(/does not match/);
    await present('numbered');
    expect(await connect(query, { host: '127.0.0.1' })).toBe(true);
    await expect(connect(query)).rejects.toThrow(/does not match/);
  });

  test.each(CHECKING_THE_AUTHORITY)('%s takes any name that the authority signed', async (query) => {
    await present('numbered');
    expect(await connect(query)).toBe(true);
  });

  test.each([
    ...[...CHECKING_THE_NAME, ...CHECKING_THE_AUTHORITY].map((query) => query.replace('<ca', '<other-ca')),
    'sslaccept=strict',
    'ssl-mode=VERIFY_CA',
    'sslmode=require&sslrootcert=system',
    'tls=true',
    'ssl={"rejectUnauthorized":true}',
    'ssl=Amazon RDS',
  ])('%s refuses an authority that it does not know', async (query) => {
    await present('named');
    await expect(connect(query)).rejects.toThrow(/self-signed certificate|unable to verify/);
  });

  test("mysql2's own form may hold the authority", async () => {
    const ssl = JSON.stringify({ ca: readFileSync(join(folder, 'ca.pem'), 'utf8') });
    expect(await connect(`ssl=${encodeURIComponent(ssl)}`, { host: '127.0.0.1' })).toBe(true);
  });

  test("a client's certificate is presented", async () => {
    const user = 'bearer';
    await expect(connect('ssl-mode=REQUIRED', { user })).rejects.toThrow(/Access denied/);
    expect(await connect('ssl-cert=<client.pem>&ssl-key=<client.key>', { user })).toBe(true);
  });
});

test.skipIf(!hasMysql).each(['ssl-mode=REQUIRED', 'ssl-mode=PREFERRED', 'sslaccept=strict'])(
  '%s never falls back to plain text',
  async (query) => {
    const store = closedAfterTest(mysqlStore(`${await freshMysqlUrl()}?${query}`));
    await expect(store.now()).rejects.toThrow(/the server does not offer it/);
  },
);

test.each([
  ['ssl-mod=REQUIRED', /does not know: "ssl-mod"/],
  ['password=hunter2', /does not know: "password"/],
  ['hunter2@127.0.0.1/shop', /percent-encoded/],
  ['constructor=1', /does not know: "constructor"/],
  ['ssl-mode=REQUIRE_IT', /ssl-mode has a value/],
  ['sslmode=', /sslmode has a value/],
  ['ssl={"key":"hunter2', /not valid JSON/],
  ['ssl-mode=DISABLED&sslaccept=strict', /both on and off/],
  ['ssl-ca=<missing.pem>', /ssl-ca file cannot be read: ENOENT.*missing.pem/],
  [`ssl-ca=${import.meta.dirname}/records.ts`, /not in PEM format/],
  ['ssl={"key":"hunter2"}', /given together/],
])('?%s is refused before connecting, and repeats no secret', async (query, message) => {
  const url = `mysql://shop:hunter2@127.0.0.1/shop?${withPaths(query)}`;
  const error = await (async () => mysqlStore(url))().catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'invalid', message: expect.stringMatching(message) });
  expect(inspect(error)).not.toContain('hunter2');
});
