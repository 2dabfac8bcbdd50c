import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { expect, it, vi } from 'vitest';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { eventually } from '../support/store-hooks.ts';
import { startExample } from './running.ts';

it('the first embedding hears of a payment', async () => {
  const paddle = fakePaddle({ seed: 1 });
  const { url, printed } = await startExample('first-embedding', paddle);
  paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });

  expect(await paddle.deliver({ to: url, duplicates: 1 })).toMatchObject({ failed: 0 });

  await eventually(() => expect(printed()).toMatch(/^ctm_\w+ paid 4900 \(USD, in minor units\)\n$/));
});

it.skipIf(!hasMysql)(
  'the fetch route takes a payment, and runs its handler only on the schedule',
  async () => {
    const paddle = fakePaddle({ seed: 1 });
    const env = { DATABASE_URL: await freshMysqlUrl(), CRON_SECRET: 'every-minute' };
    const { url, printed } = await startExample('fetch-route', paddle, env);
    const cron = (token) => fetch(`${url}/cron`, { headers: { authorization: `Bearer ${token}` } });
    paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });

    expect(await paddle.deliver({ to: url, duplicates: 1, shuffle: true })).toMatchObject({ failed: 0 });
    expect((await cron('wrong')).status).toBe(401);
    expect(printed()).toBe('');

    expect(await (await cron(env.CRON_SECRET)).json()).toMatchObject({ delivered: 1, failed: 0 });
    expect(await (await cron(env.CRON_SECRET)).json()).toMatchObject({ delivered: 0 });
    await eventually(() => expect(printed()).toMatch(/^Welcome, ctm_\w+\n$/));
  },
);

it.skipIf(!hasMysql)(
  'the Express shop issues a key, extends it on renewal and revokes it on refund',
  async () => {
    const paddle = fakePaddle({ seed: 1 });
    const { url } = await startExample('express-licences', paddle, { DATABASE_URL: await freshMysqlUrl() });
    const read = async (path) => (await fetch(url + path)).json();
    const deliver = () => paddle.deliver({ to: url, duplicates: 1, shuffle: true, concurrency: 4 });
    const checkOut = (body) =>
      fetch(`${url}/checkouts`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
    expect((await checkOut({})).status).toBe(400);
    const checkout = await checkOut({ priceId: paddle.billing.prices.monthly.id });
    const { attemptId, items, customData } = await checkout.json();
    const ofCheckout = `/checkouts/${attemptId}/licence`;
    expect((await fetch(url + ofCheckout)).status).toBe(404);

    const { subscriptionId } = paddle.billing.buy({ items, customData });
    await deliver();
    const { key, until } = await vi.waitUntil(
      () => read(ofCheckout).then((found) => found.valid && found),
      30_000,
    );

    const { transactionId } = paddle.billing.renew(subscriptionId);
    await deliver();
    const addedDays = async () =>
      (Date.parse((await read(`/licences/${key}`)).until) - Date.parse(until)) / 86_400_000;
    await eventually(async () => expect(await addedDays()).toBeGreaterThanOrEqual(28));

    paddle.billing.refund(transactionId);
    await deliver();
    await eventually(async () =>
      expect(await read(`/licences/${key}`)).toEqual({ key, valid: false, until: null }),
    );
  },
);
