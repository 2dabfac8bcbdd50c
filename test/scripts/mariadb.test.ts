import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createConnection } from 'mysql2/promise';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startMariadb } from '../../scripts/mariadb.mjs';
import { findMariadb } from '../../scripts/programs.mjs';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';

async function query(url, sql) {
  const connection = await createConnection(url);
  try {
    return (await connection.query(sql))[0];
  } finally {
    await connection.end();
  }
}

it.skipIf(!hasMysql)('gives each test an empty database', async () => {
  await query(await freshMysqlUrl(), 'CREATE TABLE sales (id INT)');
  expect(await query(await freshMysqlUrl(), 'SHOW TABLES')).toEqual([]);
});

describe.skipIf(!findMariadb())('the throwaway MariaDB', () => {
  it('keeps durable commits through a kill, and nothing after a stop', async () => {
    const server = await startMariadb({ durable: true, args: ['--max-connections=77'] });
    onTestFinished(server.stop);
    await query(server.url, 'CREATE TABLE sales SELECT 7 AS id');

    await server.kill();
    await expect(query(server.url, 'SELECT 1')).rejects.toThrow('ECONNREFUSED');
    await server.restart();
    const [row] = await query(
      server.url,
      'SELECT id, @@max_connections AS most, @@datadir AS data FROM sales',
    );
    expect(row).toMatchObject({ id: 7, most: 77 });

    await server.stop();
    expect(existsSync(row.data)).toBe(false);
  });

  it('says why it did not start', async () => {
    await expect(startMariadb({ args: ['--no-such-option'] })).rejects.toThrow('no-such-option');
  });

  it.each(['SIGKILL', 'SIGINT', 'no signal'])('ends with a parent that ends by %s', async (signal) => {
    const program = `
      import { startMariadb } from '${new URL('../../scripts/mariadb.mjs', import.meta.url)}';
      process.stdout.write((await startMariadb()).url);
      process.stdin.resume();`;
    const parent = spawn(process.execPath, ['--input-type=module', '--eval', program]);
    onTestFinished(() => void parent.kill());
    const [url] = await once(parent.stdout.setEncoding('utf8'), 'data');
    const [{ data }] = await query(url, 'SELECT @@datadir AS data');

    if (signal === 'no signal') parent.stdin.end();
    else parent.kill(signal);

    await expect.poll(() => existsSync(data), { timeout: 30_000 }).toBe(false);
    await expect(query(url, 'SELECT 1')).rejects.toThrow();
  });
});
