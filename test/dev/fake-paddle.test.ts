import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryStore } from '@paddlock/adapter-memory';
import { paddleBilling } from '@paddlock/adapter-paddle';
import { fakePaddleClock, serveFakePaddle } from '@paddlock/adapter-paddle/testing';
import { createPaddlock, silentLogger } from '@paddlock/domain';
import { webhookHandler } from '@paddlock/http';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { runPaddlock, spawnPaddlock } from '../support/service.ts';
import { scratchFolder } from '../support/stores.ts';

const catalogue = {
  prices: [
    { id: 'pri_team', productName: 'Team <b>', amount: 1000, interval: 'month', localAmounts: { EUR: 900 } },
    { id: 'pri_trial', amount: 2000, interval: 'month', trialDays: 14 },
  ],
  discounts: [{ code: 'HALF', percent: 50 }],
};

async function post(url, body, contentType = 'application/json') {
  const reply = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': contentType },
    body: JSON.stringify(body),
  });
  return { status: reply.status, ...(await reply.json()) };
}

/** A served fake, and an app that takes its webhooks. */
async function start({ follows = true } = {}) {
  const app = { up: true };
  const fake = await serveFakePaddle({
    catalogue,
    to: (request) => (app.up ? receive(request) : new Response('Down for now', { status: 503 })),
  });
  const clock = follows ? fakePaddleClock(fake.url) : undefined;
  const providers = [paddleBilling({ ...fake.paddle.billingOptions, accountField: 'user' })];
  const paddlock = createPaddlock({
    store: memoryStore(),
    providers,
    clock,
    logger: silentLogger,
    reconcileEveryMs: 0,
  });
  const receive = webhookHandler(paddlock, 'billing');
  onTestFinished(async () => {
    clock?.stop();
    await fake.close();
    await paddlock.close();
  });
  const steer = (path, body) => post(`${fake.url}/fake/${path}`, body);
  const subscribe = (priceId) =>
    steer('billing/subscribe', [{ items: [{ priceId }], customData: { user: 'ada' } }]);
  const statusOf = async (id) => (await paddlock.getSubscription(id)).status;
  return { app, fake, clock, paddlock, steer, subscribe, statusOf };
}

describe('the served fake', () => {
  it('gives its time at once to a module that is reloaded', async () => {
    const { fake, clock } = await start();
    const laterMs = Date.now() + 49 * 86_400_000;
    await fake.advance({ days: 50 });
    await expect.poll(() => clock.now(), { timeout: 30_000 }).toBeGreaterThan(laterMs);
    expect(fakePaddleClock(fake.url).now()).toBeGreaterThan(laterMs);
  });

  it('plays what falls due as its time moves, and the app keeps that time', async () => {
    const { paddlock, steer, subscribe, statusOf } = await start();
    const { subscriptionId } = await subscribe('pri_trial');
    expect(await statusOf(subscriptionId)).toBe('trialing');

    expect(await steer('advance', { days: 50 })).toMatchObject({ undelivered: 0, failure: null });
    expect((await paddlock.listOrders({ account: 'ada' })).data.map(({ total }) => total)).toEqual([
      0, 2000, 2000,
    ]);
    await steer('advance', { subscriptionId, outcome: 'failed' });
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true, reason: 'grace' }]);
    await steer('advance', { days: 32 });
    expect(await statusOf(subscriptionId)).toBe('canceled');
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: false }]);
  });

  it('signs for an app that keeps the real time, and tries again when the app is back', async () => {
    const { app, steer, subscribe, statusOf } = await start({ follows: false });
    const { subscriptionId } = await subscribe('pri_team');
    app.up = false;
    expect((await steer('advance', { subscriptionId, outcome: 'failed' })).failure).toMatch(
      /503, Down for now/,
    );
    app.up = true;
    await expect.poll(() => statusOf(subscriptionId), { timeout: 10_000 }).toBe('past_due');
  });

  it('says what is wrong with a request, and takes none that a form could send', async () => {
    const { fake, steer } = await start({ follows: false });
    expect(await steer('billing/renew', ['sub_none'])).toMatchObject({
      status: 404,
      error: 'Subscription sub_none not found',
    });
    expect(await steer('billing/constructor', [])).toMatchObject({ status: 404 });
    expect((await steer('advance', { days: -1 })).error).toMatch(/^days: /);
    expect(await post(`${fake.url}/fake/advance`, { days: 1 }, 'text/plain')).toMatchObject({ status: 415 });
  });
});

describe.skipIf(!chromiumPath)('the stand-in for Paddle.js, in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath });
  });
  afterAll(() => browser.close());

  async function visit(url) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(url);
    const checkout = page.frameLocator('iframe[name=paddle_frame]');
    const press = (name) => checkout.getByRole('button', { name }).click();
    return { page, checkout, press, sees: (text) => checkout.getByText(text).first().waitFor() };
  }

  it('sells other seats with a coupon and local tax, after a declined card', async () => {
    const { fake, paddlock } = await start();
    const { page, checkout, press, sees } = await visit(`${fake.url}/pay`);
    await page.evaluate(() => {
      window.heard = [];
      Paddle.Update({ eventCallback: (event) => heard.push(event) });
      Paddle.Checkout.open({
        items: [{ priceId: 'pri_team', quantity: 1 }],
        customData: { user: 'ada' },
        customer: { email: 'ada@example.com' },
        discountCode: 'WRONG',
      });
    });
    await sees('There is no coupon WRONG');
    await sees('Team <b>');
    await checkout.getByLabel('Seats').fill('4');
    await checkout.getByLabel('Coupon').fill(' half ');
    await checkout.getByLabel('Country').selectOption('DE');
    await sees('€21.42');
    await checkout.getByLabel('Card number').fill('4000 0000 0000 0002');
    await press('Pay');
    await sees('Your card was declined');
    await checkout.getByLabel('Card number').fill('4242 4242 4242 4242');
    await press('Pay');
    await sees('Paid. Thank you');
    await press('Close');
    await page.locator('iframe').waitFor({ state: 'detached' });

    const heard = await page.evaluate(() => heard);
    expect(heard.map(({ name }) => name.slice(9))).toEqual([
      'loaded',
      'updated',
      'payment.failed',
      'completed',
      'closed',
    ]);
    expect(heard[3].data).toMatchObject({ totals: { total: 21.42 }, customer: { email: 'ada@example.com' } });
    await expect
      .poll(async () => (await paddlock.listOrders({ account: 'ada' })).data)
      .toMatchObject([{ status: 'paid', currency: 'EUR', total: 2142, items: [{ quantity: 4 }] }]);
  });

  it('fails a renewal on the dashboard, and takes the new card at the payment link', async () => {
    const { fake, subscribe, statusOf } = await start();
    const { subscriptionId } = await subscribe('pri_team');
    const { page, checkout, press, sees } = await visit(fake.url);
    await page.getByRole('button', { name: 'Fail renewal' }).click();
    await page.getByRole('button', { name: 'Retry the card' }).waitFor();
    await expect.poll(() => statusOf(subscriptionId)).toBe('past_due');

    const [unpaid] = fake.paddle.billing.transactions.list({ status: 'past_due' });
    await page.goto(unpaid.checkoutUrl);
    await checkout.getByLabel('Card number').fill('5555 5555 5555 4444');
    await press('Pay');
    await sees('Paid. Thank you');
    await expect.poll(() => statusOf(subscriptionId)).toBe('active');
  });
});

describe('paddlock fake-paddle', () => {
  const TO = ['fake-paddle', '--port', '0', '--to'];
  function fileOf(text) {
    const path = join(scratchFolder(), 'catalogue.json');
    writeFileSync(path, text);
    return path;
  }

  it('serves a catalogue as an editor on Windows saves it, until it is stopped', async () => {
    const file = fileOf(`\ufeff${JSON.stringify(catalogue, null, 2).replaceAll('\n', '\r\n')}`);
    const { fake } = await start({ follows: false });
    const { child, exited } = spawnPaddlock([...TO, fake.url, '--catalogue', file, '--json']);
    const { url, env } = JSON.parse((await once(child.stdout, 'data'))[0]);
    const reply = await fetch(`${url}/prices/pri_team`, {
      headers: { authorization: `Bearer ${env.PADDLE_API_KEY}` },
    });
    expect((await reply.json()).data.unit_price.amount).toBe('1000');
    child.kill('SIGINT');
    expect((await exited).code).toBe(0);
  });

  it('names the fault in a catalogue', async () => {
    const { fake } = await start({ follows: false });
    const file = fileOf('{"prices": [{"amount": 9.99}]}');
    expect(await runPaddlock([...TO, fake.url, '--catalogue', file])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('prices.0.amount: expected whole minor units'),
    });
  });
});
