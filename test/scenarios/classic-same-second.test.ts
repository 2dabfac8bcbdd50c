import { DAY_MS, HOUR_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { permutations, reachRenewal, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

async function subscribed(kind) {
  const shop = await openShop(kind);
  const { subscriptionId: id } = await sold(shop, 'monthly', { provider: 'classic' });
  await reachRenewal(shop, id);
  return { shop, id, classic: shop.paddle.classic };
}

async function pause({ shop, id, classic }) {
  await shop.deliver(classic.renew(id, { outcome: 'failed' }));
  shop.clock.advance(DAY_MS);
  await shop.deliver(classic.pause(id));
  shop.clock.advance(DAY_MS);
}

async function fail({ shop, id, classic }) {
  await shop.deliver(classic.renew(id, { outcome: 'failed' }));
  shop.clock.advance(DAY_MS);
}

/** The same alerts, with their ids handed out backwards. */
const withIdsReversed = (events) =>
  events.map((event, index) => {
    const { id } = events.at(-1 - index);
    return { ...event, id, payload: () => ({ ...event.payload(), alert_id: id }) };
  });

const failure = ({ classic, id }) => classic.renew(id, { outcome: 'failed' });

const SECONDS = {
  'a resume': ['active', pause, [({ classic, id }) => classic.resume(id)]],
  'a resume whose charge fails': [
    'past_due',
    pause,
    [({ classic, id }) => classic.resume(id, { outcome: 'failed' })],
  ],
  'a failure and its recovery': ['active', null, [failure, ({ classic, id }) => classic.recover(id)]],
  'a failure and a pause': ['paused', null, [failure, ({ classic, id }) => classic.pause(id)]],
  'a renewal and a failure': ['past_due', null, [({ classic, id }) => classic.renew(id), failure]],
  'a recovery and a cancellation': [
    'canceled',
    fail,
    [({ classic, id }) => classic.recover(id), ({ classic, id }) => classic.cancel(id)],
  ],
} as const;

it.each(Object.entries(SECONDS))(
  'orders %s within one second, whatever the ids and the order of arrival',
  async (_, [status, before, acts]) => {
    const endings = new Set();
    const play = async (arrange) => {
      const stage = await subscribed('memory');
      await before?.(stage);
      const events = acts.flatMap((act) => act(stage).events);
      await stage.shop.deliver(arrange(events));
      const subscription = await stage.shop.paddlock.getSubscription(stage.id);
      expect(subscription.status).toBe(status);
      endings.add(JSON.stringify([subscription.paidThrough, subscription.accessUntil, subscription.items]));
      await stage.shop.paddlock.close();
      return events;
    };
    const indexes = (await play((events) => events)).map((_, index) => index);
    for (const order of permutations(indexes)) {
      await play((events) => order.map((index) => events[index]));
      await play((events) => order.map((index) => withIdsReversed(events)[index]));
    }
    expect(endings.size).toBe(1);
  },
);

it('believes the ids when a recovery is followed by the next failure', async () => {
  const stage = await subscribed('memory');
  await fail(stage);
  await stage.shop.deliver(
    [...stage.classic.recover(stage.id).events, ...failure(stage).events].toReversed(),
  );
  expect(await stage.shop.paddlock.getSubscription(stage.id)).toMatchObject({ status: 'past_due' });
});

async function resuming(options) {
  const stage = await subscribed('memory');
  const { shop, id, classic } = stage;
  await pause(stage);
  const earlier = (await shop.noticeTypes({ subscriptionId: id })).length;
  const told = async () => (await shop.noticeTypes({ subscriptionId: id })).slice(earlier);
  return { shop, told, events: classic.resume(id, options).events };
}

it.each([false, true])(
  'tells of a resume in any order of arrival, with swapped ids: %s',
  async (swapAlerts) => {
    for (const order of permutations([0, 1, 2])) {
      const { shop, told, events } = await resuming({ swapAlerts });
      for (const index of order) await shop.deliver([events[index]]);
      shop.clock.advance(DAY_MS);
      await shop.paddlock.runDue();
      const types = (await told()).filter((type) => type !== 'subscription.changed');
      expect(types.sort()).toEqual(['subscription.renewed', 'subscription.resumed']);
      await shop.paddlock.close();
    }
  },
);

it('tells of a resume that failed with its second alert, or else after an hour', async () => {
  for (const order of permutations([0, 1])) {
    const { shop, told, events } = await resuming({ outcome: 'failed' });
    for (const index of order) await shop.deliver([events[index]]);
    expect(await told()).toEqual(['subscription.past_due']);
  }
  const { shop, told, events } = await resuming({ outcome: 'failed' });
  await shop.deliver(events.filter(({ type }) => type === 'subscription_updated'));
  expect(await told()).toEqual([]);
  shop.clock.advance(HOUR_MS);
  await shop.paddlock.runDue();
  expect(await told()).toEqual(['subscription.past_due']);
});

onEachStore('a resumed Classic subscription', (kind) => {
  it.each([false, true])('is never told as past due, with its alert ids swapped: %s', async (swapAlerts) => {
    const stage = await subscribed(kind);
    const { shop, id, classic } = stage;
    await pause(stage);
    const earlier = (await shop.noticeTypes({ subscriptionId: id })).length;
    await shop.deliver(classic.resume(id, { swapAlerts }));
    const told = (await shop.noticeTypes({ subscriptionId: id })).slice(earlier);
    expect(told).toContain('subscription.resumed');
    expect(told).not.toContain('subscription.past_due');
    expect(await shop.paddlock.entitlements('ada')).toMatchObject([{ active: true, reason: 'subscribed' }]);
    expect((await shop.paddlock.audit()).findings).toEqual([]);
  });
});
