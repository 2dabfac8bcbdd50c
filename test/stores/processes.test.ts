import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { mysqlStore } from '@paddlock/adapter-mysql';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { closedAfterTest, temporaryFolder } from './fixtures.ts';
import { range } from './records.ts';

async function expectNoLostWrite(makeStore, address) {
  const children = range(4).map(() =>
    fork(new URL('counting-process.mjs', import.meta.url), [address, '25'], { execArgv: [] }),
  );
  onTestFinished(() => children.map((child) => child.kill()));
  const exitCodes = Promise.all(children.map(async (child) => (await once(child, 'exit'))[0]));
  await Promise.all(children.map((child) => once(child, 'message')));
  for (const child of children) child.send('go');

  expect(await exitCodes).toEqual([0, 0, 0, 0]);
  expect(await closedAfterTest(makeStore(address)).orders.get(['counter'])).toMatchObject([{ version: 100 }]);
}

describe('processes that start together on an empty database migrate, lose no write, and exit', () => {
  test('on SQLite', () => expectNoLostWrite(sqliteStore, join(temporaryFolder(), 'books.db')));
  test.skipIf(!hasMysql)('on MySQL', async () => expectNoLostWrite(mysqlStore, await freshMysqlUrl()));
});
