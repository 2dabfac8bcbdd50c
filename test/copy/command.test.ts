import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { describe, expect, it, vi } from 'vitest';
import { failEvent, trade } from '../books/trading.ts';
import { closedAfterTest, commit, migrated } from '../stores/fixtures.ts';
import { everything, range } from '../stores/records.ts';
import { hasMysql } from '../support/mariadb.ts';
import { hasPostgres } from '../support/postgres.ts';
import { runPaddlock, spawnPaddlock, startService } from '../support/service.ts';
import { openShop } from '../support/shop.ts';
import { freshDatabase, onEachStore, SQL_STORES, scratchFolder } from '../support/stores.ts';

const SECRET = 'pdl_ntfset_only_for_these_tests';

const on = (url) => ({ PADDLOCK_DATABASE_URL: url, PADDLE_ENVIRONMENT: 'sandbox' });

/** Every list of the API, and each order and account in them. */
async function readThroughApi(url) {
  const service = await startService(on(url));
  const read = async (path) => {
    const { status, body } = await service.get(`/v1${path}`);
    expect(status, path).toBe(200);
    return body;
  };
  const books = {};
  for (const list of ['orders', 'subscriptions', 'cases', 'events', 'notices']) {
    books[list] = (await read(`/${list}?limit=200`)).data;
    expect(books[list].length, list).toBeGreaterThan(0);
  }
  for (const { id, account } of books.orders) {
    books[id] = await read(`/orders/${id}`);
    if (account) books[account] = await read(`/accounts/${encodeURIComponent(account)}/entitlements`);
  }
  await service.stop();
  return books;
}

it.skipIf(!hasMysql || !hasPostgres)(
  'books go from SQLite to PostgreSQL to MariaDB to SQLite, and read the same through the API',
  { timeout: 120_000 },
  async () => {
    const shop = await openShop('sqlite');
    await trade(shop);
    await failEvent(shop, 'evt_unreadable');
    await shop.paddlock.close();
    let { url } = shop.database;
    // A service does what has come due by the real clock, so the books are read once it has.
    const settling = shop.openNode({ clock: undefined, providers: [] });
    await settling.runDue();
    await settling.close();
    const original = await readThroughApi(url);

    for (const kind of ['postgres', 'mysql', 'sqlite']) {
      const target = (await freshDatabase(kind)).url;
      const { code, stdout, stderr } = await runPaddlock(['copy', '--to', target, '--json'], on(url));
      expect(code, stderr).toBe(0);
      expect(JSON.parse(stdout)).toMatchObject({
        sourceRetired: true,
        rows: { events: original.events.length },
      });
      url = target;
      expect(await readThroughApi(url), kind).toEqual(original);
    }
    expect(await runPaddlock(['audit'], on(url))).toMatchObject({ code: 0 });
  },
);

onEachStore(
  'paddlock copy',
  (kind) => {
    it('stops a node that was left running from acknowledging webhooks, until it is undone', async () => {
      const paddle = fakePaddle({ seed: 1, webhookSecret: SECRET });
      const [source, target] = [(await freshDatabase(kind)).url, (await freshDatabase('sqlite')).url];
      const service = await startService({ ...on(source), PADDLE_WEBHOOK_SECRET: SECRET });
      const sale = () => paddle.billing.buy({ items: [paddle.billing.prices.oneTime] }).events.at(-1);
      const deliver = async (event) => (await service.deliver(paddle.sign(event))).status;
      const [early, late] = [sale(), sale()];
      expect(await deliver(early)).toBe(200);

      const copied = await runPaddlock(['copy', '--to', target], on(source));

      expect(copied).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/orders 1,.*The source is retired/s),
      });
      expect(await deliver(late)).toBeGreaterThanOrEqual(500);
      expect(service.output.stdout).toContain('`paddlock copy` has retired it');
      await expect(startService(on(source))).rejects.toThrow(/exited with 2.*has retired/);
      expect(await runPaddlock(['doctor'], on(source))).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('has retired'),
      });
      expect(await runPaddlock(['audit'], on(source))).toMatchObject({ code: 0 });

      expect(await runPaddlock(['copy', '--undo'], on(source))).toMatchObject({ code: 0 });
      expect(await deliver(late)).toBe(200);
    });

    it('goes on after kill -9, and no service starts in between', async () => {
      const [source, target] = [await freshDatabase('sqlite'), await freshDatabase(kind)];
      const ids = range(3000).map((index) => `id ${index}`);
      const [from, to] = [await migrated(source.open()), await migrated(target.open())];
      await commit(from, everything(ids));
      const copying = spawnPaddlock(['copy', '--to', target.url], on(source.url));
      await vi.waitFor(async () => expect(await to.orders.get([ids[0]])).toHaveLength(1), {
        timeout: 20_000,
        interval: 5,
      });

      copying.child.kill('SIGKILL');

      expect(await copying.exited).toMatchObject({
        code: null,
        stderr: expect.stringContaining('Pass 1: copying'),
      });
      await expect(startService(on(target.url))).rejects.toThrow(/exited with 2.*half-made copy/);
      const { code, stdout } = await runPaddlock(['copy', '--to', target.url, '--json'], on(source.url));
      expect([code, JSON.parse(stdout).rows]).toMatchObject([0, { orders: 3000, markers: 3000 }]);
      expect(await to.outbox.deliveries([ids.at(-1)])).toHaveLength(1);
    });
  },
  SQL_STORES,
);

describe('paddlock copy', () => {
  it('makes a backup with --keep-source', async () => {
    const [source, target] = [await freshDatabase('sqlite'), await freshDatabase('sqlite')];
    const from = await migrated(source.open());
    await commit(from, everything(['a']));

    const result = await runPaddlock(['copy', '--to', ` ${target.url} `, '--keep-source'], on(source.url));

    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('still in use') });
    await commit(from, everything(['b']));
    expect(await closedAfterTest(target.open()).orders.get(['a', 'b'])).toMatchObject([{ id: 'a' }]);
  });

  it.each([
    [[], /--to: expected postgres:/],
    [['--to', 'books.db'], /--to: expected postgres:/],
    [['--to', 'memory:'], /lasts only as long as its process/],
    [['--to', 'mysql://shop:hunter2@127.0.0.1'], /--to names no database/],
    [['--to', 'sqlite:copy.db', '--undo'], /cannot be used with/],
    [['--to', 'sqlite:copy.db'], /source.*holds no books/],
  ])('refuses %j, and makes no file', async (args, message) => {
    const cwd = scratchFolder();

    const { code, stderr } = await runPaddlock(['copy', ...args], on('sqlite:missing.db'), { cwd });

    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect([stderr.includes('hunter2'), existsSync(join(cwd, 'copy.db'))]).toEqual([false, false]);
  });
});
