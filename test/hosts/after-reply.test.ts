import { silentLogger } from '@paddlock/domain';
import { webhookHandler } from '@paddlock/http';
import { expect, it, vi } from 'vitest';
import { openShop } from '../support/shop.ts';
import { eventually } from '../support/store-hooks.ts';

/** A shop with no worker and no schedule. */
async function serverless(handler) {
  const { paddle, paddlock } = await openShop('memory');
  paddlock.on('order.paid', 'welcome', handler);
  function sell(route) {
    paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
    return paddle.deliver({ to: route });
  }
  return { paddle, paddlock, sell };
}

it('with `after`, runs the handlers in the task that it hands over, and calls nobody else', async () => {
  const handler = vi.fn();
  const { paddle, paddlock, sell } = await serverless(handler);
  const tasks = [];

  await sell(webhookHandler(paddlock, { after: (task) => tasks.push(task) }));
  expect(handler).not.toHaveBeenCalled();
  await Promise.all(tasks.map((task) => task()));

  expect(handler).toHaveBeenCalledOnce();
  expect(paddle.calls).toEqual([]);
});

it('with `waitUntil`, replies while a handler runs, and holds the function open until all have', async () => {
  const finishers = [];
  const { paddlock, sell } = await serverless(() => new Promise((resolve) => finishers.push(resolve)));
  const promises = [];
  const route = webhookHandler(paddlock, { waitUntil: (work) => promises.push(work) });

  for (let sale = 0; sale < 20; sale++) expect(await sell(route)).toMatchObject({ failed: 0 });
  await eventually(() => expect(finishers).toHaveLength(20));
  for (const finish of finishers) finish();
  await Promise.all(promises);

  expect((await paddlock.listNotices({ status: 'pending' })).data).toEqual([]);
  expect(new Set(promises).size).toBeLessThan(10);
});

it('hands nothing over for a webhook that it refuses', async () => {
  const { paddlock } = await serverless(vi.fn());
  const after = vi.fn();
  const request = new Request('http://shop.test/billing', { method: 'POST', body: '{}' });

  expect((await webhookHandler(paddlock, { after, logger: silentLogger })(request)).status).toBe(401);
  expect(after).not.toHaveBeenCalled();
});

it('keeps its 200 when the platform or the store fails, and leaves the notice to runDue', async () => {
  const handler = vi.fn();
  const { paddlock, sell } = await serverless(handler);
  const logger = { ...silentLogger, warn: vi.fn() };
  const fail = (message) => () => {
    throw new Error(message);
  };
  const broken = { ...paddlock, deliverNotices: fail('Storage failed') };
  const promises = [];

  expect(await sell(webhookHandler(paddlock, { logger, after: fail('No request') }))).toMatchObject({
    failed: 0,
  });
  await sell(webhookHandler(broken, { logger, waitUntil: (work) => promises.push(work) }));
  await Promise.all(promises);
  await paddlock.runDue();

  expect(new Set(logger.warn.mock.calls.map(([{ cause }]) => cause))).toEqual(
    new Set(['No request', 'Storage failed']),
  );
  expect(handler).toHaveBeenCalledTimes(2);
  expect(() => webhookHandler(paddlock, { after: true })).toThrow('after: expected a function');
});
