import { memoryStore } from '@paddlock/adapter-memory';
import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { createPaddlock, movableClock, silentLogger } from '@paddlock/domain';
import { DAY_MS, instantAt, MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect, onTestFinished, test } from 'vitest';
import { spawnPaddlock } from '../support/service.ts';
import { queryAt } from '../support/sql.mjs';
import { freshDatabase, onEachStore } from '../support/stores.ts';
import { booksOf, everything, rowsOf, trade } from './trade.ts';

/** The notices that hand something over. Which passing states get one depends on the order of arrival. */
async function grantingNotices(store) {
  return (await everything(store.outbox))
    .filter(({ type }) => ['order.paid', 'subscription.activated', 'subscription.renewed'].includes(type))
    .map(({ subject, type }) => `${subject} ${type}`)
    .sort();
}

onEachStore('A four-day outage', (kind) => {
  test('with 429s, a kill midway and live deliveries ends in the same books as no outage', async () => {
    // The outage ends about now, since the command runs on the real clock.
    const clock = movableClock(instantAt(Date.now() - 4 * DAY_MS - MINUTE_MS));
    const paddle = fakePaddle({ clock, seed: 7 });
    await paddle.listen();
    onTestFinished(() => paddle.close());
    const database = await freshDatabase(kind, clock);
    const [shop, control] = [database.open(), memoryStore({ clock })].map((store) => {
      const providers = [paddleBilling(paddle.billingOptions), paddleClassic(paddle.classicOptions)];
      const paddlock = createPaddlock({ store, providers, clock, logger: silentLogger });
      onTestFinished(() => paddlock.close());
      return { store, paddlock };
    });
    async function tradeHeardBy(nodes, rounds) {
      const first = paddle.events.length;
      trade(paddle, rounds);
      for (const event of paddle.events.slice(first)) {
        const { headers, body } = paddle.sign(event);
        const request = { body: Buffer.from(body), header: (name) => new Headers(headers).get(name) };
        for (const { paddlock } of nodes) await paddlock.receiveWebhook(event.provider, request);
      }
    }

    await shop.paddlock.runDue();
    await tradeHeardBy([shop, control], 3);
    await shop.paddlock.reconcile({ provider: 'billing' });
    for (let day = 0; day < 4; day++) {
      clock.advance(DAY_MS);
      await tradeHeardBy([control], 12);
    }
    // The fake's times creep on while the clock stands, and Classic is only asked up to the clock's second.
    clock.advance(SECOND_MS);
    const expectedOrders = (await everything(control.store.orders)).length;

    // A process cannot share a store that is in memory, so there the run is cut off by a signal.
    function reconcile() {
      if (kind !== 'memory') {
        const env = { ...paddle.env, PADDLOCK_DATABASE_URL: database.url };
        const { child, exited } = spawnPaddlock(['reconcile', '--json'], env);
        const report = exited.then(({ code, stdout, stderr }) => {
          if (child.signalCode === 'SIGKILL') return { complete: false };
          expect(code, stderr).toBe(0);
          return JSON.parse(stdout);
        });
        return { kill: () => child.kill('SIGKILL'), report };
      }
      const stop = new AbortController();
      return { kill: () => stop.abort(), report: shop.paddlock.reconcile({ signal: stop.signal }) };
    }

    let live = Promise.resolve();
    const sellAlongside = () => {
      live = live.then(() => tradeHeardBy([shop, control], 1));
    };
    const readsForward = ({ path, query }) => path === '/events' && query.order_by === 'id[ASC]';
    paddle.fail('GET /events', { with: 'rate_limit', retryAfterSeconds: 0, times: 4 });
    paddle.fail('POST /alert/webhooks', { with: 'rate_limit', retryAfterSeconds: 0, times: 4 });
    paddle.beforeEffect('GET /events', sellAlongside, { times: Infinity });
    paddle.beforeEffect(({ path }) => path.endsWith('/alert/webhooks'), sellAlongside, { times: 3 });
    const killed = reconcile();
    // By the second page forward, some of the outage is booked wherever the pages happen to break.
    let pagesForward = 0;
    paddle.beforeReply(readsForward, () => ++pagesForward === 2 && killed.kill(), { times: 2 });
    expect(await killed.report).toMatchObject({ complete: false });
    await live;
    const midway = (await everything(shop.store.orders)).length;
    const missing = (await everything(control.store.orders)).length - midway;
    expect(missing).toBeGreaterThan(0);
    expect(missing).toBeLessThan(expectedOrders - 3 * 6);

    // The killed run's lease keeps the database's own time, so it is brought near its end, not waited out.
    if (kind !== 'memory')
      await queryAt(database.url, 'UPDATE paddlock_leases SET expires_at_ms = ? WHERE expires_at_ms > 0', [
        Date.now() + 2 * SECOND_MS,
      ]);
    const resumed = await reconcile().report;
    await live;
    paddle.heal();
    expect(resumed).toMatchObject({ complete: true, providers: [{ resumed: true }, { warnings: [] }] });
    const limited = paddle.calls.filter(({ status }) => status === 429);
    expect(limited).toHaveLength(8);
    const inboxOf = async ({ store }) => (await everything(store.inbox)).map(({ id, status }) => id + status);
    expect(await booksOf(shop.paddlock, shop.store)).toEqual(await booksOf(control.paddlock, control.store));
    expect(await inboxOf(shop)).toEqual(await inboxOf(control));
    expect(await grantingNotices(shop.store)).toEqual(await grantingNotices(control.store));
    expect((await shop.paddlock.audit()).findings).toEqual([]);

    const rows = await rowsOf(shop.store);
    for (const { counts } of (await reconcile().report).providers) {
      expect(counts.events.read).toBeGreaterThan(0);
      expect(counts.events.repeated).toBe(counts.events.read);
    }
    expect(await rowsOf(shop.store)).toEqual(rows);
  }, 240_000);
});
