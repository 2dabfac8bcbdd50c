import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { silentLogger } from '@paddlock/domain';
import { createServer } from '@paddlock/http';
import { expect, it, onTestFinished } from 'vitest';
import { readPlans } from '../../packages/cli/src/plans-file.ts';
import { line, openShopWithPlans, PLANS, PRICES } from '../support/plan-shop.ts';
import { scratchFolder } from '../support/stores.ts';

function fileOf(text: string): string {
  const path = join(scratchFolder(), 'plans.json');
  writeFileSync(path, text);
  return path;
}

it('reads a file of plans as Windows saves it', () => {
  expect(readPlans(fileOf(`\uFEFF${JSON.stringify(PLANS, null, '\t').replaceAll('\n', '\r\n')}`))).toEqual(
    PLANS,
  );
});

it.each([
  ['{"pro": {},}', /^PADDLOCK_PLANS: .*plans\.json is not valid JSON/],
  ['{\n  "pro": {},\n}', 'Line 3, column 1: property name expected, at "}"'],
  ['// Plans\n{}', 'Line 1, column 1: invalid comment token, at "// Plans"'],
  ['', 'Line 1, column 1: value expected, at the end'],
  ['{"pro": {"products": [1]},\n "pro": {"products": [2]}}', 'Line 2, column 2: "pro" is given twice'],
  [
    '{"pro": {"limits": {"projects": "5"}}}',
    /pro\.limits\.projects: Invalid limit: expected a number, without quotes/,
  ],
])('names the fault in %s', (text, message) => {
  expect(() => readPlans(fileOf(text))).toThrow(message);
});

it('sells, checks and changes a plan over HTTP', async () => {
  const shop = await openShopWithPlans();
  const token = 'a-token-that-is-long-enough-for-the-api';
  const server = await createServer({ paddlock: shop.paddlock, apiToken: token, logger: silentLogger });
  onTestFinished(() => server.close());
  const call = async (url, payload?) =>
    (
      await server.inject({
        method: payload ? 'POST' : 'GET',
        url,
        payload,
        headers: { authorization: `Bearer ${token}` },
      })
    ).json();

  const { open } = await call('/v1/checkouts', {
    attemptId: 'one',
    account: 'ada',
    plan: 'team',
    seats: 2,
    email: 'ada@example.com',
    discountCode: 'HELLO',
  });
  expect(open).toMatchObject({
    items: [line(PRICES.team, 2)],
    customer: { email: 'ada@example.com' },
    discountCode: 'HELLO',
  });
  const { subscriptionId } = shop.billing.buy({ items: open.items, customData: open.customData });
  await shop.catchUp();
  const changed = await call(`/v1/subscriptions/${subscriptionId}/change`, {
    plan: 'basic',
    effectiveFrom: 'next_billing_period',
  });
  expect(changed.scheduledChange).toMatchObject({ action: 'change', items: [line(PRICES.basic, 2)] });
  expect(await call('/v1/accounts/ada/access')).toMatchObject({
    plan: 'team',
    features: ['audit'],
    seats: 2,
  });
  expect(await call(`/v1/accounts/ada/access?at=${changed.scheduledChange.effectiveAt}`)).toMatchObject({
    plan: 'basic',
    limits: { projects: 10 },
  });
  expect(
    (await call(`/v1/subscriptions/${subscriptionId}/withdraw`, { account: 'ada' })).scheduledChange,
  ).toBeNull();
  const { paths } = await call('/openapi.json');
  expect(paths['/v1/accounts/{account}/access'].get.operationId).toBe('access');
  expect(JSON.stringify(paths['/v1/subscriptions/{id}/change'])).toContain('"seats"');
});
