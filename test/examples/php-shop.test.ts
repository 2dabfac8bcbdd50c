import { fakePaddle, serveFakePaddle } from '@paddlock/adapter-paddle/testing';
import { chromium } from 'playwright-core';
import { Webhook } from 'standardwebhooks';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/free-port.mjs';
import { chromiumPath } from '../support/chromium.ts';
import { NOTIFY_SECRET } from '../support/notice-inbox.ts';
import { startService } from '../support/service.ts';
import { hasPhp, noticesDelivered, startPhpShop } from './php-shop.ts';

async function openForBusiness() {
  const paddle = fakePaddle({ seed: 1 });
  const { oneTime, annual } = paddle.billing.prices;
  const port = await freePort();
  const shop = await startPhpShop(port, { Lifetime: oneTime.id, '<Yearly>': annual.id });
  const service = await startService({
    ...paddle.env,
    PADDLOCK_PORT: String(port),
    PADDLOCK_NOTIFY_URL: `${shop.url}/notices`,
    PADDLOCK_NOTIFY_SECRET: NOTIFY_SECRET,
  });
  async function settle() {
    await paddle.deliver({ to: service.url, duplicates: 1, shuffle: true, concurrency: 4 });
    await noticesDelivered(service);
  }
  return {
    paddle,
    shop,
    service,
    settle,
    licences: () => shop.database.prepare('SELECT * FROM licences').all(),
    async act(path, body) {
      expect((await service.post(path, body)).status).toBeLessThan(300);
      await settle();
    },
    async buy(offer) {
      const buyer = await shop.visit();
      const { items, customData } = await buyer.click(offer);
      const sale = paddle.billing.buy({ items, customData });
      await settle();
      const [order] = (await service.get(`/v1/orders?transactionId=${sale.transactionId}`)).body.data;
      return { ...sale, buyer, order, keys: await buyer.keys() };
    },
  };
}

describe.skipIf(!hasPhp)('the PHP licence shop', () => {
  it('issues one lifetime key, which follows disputes, revocations, moves and refunds', async () => {
    const { paddle, shop, settle, act, buy, licences } = await openForBusiness();
    const { buyer, keys, order, transactionId } = await buy('Lifetime');
    const isValid = async () => (await shop.checkKey(keys[0])).valid;

    expect(await shop.checkKey(` ${keys[0].toLowerCase()} `)).toEqual({
      valid: true,
      products: { [paddle.billing.prices.oneTime.productId]: 1 },
      expiresAt: null,
    });
    expect(await shop.checkKey("' OR 1 --")).toEqual({ valid: false });

    const { adjustmentId } = paddle.billing.chargeback(transactionId);
    await settle();
    expect(await isValid()).toBe(false);
    paddle.billing.reverse(adjustmentId);
    paddle.billing.refund(transactionId, { amount: 100 });
    await settle();
    expect(await isValid()).toBe(true);

    await act(`/v1/orders/${order.id}/revoke`);
    expect(await isValid()).toBe(false);
    await act(`/v1/orders/${order.id}/reinstate`);
    await act(`/v1/orders/${order.id}/move`, { account: 'team_7' });
    expect([await isValid(), await buyer.keys()]).toEqual([true, []]);

    paddle.billing.refund(transactionId);
    await settle();
    expect(await isValid()).toBe(false);
    expect(licences()).toMatchObject([{ key: keys[0], account: 'team_7' }]);
  });

  it("extends a subscription's key, and follows its seats, moves, revocation and end", async () => {
    const { paddle, shop, settle, act, buy, licences } = await openForBusiness();
    const { annual } = paddle.billing.prices;
    const { buyer, keys, subscriptionId } = await buy('<Yearly>');
    const check = () => shop.checkKey(keys[0]);
    const dayAfterPeriod = () =>
      Date.parse(paddle.billing.subscriptions.get(subscriptionId).period.endsAt) + 86_400_000;

    expect(Date.parse((await check()).expiresAt)).toBe(dayAfterPeriod());
    expect(await buyer.click('<Yearly>', 'another page')).toEqual({
      status: 409,
      error: 'You already subscribe to this.',
    });

    paddle.billing.change(subscriptionId, { items: [{ priceId: annual.id, quantity: 5 }] });
    paddle.billing.renew(subscriptionId);
    await settle();
    expect(await check()).toMatchObject({ valid: true, products: { [annual.productId]: 5 } });
    expect(Date.parse((await check()).expiresAt)).toBe(dayAfterPeriod());

    await act(`/v1/subscriptions/${subscriptionId}/revoke`);
    expect((await check()).valid).toBe(false);
    await act(`/v1/subscriptions/${subscriptionId}/reinstate`);
    await act(`/v1/subscriptions/${subscriptionId}/move`, { account: 'team_7' });
    expect((await check()).valid).toBe(true);

    paddle.billing.cancel(subscriptionId, { effectiveFrom: 'immediately' });
    await settle();
    await expect.poll(async () => (await check()).valid).toBe(false);
    expect(licences()).toMatchObject([{ key: keys[0], account: 'team_7' }]);
  });

  it('keeps the key of a subscription that moves to Billing, and issues one for a grant', async () => {
    const { paddle, shop, settle, act, licences } = await openForBusiness();
    const { annual } = paddle.billing.prices;
    const old = paddle.classic.buy({ productId: paddle.classic.products.annual.id });
    await settle();
    const [{ key, expires_at: firstEnd }] = licences();

    const { subscriptionId } = paddle.classic.importIntoBilling(old.subscriptionId, { priceId: annual.id });
    await settle();
    paddle.classic.cancel(old.subscriptionId);
    paddle.billing.renew(subscriptionId);
    await act('/v1/accounts/press/grants', { requestId: 'review', productId: 'pro_review' });

    const { valid, products, expiresAt } = await shop.checkKey(key);
    expect([valid, products, expiresAt > firstEnd]).toEqual([true, { [annual.productId]: 1 }, true]);
    expect(licences()).toMatchObject([{ key }, { account: 'press', active: 1 }]);
  });

  it('takes only fresh, signed notices, and a repeat undoes nothing', async () => {
    const { shop, service, act, buy, licences } = await openForBusiness();
    const { order, keys } = await buy('Lifetime');
    const [paid] = (await service.get(`/v1/notices?orderId=${order.id}`)).body.data;
    await act(`/v1/orders/${order.id}/revoke`);
    async function send(notice, { secret = NOTIFY_SECRET, at = new Date() } = {}) {
      const body = JSON.stringify(notice);
      const headers = {
        'webhook-id': notice.id,
        'webhook-timestamp': String(Math.floor(at / 1000)),
        'webhook-signature': new Webhook(secret).sign(notice.id, at, body),
      };
      return (await fetch(`${shop.url}/notices`, { method: 'POST', headers, body })).status;
    }
    const newer = { ...paid, sequence: paid.sequence + 1000 };

    expect(await send(paid)).toBe(204);
    expect(await send(newer, { secret: `whsec_${btoa('another key')}` })).toBe(401);
    expect(await send(newer, { at: new Date(Date.now() - 3_600_000) })).toBe(401);
    shop.database.exec('ALTER TABLE licences RENAME COLUMN active TO broken');
    expect(await send(newer)).toBe(500);
    shop.database.exec('ALTER TABLE licences RENAME COLUMN broken TO active');
    expect(licences()).toMatchObject([{ key: keys[0], active: 0 }]);

    expect(await send(newer)).toBe(204);
    expect(licences()).toMatchObject([{ key: keys[0], active: 1 }]);
  });

  it('makes one order of a double click, and says so when Paddlock is down', async () => {
    const { shop, service } = await openForBusiness();
    const buyer = await shop.visit();

    const clicks = await Promise.all([buyer.click('Lifetime'), buyer.click('Lifetime')]);
    expect(clicks.map(({ status }) => status)).toEqual([200, 200]);
    expect((await service.get('/v1/orders')).body.data).toHaveLength(1);
    expect((await buyer.click('Free')).status).toBe(400);
    expect(await buyer.html()).toContain('<script src="https://cdn.paddle.com/paddle/v2/paddle.js">');
    expect(await buyer.html()).toContain('>&lt;Yearly&gt;</button>');

    await service.stop();
    expect((await buyer.click('Lifetime')).status).toBe(503);
  });

  it.skipIf(!chromiumPath)("sells a key in a browser, through the fake's Paddle.js", async () => {
    const port = await freePort();
    const catalogue = { prices: [{ id: 'pri_lifetime', amount: 4900 }] };
    const fake = await serveFakePaddle({ to: `http://127.0.0.1:${port}`, catalogue });
    onTestFinished(() => fake.close());
    const shop = await startPhpShop(
      port,
      { Lifetime: 'pri_lifetime' },
      { PADDLE_JS_URL: `${fake.url}/paddle.js` },
    );
    const service = await startService({
      ...fake.env,
      PADDLOCK_PORT: String(port),
      PADDLOCK_NOTIFY_URL: `${shop.url}/notices`,
      PADDLOCK_NOTIFY_SECRET: NOTIFY_SECRET,
    });
    const browser = await chromium.launch({ executablePath: chromiumPath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    const overlay = page.frameLocator('iframe[name=paddle_frame]');
    const issuedKeys = () => shop.database.prepare('SELECT key FROM licences').pluck().all();

    await page.goto(shop.url);
    await page.getByRole('button', { name: 'Lifetime' }).click();
    await overlay.getByLabel('Email').fill('ada@example.com');
    await overlay.getByLabel('Card number').fill('4242 4242 4242 4242');
    await overlay.getByRole('button', { name: 'Pay', exact: true }).click();
    await expect.poll(issuedKeys, { timeout: 30_000 }).toHaveLength(1);
    await noticesDelivered(service);
    await overlay.getByRole('button', { name: 'Close' }).click();

    expect(await page.getByRole('listitem').innerText()).toBe(`${issuedKeys()[0]} for good`);
  });
});
