import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { expect, onTestFinished, test } from 'vitest';
import { NOTIFY_SECRET, noticeInbox } from '../support/notice-inbox.ts';
import { eventOf } from '../support/sales.ts';
import { startService } from '../support/service.ts';
import { eventually } from '../support/store-hooks.ts';
import { freshDatabase, onEachStore, SQL_STORES } from '../support/stores.ts';

const SECRET = 'pdl_ntfset_only_for_these_tests';
/** A dead process's reservation of a notice has run out by then. */
const A_MINUTE_LATER = {
  nodeArguments: ['--import', 'data:text/javascript,const { now } = Date; Date.now = () => now() + 60_000;'],
};

onEachStore(
  'a renewal through paddlock serve',
  (kind) => {
    /** A service that knows a subscription, and the renewal that Paddle has yet to send it. */
    async function subscribed(settings = {}) {
      const database = await freshDatabase(kind);
      const env = { PADDLOCK_DATABASE_URL: database.url, PADDLE_WEBHOOK_SECRET: SECRET, ...settings };
      const service = await startService(env);
      const paddle = fakePaddle({ seed: 1, webhookSecret: SECRET });
      const { subscriptionId: id, events } = paddle.billing.buy({ items: [paddle.billing.prices.monthly] });
      for (const event of events) await service.deliver(paddle.sign(event));
      const completed = eventOf(paddle.billing.renew(id), 'transaction.completed');
      const send = async (to) => (await to.deliver(paddle.sign(completed))).status;
      const renewals = async (from) => (await from.get(`/v1/orders?subscriptionId=${id}`)).body.data.slice(1);
      return { database, env, service, id, send, renewals };
    }

    test('is answered 500 while its lock is taken, and recorded by the retry', async () => {
      const { database, service, id, send, renewals } = await subscribed();
      const store = database.open();
      onTestFinished(() => store.close());
      const holder = await store.locks.open();
      await eventually(async () => expect(await holder.tryLock([`main/subscription:${id}`])).toEqual([true]));

      expect(await send(service)).toBe(500);
      expect(await renewals(service)).toEqual([]);
      await holder.close();
      expect(await send(service)).toBe(200);
      expect(await renewals(service)).toMatchObject([{ kind: 'renewal', status: 'paid' }]);
    });

    test('reaches the host, with the same id, after a kill -9 between its commit and its delivery', async () => {
      let hostHangs = true;
      const renewed = () => inbox.notices.filter(({ type }) => type === 'subscription.renewed');
      const inbox = await noticeInbox((response) => (hostHangs && renewed().length > 0) || response.end());
      const { env, service, send, renewals } = await subscribed({
        PADDLOCK_NOTIFY_URL: inbox.url,
        PADDLOCK_NOTIFY_SECRET: NOTIFY_SECRET,
      });
      await eventually(async () => {
        for (const { status } of (await service.get('/v1/notices')).body.data)
          expect(status).toBe('delivered');
      });
      expect(await send(service)).toBe(200);
      await eventually(() => expect(renewed()).not.toEqual([]));
      expect(await renewals(service)).toMatchObject([{ applied: false }]);
      await service.stop('SIGKILL');
      const unanswered = renewed().length;

      hostHangs = false;
      const successor = await startService(env, A_MINUTE_LATER);
      expect(await send(successor)).toBe(200);
      await eventually(async () => expect(await renewals(successor)).toMatchObject([{ applied: true }]));
      expect(renewed().slice(unanswered)).toEqual([renewed()[0]]);
    });
  },
  SQL_STORES,
);
