import { spawnSync } from 'node:child_process';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { runPaddlock, startService } from '../support/service.ts';
import { openShop } from '../support/shop.ts';
import { freshDatabase } from '../support/stores.ts';
import { failEvent } from './trading.ts';

const pathOf = ({ url }) => url.slice('sqlite:'.length);

/** Read by another process, since closing the file here would drop this one's locks on it. */
function namesOnDisk(database) {
  const script = `
    const files = ['', '-wal'].map((suffix) => process.argv[1] + suffix).filter(fs.existsSync);
    const text = files.map((file) => fs.readFileSync(file, 'latin1')).join();
    JSON.stringify([...new Set(text.match(/quartz-\\w+-x/g))].sort())`;
  return JSON.parse(
    spawnSync(process.execPath, ['-p', script, pathOf(database)], { encoding: 'utf8' }).stdout,
  );
}

test('an erased name is left in neither the file nor the WAL, even as a stale copy', async () => {
  const shop = await openShop('sqlite');
  const { paddlock, paddle, checkout, deliver, database } = shop;
  const { oneTime } = paddle.billing.prices;
  for (const account of ['quartz-gone-x', 'quartz-stays-x']) {
    const { customData } = await checkout(oneTime.id, { account });
    await deliver(paddle.billing.buy({ items: [oneTime], customData }));
  }
  await failEvent(shop, 'evt_failed', { user: 'quartz-gone-x' });
  // A page split leaves such bytes behind only now and then.
  const careless = new Database(pathOf(database));
  careless.exec(`PRAGMA secure_delete = OFF; CREATE TABLE spare (text);
    INSERT INTO spare VALUES ('a stale copy of quartz-gone-x'), ('kept'); DELETE FROM spare WHERE rowid = 1`);
  careless.close();

  await paddlock.eraseAccount('quartz-gone-x');

  expect(namesOnDisk(database)).toEqual(['quartz-stays-x']);
  expect((await paddlock.audit()).findings).toEqual([]);
});

test('the command clears both while a service writes to them', async () => {
  const database = await freshDatabase('sqlite');
  const env = { PADDLOCK_DATABASE_URL: database.url, PADDLE_ENVIRONMENT: 'sandbox' };
  const service = await startService(env);
  let attempts = 0;
  const checkOut = async (account) => {
    const basket = { currency: 'USD', items: [{ priceId: 'p', quantity: 1 }] };
    const { status } = await service.post('/v1/checkouts', {
      attemptId: `a${attempts++}`,
      account,
      ...basket,
    });
    expect(status).toBe(201);
  };
  await checkOut('quartz-gone-x');
  let erasing = true;
  const traffic = Array.from({ length: 4 }, async () => {
    do await checkOut('quartz-stays-x');
    while (erasing);
  });

  const { code, stderr } = await runPaddlock(['erase', 'quartz-gone-x', '--yes'], env);
  erasing = false;
  await Promise.all(traffic);

  expect([code, stderr]).toEqual([0, '']);
  expect(namesOnDisk(database)).toEqual(['quartz-stays-x']);
}, 120_000);

test('a long read fails the erasure, and erasing again finishes it', async () => {
  const { checkout, openNode, database } = await openShop('sqlite');
  await checkout('p', { account: 'quartz-gone-x' });
  const node = openNode({ store: sqliteStore(pathOf(database), { timeoutMs: 100 }) });
  const reader = new Database(pathOf(database), { readonly: true });
  onTestFinished(() => void reader.close());
  reader.exec('BEGIN; SELECT count(*) FROM paddlock_orders');

  await expect(node.eraseAccount('quartz-gone-x')).rejects.toThrow('Erase again');
  reader.exec('COMMIT');

  expect(await node.eraseAccount('quartz-gone-x')).toMatchObject({ orders: 1 });
  expect(namesOnDisk(database)).toEqual([]);
});
