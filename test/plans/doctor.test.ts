import { silentLogger } from '@paddlock/domain';
import { expect, it, vi } from 'vitest';
import { openShopWithPlans, PLANS, PRICES } from '../support/plan-shop.ts';

const UNKNOWN = `pri_${'9'.repeat(26)}`;

async function checksOf(shop, plans) {
  const { checks } = await shop.openNode({ plans }).doctor();
  return checks
    .filter(({ name }) => name.startsWith('plan'))
    .map(({ status, name, detail }) => `${status} ${name}: ${detail}`);
}

it("finds nothing wrong with plans that match Paddle's catalogue", async () => {
  const shop = await openShopWithPlans();
  expect(await checksOf(shop, PLANS)).toEqual([
    'ok plans: Paddle has all their Billing prices (6) and products (1)',
  ]);
  expect(await checksOf(shop, undefined)).toEqual([]);
});

it('names each price and product that is wrong', async () => {
  const shop = await openShopWithPlans();
  const old = shop.billing.addPrice({ amount: 500, interval: 'month', archived: true });
  const plans = {
    basic: { prices: { monthly: UNKNOWN, old: old.id }, products: ['pro_gone', 551234] },
    pro: { prices: { monthly: PRICES.proAnnual.id }, withoutTrial: { monthly: PRICES.proTrial.id } },
  };
  expect(await checksOf(shop, plans)).toEqual([
    `failed plan basic: Paddle has no price ${UNKNOWN} (monthly)`,
    `warning plan basic: ${old.id} (old) is archived, so it cannot be bought`,
    'failed plan basic: Paddle has no product pro_gone',
    `failed plan pro: ${PRICES.proTrial.id} is listed as without a trial, but has one`,
    `warning plan pro: ${PRICES.proTrial.id} differs from ${PRICES.proAnnual.id} in its amount or cycle`,
  ]);
});

it('warns when Paddle will not say', async () => {
  const shop = await openShopWithPlans();
  shop.paddle.fail('GET /prices', { with: 'refusal', code: 'forbidden', status: 403 });
  expect(await checksOf(shop, PLANS)).toEqual([
    expect.stringMatching(/^warning plans: They could not be checked/),
  ]);
});

it('logs the same at start, and runs on', async () => {
  const error = vi.fn();
  const shop = await openShopWithPlans('memory', {
    plans: { pro: { prices: { monthly: UNKNOWN } } },
    logger: { ...silentLogger, error },
  });
  shop.paddlock.start();
  await vi.waitFor(() =>
    expect(error).toHaveBeenCalledWith(
      expect.anything(),
      `plan pro: Paddle has no price ${UNKNOWN} (monthly)`,
    ),
  );
  expect((await shop.paddlock.access('ada')).plan).toBeNull();
});
