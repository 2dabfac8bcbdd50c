// PADDLOCK_TEST_CUSTOMERS=20000 runs it at full size, which must wait for Paddle's rate limit.
import { dirname } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { forEachAtOnce } from '../../packages/domain/src/values/waiting.ts';
import { freePort } from '../../scripts/free-port.mjs';
import { findProgram, findSqliteShell } from '../../scripts/programs.mjs';
import { hasPhp, noticesDelivered, startPhpShop } from '../examples/php-shop.ts';
import { NOTIFY_SECRET } from '../support/notice-inbox.ts';
import { API_TOKEN, startService } from '../support/service.ts';
import { DAY_MS, eightYearsOfSales } from './eight-years.ts';
import { followGuide } from './guide.ts';
import { oldHandler } from './old-handler.ts';

const CUSTOMERS = Number(process.env.PADDLOCK_TEST_CUSTOMERS ?? 500);
const TIMEOUT_MS = 120_000 + CUSTOMERS * 100;

const hasAccess = ({ kept, endMs }) => kept && (endMs === null || endMs > Date.now());

/** A little of everything, on both products. It touches no licence twice. */
function trade({ acts, licences }) {
  const pick = (wanted) => {
    const licence = licences.find(
      (each) => !each.touched && hasAccess(each) && !each.canceled && wanted(each),
    );
    return Object.assign(licence, { touched: true });
  };
  for (const provider of ['billing', 'classic']) {
    const isSubscription = (each) => each.provider === provider && each.endMs !== null && !each.billedAs;
    acts.renew(pick(isSubscription));
    acts.takeMoneyBack(pick((each) => each.provider === provider && each.endMs === null));
    for (const priceName of ['oneTime', 'annual']) acts.sell(provider, priceName).touched = true;
  }
  return pick;
}

it.skipIf(!(hasPhp && findSqliteShell() && findProgram('curl')))(
  `the guide moves a shop in with ${CUSTOMERS} customers from eight years`,
  { timeout: TIMEOUT_MS },
  async () => {
    const past = eightYearsOfSales(CUSTOMERS);
    const { paddle, licences, acts } = past;
    await paddle.listen();
    onTestFinished(() => paddle.close());
    const port = await freePort();
    const shop = await startPhpShop(port, { Lifetime: paddle.billing.prices.oneTime.id });
    const old = oldHandler(shop.database);
    shop.database.transaction(() => licences.forEach(old.issue))();
    const cwd = dirname(shop.database.name);
    const { PADDLE_API_URL, PADDLE_CLASSIC_API_URL } = paddle.env;
    const fakeUrls = { PADDLE_API_URL, PADDLE_CLASSIC_API_URL };
    const guide = followGuide(cwd, fakeUrls);
    const fromEnvFile = { PADDLOCK_DATABASE_URL: undefined, PADDLOCK_PORT: undefined, ...fakeUrls };
    const keyRows = () => shop.database.prepare('SELECT * FROM licences').all();

    /** Paddlock hears first, so a notice that it should not send finds no key, and issues a second. */
    async function deliverToBoth(events) {
      const report = await paddle.deliver(events, {
        to: service.url,
        duplicates: 1,
        shuffle: true,
        concurrency: 4,
      });
      expect(report.failed).toBe(0);
      if (old.lineMs < Infinity) await noticesDelivered(service);
      events.forEach(old.handle);
    }

    async function expectRightAccess() {
      const wrong = [];
      await forEachAtOnce(licences, 32, async (licence) => {
        const { account, productId, billedAs, seats } = licence;
        const { data } = (await service.get(`/v1/accounts/${account}/entitlements`)).body;
        const held = data.filter(({ active }) => active).map((row) => `${row.quantity} of ${row.productId}`);
        const due = hasAccess(licence) ? [`${seats} of ${billedAs ?? productId}`] : [];
        if (held.join() !== due.join() || data.length === 0) wrong.push({ licence, data });
      });
      expect(wrong.slice(0, 5), `${wrong.length} are wrong`).toEqual([]);
    }

    // Steps 1 and 2: set up, and serve.
    guide.addSettings({
      ...paddle.env,
      PADDLOCK_PORT: port,
      PADDLOCK_API_TOKEN: API_TOKEN,
      PADDLOCK_PRODUCTS: past.productIds.join(),
    });
    await guide.run();
    expect(guide.next('sh')).toBe('paddlock serve\n');
    let service = await startService(fromEnvFile, { cwd });

    // Steps 3 and 4: both imports, while the shop trades.
    const importing = guide.run();
    trade(past);
    await Promise.all([importing, deliverToBoth(paddle.undelivered)]);
    expect(await guide.run()).toContain(`Rows read: ${licences.length}`);

    // Step 5: side by side.
    trade(past);
    await deliverToBoth(paddle.undelivered);
    await guide.run();
    const { account, productId } = licences.find(hasAccess);
    const answer = await guide.run({
      ACCOUNT: account,
      PADDLOCK_API_TOKEN: API_TOKEN,
      PADDLOCK_PORT: `${port}`,
    });
    expect(JSON.parse(answer).data).toMatchObject([{ productId, active: true }]);
    await expectRightAccess();
    const oldest = (await service.get('/v1/orders?account=user_0')).body.data.flatMap(
      ({ payments }) => payments,
    );
    expect(Math.min(...oldest.map(({ paidAt }) => Date.parse(paidAt)))).toBeLessThan(
      Date.now() - 2900 * DAY_MS,
    );

    // Step 6: the line. The webhooks of the last sales before it come after it.
    trade(past);
    const late = paddle.undelivered;
    const soldBeforeLine = licences.length;
    old.lineMs = (Math.floor(Date.now() / 1000) + 1) * 1000;
    guide.addSettings({
      PADDLOCK_NOTIFY_FROM: new Date(old.lineMs).toISOString(),
      PADDLOCK_NOTIFY_URL: `${shop.url}/notices`,
      PADDLOCK_NOTIFY_SECRET: NOTIFY_SECRET,
    });
    await service.stop();
    service = await startService(fromEnvFile, { cwd });
    await vi.waitUntil(() => Date.now() >= old.lineMs, 5000);
    await deliverToBoth(late);
    expect(shop.database.prepare('SELECT * FROM notices_seen').all()).toEqual([]);

    // Step 7: Paddlock alone fulfils, for old customers and new.
    const pick = trade(past);
    acts.renew(pick(({ billedAs }) => billedAs));
    acts.moveToBilling(
      pick(({ provider, endMs }) => provider === 'classic' && endMs > Date.now() + 40 * DAY_MS),
    );
    const { items, customData } = await (await shop.visit()).click('Lifetime');
    const [order] = (await service.get(`/v1/orders?attemptId=${customData.paddlock_attempt}`)).body.data;
    acts.record(
      order.account,
      'billing',
      paddle.billing.prices.oneTime,
      1,
      paddle.billing.buy({ items, customData }),
    );
    await deliverToBoth(paddle.undelivered);
    await guide.run();
    expect(guide.left).toEqual([]);

    await expectRightAccess();
    const rows = keyRows();
    expect(rows.map((row) => row.account).sort()).toEqual(licences.map((each) => each.account).sort());
    expect(rows.filter(({ key }) => key.startsWith('OLD-'))).toHaveLength(soldBeforeLine);
    const keys = new Map(rows.map((row) => [row.account, row.key]));
    const wrongKeys = [];
    await forEachAtOnce(licences, 4, async (licence) => {
      const { valid, expiresAt } = await shop.checkKey(keys.get(licence.account));
      const endsRight =
        !valid || Math.abs((expiresAt ? Date.parse(expiresAt) : 0) - (licence.endMs ?? 0)) <= DAY_MS;
      if (valid !== hasAccess(licence) || !endsRight) wrongKeys.push({ licence, valid, expiresAt });
    });
    expect(wrongKeys.slice(0, 5)).toEqual([]);
  },
);
