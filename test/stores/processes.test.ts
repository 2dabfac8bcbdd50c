import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { storeAt } from '../support/store-at.mjs';
import { freshUrl, onEachStore, SQL_STORES } from '../support/stores.ts';
import { closedAfterTest } from './fixtures.ts';
import { range } from './records.ts';

async function expectNoLostWrite(address) {
  const children = range(4).map(() =>
    fork(new URL('counting-process.mjs', import.meta.url), [address, '25'], { execArgv: [] }),
  );
  onTestFinished(() => children.map((child) => child.kill()));
  const exitCodes = Promise.all(children.map(async (child) => (await once(child, 'exit'))[0]));
  await Promise.all(children.map((child) => once(child, 'message')));
  for (const child of children) child.send('go');

  expect(await exitCodes).toEqual([0, 0, 0, 0]);
  expect(await closedAfterTest(storeAt(address)).orders.get(['counter'])).toMatchObject([{ version: 100 }]);
}

onEachStore(
  'processes that start together',
  (kind) => {
    test('migrate an empty database, lose no write, and exit', async () =>
      expectNoLostWrite(await freshUrl(kind)));
  },
  SQL_STORES,
);
