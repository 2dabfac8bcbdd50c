import { setImmediate } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { intercept } from '../simulation/intercept.ts';
import { openShop } from '../support/shop.ts';

it('lets a notice that kills its process die alone', async () => {
  const options = { handlerAttempts: 6, reconcileEveryMs: 0 };
  const { paddlock, paddle, clock, deliver, openNode } = await openShop('memory', options);
  const items = [paddle.billing.prices.oneTime];
  for (let sale = 0; sale < 20; sale++) await deliver(paddle.billing.buy({ items }));
  const [fatal] = (await paddlock.listNotices()).data;

  for (let restart = 0; restart < 10; restart++) {
    let dead = false;
    const node = openNode({
      ...options,
      wrapStore: (store) =>
        intercept(store, ({ name, proceed }) =>
          dead && name !== 'close' ? Promise.reject(new Error('Dead')) : proceed(),
        ),
    });
    node.on('order.paid', 'licence', ({ id }) => {
      dead ||= id === fatal.id;
      return setImmediate();
    });
    await node.runDue().catch(() => {});
    clock.advance(MINUTE_MS);
  }

  const { data } = await paddlock.listNotices();
  expect(data.filter(({ status }) => status !== 'delivered')).toMatchObject([
    { id: fatal.id, status: 'dead' },
  ]);
});

it('does not keep rewriting the deliveries that wait behind a dead notice', async () => {
  let commits = 0;
  const { paddlock, paddle, clock, deliver } = await openShop('memory', {
    handlerAttempts: 1,
    reconcileEveryMs: 0,
    wrapStore: (store) =>
      intercept(store, ({ name, proceed }) => {
        if (name === 'commit') commits += 1;
        return proceed();
      }),
  });
  paddlock.on('*', 'mirror', ({ type }) => {
    if (type === 'subscription.activated') throw new Error('Broken');
  });
  paddlock.on('subscription.canceled', 'farewell', () => {});
  paddlock.on('subscription.activated', 'farewell', () => {});
  const { subscriptionId } = await deliver(paddle.billing.buy({ items: [paddle.billing.prices.monthly] }));
  await deliver(paddle.billing.cancel(subscriptionId, { effectiveFrom: 'immediately' }));
  const runFor = async (seconds: number) => {
    for (let second = 0; second < seconds; second++) {
      clock.advance(SECOND_MS);
      await paddlock.runDue();
    }
  };
  await runFor(5);

  commits = 0;
  await runFor(60);
  expect(commits).toBe(0);
});
