import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runPaddlock, spawnPaddlock, startService } from '../support/service.ts';
import { openShop } from '../support/shop.ts';
import { freshDatabase, onEachStore, SQL_STORES, type StoreKind, scratchFolder } from '../support/stores.ts';
import { failEvent, rawStore, trade } from './trading.ts';

const EXPORT = ['export', '--from', '2027', '--to', '2027'];

async function tradedShop(kind: StoreKind = 'sqlite') {
  const shop = await openShop(kind);
  const env = { PADDLOCK_DATABASE_URL: shop.database.url, PADDLE_ENVIRONMENT: 'sandbox' };
  return { ...shop, ...(await trade(shop)), env };
}

onEachStore(
  'the audit command',
  (kind) => {
    it('exits with 0, then with 1 once a record is damaged', async () => {
      const shop = await tradedShop(kind);
      expect(await runPaddlock(['audit'], shop.env)).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('No findings'),
      });
      const store = rawStore(shop);
      const [order] = await store.orders.get([shop.plain.orderId]);
      await store.write({
        orders: [{ ...order, version: order.version + 1, refunded: 5, status: 'refunded' }],
      });
      const { code, stdout } = await runPaddlock(['audit', '--json'], shop.env);
      expect(code).toBe(1);
      expect(JSON.parse(stdout)).toMatchObject({
        findingCount: 2,
        findings: [{ check: 'status' }, { subject: order.id }],
      });
    });

    it('does not migrate', async () => {
      const database = await freshDatabase(kind);
      const env = { PADDLOCK_DATABASE_URL: database.url, PADDLE_ENVIRONMENT: 'sandbox' };
      expect(await runPaddlock(['audit'], env)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('holds no books'),
      });
      expect((await rawStore({ database }).schema()).current).toBe(0);
    });
  },
  SQL_STORES,
);

it.each([[EXPORT], [['erase', 'ada', '--yes']]])('%j makes no database where there is none', async (args) => {
  const cwd = scratchFolder();
  expect(await runPaddlock(args, { PADDLE_ENVIRONMENT: 'sandbox' }, { cwd })).toMatchObject({ code: 2 });
  expect(readdirSync(cwd)).toEqual([]);
});

it('exports CSV or JSON, and says what an accountant must know', async () => {
  const shop = await tradedShop();
  await failEvent(shop, 'evt_failed');
  const { code, stdout, stderr } = await runPaddlock([...EXPORT, '--bom'], shop.env);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^\uFEFFdate,.*,refund,booked,USD,-9\.00,.*,payment,waiting,USD,49\.00,/s);
  expect(stderr).toMatch(/before 2028-01-01.*waiting for its order: 1.*could not be read/s);
  const { movements } = JSON.parse((await runPaddlock([...EXPORT, '--json'], shop.env)).stdout);
  expect(movements).toHaveLength(stdout.trim().split('\n').length - 1);
  expect(await runPaddlock(['export', '--from', '1/2/2027', '--to', '2027'], shop.env)).toMatchObject({
    code: 2,
    stdout: '',
  });
  expect(await runPaddlock(EXPORT, { ...shop.env, PADDLE_ENVIRONMENT: 'live' })).toMatchObject({
    code: 2,
    stdout: '',
  });
});

it('ends an export quietly when its reader leaves', async () => {
  const shop = await tradedShop();
  const store = rawStore(shop);
  const [order] = await store.orders.get([shop.plain.orderId]);
  await store.write({
    orders: Array.from({ length: 6000 }, (_, index) => ({ ...order, id: `ord_${index}`, version: 1 })),
  });
  const { child, exited } = spawnPaddlock(EXPORT, shop.env);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await exited).toMatchObject({ code: 0, stderr: '' });
});

it('erases only when told that it is meant', async () => {
  const { env, paddlock, plain } = await tradedShop();
  expect(await runPaddlock(['erase', 'ada'], env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--yes'),
  });
  expect((await paddlock.getOrder(plain.orderId)).account).toBe('ada');
  const { stdout } = await runPaddlock(['erase', 'ada', '--yes', '--json'], env);
  expect((await paddlock.getOrder(plain.orderId)).account).toBe(JSON.parse(stdout).pseudonym);
  expect(await runPaddlock(['erase', 'ada', '--yes'], env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no such account'),
  });
});

it('erases through the API, for the bearer of the token, and logs no name', async () => {
  const service = await startService();
  const account = 'quartz/zoë@example.com';
  await service.post('/v1/checkouts', {
    attemptId: 'a',
    account,
    currency: 'USD',
    items: [{ priceId: 'p', quantity: 1 }],
  });
  const path = `/v1/accounts/${encodeURIComponent(account)}/erase`;
  expect((await fetch(service.url + path, { method: 'POST' })).status).toBe(401);
  expect(await service.post(path)).toMatchObject({ status: 200, body: { orders: 1 } });
  expect(await service.post(path)).toMatchObject({ status: 404, body: { code: 'not_found' } });
  expect((await service.stop()).stdout).not.toContain('quartz');
});
