import { setTimeout as sleep } from 'node:timers/promises';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { restored } from '../released-formats/recorded.ts';
import { acceptedOf } from '../simulation/world/host.ts';
import { hasMysql } from '../support/mariadb.ts';
import { NOTIFY_SECRET, noticeInbox } from '../support/notice-inbox.ts';
import { hasPostgres } from '../support/postgres.ts';
import { runPaddlock, startService } from '../support/service.ts';
import { eventually } from '../support/store-hooks.ts';
import { freshDatabase } from '../support/stores.ts';
import {
  dumpMysql,
  dumpPostgres,
  hasDumpTools,
  hasPostgresTools,
  hasSqliteShell,
  loadMysql,
  MYSQL_RESTORES,
  POSTGRES_RESTORES,
  SQLITE_RESTORES,
} from './backups.ts';

const NOW = { effectiveFrom: 'immediately' } as const;
const WISH = { requestId: 'once', amount: 1000, reason: 'Not needed' };
const HAS_TOOLS = {
  mysql: hasMysql && hasDumpTools,
  postgres: hasPostgres && hasPostgresTools,
  sqlite: hasSqliteShell,
};

/** One `paddlock serve`, which is never restarted, and the host that it notifies. */
async function openService(url: string) {
  const paddle = fakePaddle({ seed: 7, autoApproveRefunds: true });
  await paddle.listen();
  onTestFinished(() => paddle.close());
  const host = await noticeInbox();
  const env = { ...paddle.env, PADDLOCK_DATABASE_URL: url };
  const service = await startService({
    ...env,
    PADDLOCK_NOTIFY_URL: host.url,
    PADDLOCK_NOTIFY_SECRET: NOTIFY_SECRET,
  });

  async function deliver(story) {
    for (const event of story.events)
      await eventually(async () => expect((await service.deliver(paddle.sign(event))).status).toBe(200));
    return story;
  }

  async function sell(account: string, price) {
    const items = [{ priceId: price.id, quantity: 1 }];
    const { body } = await service.post('/v1/checkouts', {
      attemptId: account,
      account,
      currency: 'USD',
      items,
    });
    return { ...paddle.billing.buy({ items, customData: body.customData }), orderId: body.order.id };
  }

  return {
    ...service,
    paddle,
    deliver,
    sell,
    accepted: (id: string) =>
      acceptedOf(host.notices.filter(({ subscription, order }) => (subscription ?? order).id === id)),
    heard: (type: string) => host.notices.filter((notice) => notice.type === type),
    audit: (...flags: string[]) => runPaddlock(['audit', ...flags], env),
    orderOf: async ({ orderId }) => (await service.get(`/v1/orders/${orderId}`)).body,
  };
}

/** Notices that come faster than one a second put a sequence ahead of the clock. */
async function letClockPass({ sequence }) {
  await sleep(Math.max(0, Date.UTC(2020, 0, 1) + (sequence + 1) * 1000 - Date.now()));
}

for (const [kind, ways] of [
  ['mysql', MYSQL_RESTORES],
  ['postgres', POSTGRES_RESTORES],
  ['sqlite', { '.restore': SQLITE_RESTORES['.restore'], cp: SQLITE_RESTORES.cp, mv: SQLITE_RESTORES.mv }],
] as const) {
  describe.runIf(HAS_TOOLS[kind]).each(Object.entries(ways))(`a restore on ${kind} by %s`, (_, backUp) => {
    it('loses nothing that Paddle knows, with no restart and no command', async () => {
      const { url } = await freshDatabase(kind);
      const shop = await openService(url);
      const { billing } = shop.paddle;
      const early = await shop.deliver(await shop.sell('ada', billing.prices.oneTime));
      const { subscriptionId } = await shop.deliver(await shop.sell('grace', billing.prices.monthly));
      await eventually(() => expect(shop.heard('order.paid')).toHaveLength(2));
      // A delivery that is under way would be restored as reserved, and hold up its subject for 15 s.
      await eventually(async () =>
        expect((await shop.get('/v1/notices?status=pending')).body.data).toEqual([]),
      );
      const restore = await backUp(url);

      const resent = await shop.deliver(await shop.sell('edsger', billing.prices.oneTime));
      const reconciled = await shop.deliver(await shop.sell('barbara', billing.prices.oneTime));
      const refund = () => shop.post(`/v1/orders/${early.orderId}/refunds`, WISH);
      const first = await refund();
      await shop.deliver(billing.pause(subscriptionId, NOW));
      await shop.deliver(billing.resume(subscriptionId, { continuePeriod: true }));
      await eventually(() => expect(shop.heard('subscription.resumed')).toHaveLength(1));
      await letClockPass(shop.heard('subscription.resumed')[0]);
      await restore();

      await shop.deliver(resent);
      expect(await shop.orderOf(resent)).toMatchObject({ status: 'paid', account: 'edsger' });
      expect(await refund()).toMatchObject({ status: 200, body: { refund: { id: first.body.refund.id } } });
      expect(billing.adjustments.list({ action: 'refund' })).toHaveLength(1);
      await shop.deliver(billing.cancel(subscriptionId, NOW));
      await eventually(async () => {
        expect(await shop.orderOf(reconciled)).toMatchObject({ status: 'paid', account: 'barbara' });
        expect(shop.accepted(subscriptionId).at(-1).subscription.status).toBe('canceled');
        expect(shop.heard('order.paid').length).toBeGreaterThanOrEqual(6);
      });
      expect(new Set(shop.heard('order.paid').map(({ id }) => id)).size).toBe(4);
      expect(await shop.audit('--paddle')).toMatchObject({ code: 0 });
    });
  });
}

for (const [kind, backUp] of [
  ['mysql', MYSQL_RESTORES['a dump']],
  ['sqlite', SQLITE_RESTORES['.restore']],
] as const) {
  it.runIf(HAS_TOOLS[kind])(
    `migrates a restored backup of 0.1 on ${kind}, and keeps its seal key`,
    async () => {
      const { database } = await restored(kind, '1');
      const restore = await backUp(database.url);
      const shop = await openService(database.url);
      const sale = await shop.sell('ada', shop.paddle.billing.prices.oneTime);
      await restore();

      await shop.deliver(sale);
      expect(await shop.orderOf(sale)).toMatchObject({ status: 'paid', account: 'ada' });
      expect(await shop.audit()).toMatchObject({ code: 0 });
    },
  );
}

it.runIf(HAS_TOOLS.mysql)('takes no webhook while a dump is half loaded', async () => {
  const { url } = await freshDatabase('mysql');
  const shop = await openService(url);
  const sale = await shop.sell('ada', shop.paddle.billing.prices.oneTime);
  const dump = await dumpMysql(url);
  const start = dump.slice(0, dump.indexOf('DROP TABLE'));
  const middle = dump.indexOf('DROP TABLE IF EXISTS `paddlock_orders`');
  // A table's creation time has whole seconds.
  await sleep(1000);
  await loadMysql(url, dump.slice(0, middle));
  await eventually(() => expect(shop.output.stdout).toContain('a dump is being loaded'));

  for (const event of sale.events) {
    const { path, ...request } = shop.paddle.sign(event);
    expect((await fetch(shop.url + path, { method: 'POST', ...request })).status).toBeGreaterThanOrEqual(500);
  }
  await loadMysql(url, start + dump.slice(middle));
  await shop.deliver(sale);
  expect(await shop.orderOf(sale)).toMatchObject({ status: 'paid' });
  expect(await shop.audit()).toMatchObject({ code: 0 });
});

it.runIf(HAS_TOOLS.postgres)('takes no webhook on PostgreSQL until a dump has brought its keys', async () => {
  const { url } = await freshDatabase('postgres');
  const shop = await openService(url);
  const sale = await shop.sell('ada', shop.paddle.billing.prices.oneTime);
  const load = await dumpPostgres(url);
  await load('--clean --if-exists --single-transaction --section=pre-data --section=data');

  const { path, ...request } = shop.paddle.sign(sale.events.at(-1));
  expect((await fetch(shop.url + path, { method: 'POST', ...request })).status).toBe(503);
  await eventually(() => expect(shop.output.stdout).toContain('a dump is being loaded'));

  await load('--section=post-data');
  await shop.deliver(sale);
  expect(await shop.orderOf(sale)).toMatchObject({ status: 'paid' });
});
