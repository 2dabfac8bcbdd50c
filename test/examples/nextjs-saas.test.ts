import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveFakePaddle } from '@paddlock/adapter-paddle/testing';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { freePort } from '../../scripts/free-port.mjs';
import { root } from '../../scripts/run.mjs';
import { projectFromExample } from '../hosts/installed.ts';
import { nextBuild, startNext } from '../hosts/next.ts';
import { chromiumPath } from '../support/chromium.ts';
import { freshPostgresUrl, hasPostgres } from '../support/postgres.ts';

const EXAMPLE = join(root, 'examples/nextjs-saas');
const BUILD_TIMEOUT_MS = 600_000;
const STORY_TIMEOUT_MS = 300_000;
const PHONE = { width: 375, height: 740 };
const DATE = '\\w{3} \\d+, \\d{4}';

const read = (path) => readFileSync(join(EXAMPLE, path), 'utf8');

it('has under 120 lines of billing code', () => {
  const files = [
    ...readdirSync(join(EXAMPLE, 'billing')).map((name) => `billing/${name}`),
    'app/webhooks/paddle/billing/route.ts',
    'instrumentation.ts',
  ];
  expect(files.flatMap((file) => read(file).match(/^.*\S/gm)).length).toBeLessThan(120);
});

describe.skipIf(!chromiumPath)('the Next.js app, built with no secrets from the pack file', () => {
  let project: string;
  let browser: Browser;
  beforeAll(async () => {
    project = await projectFromExample('nextjs-saas');
    await nextBuild(project);
    browser = await chromium.launch({ executablePath: chromiumPath });
  }, BUILD_TIMEOUT_MS);
  afterAll(() => browser?.close());

  async function openApp(env = {}) {
    const port = await freePort();
    const catalogue = JSON.parse(read('fake-catalogue.json'));
    const fake = await serveFakePaddle({ to: `http://127.0.0.1:${port}`, catalogue });
    onTestFinished(() => fake.close());
    const settings = { ...fake.env, FAKE_PADDLE_URL: fake.url, PADDLE_CLIENT_TOKEN: 'test_fake', ...env };
    return { fake, ...(await startNext(project, 'start', settings, port)) };
  }

  /** A new visitor on a phone. Any error in a page, and any request off this machine, fails the test. */
  async function visit(url, extraHTTPHeaders = {}) {
    const context = await browser.newContext({ baseURL: url, viewport: PHONE, extraHTTPHeaders });
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().message));
    await context.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => faults.push(route.request().url()) && route.abort(),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    const text = async () => (await page.locator('main').innerText()).replace(/\s+/g, ' ');
    const control = (scope, name) => scope.getByRole('button', { name, exact: true });
    const plan = (name) => page.getByRole('region', { name, exact: true });
    const overlay = page.frameLocator('iframe[name=paddle_frame]');

    async function sees(pattern) {
      await vi.waitFor(async () => expect(await text()).toMatch(new RegExp(pattern)), {
        timeout: 30_000,
        interval: 50,
      });
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
    }
    async function pay(cardNumber, label = 'Pay') {
      await overlay.getByLabel('Card number').fill(cardNumber);
      await control(overlay, label).click();
    }
    return {
      page,
      plan,
      overlay,
      text,
      sees,
      pay,
      press: (name, scope = page) => control(scope, name).click(),
      async signUp(email) {
        await page.goto('/sign-up');
        await page.getByLabel('Email').fill(email);
        await control(page, 'Sign up').click();
        await sees('Pricing');
      },
      exportStatus: async () => (await context.request.get('/projects/export')).status(),
    };
  }

  it(
    'signs up, buys a trial, upgrades, fails a renewal, updates the card, downgrades and cancels',
    async () => {
      const { fake, url, printed } = await openApp();
      const { page, plan, overlay, text, sees, pay, press, signUp, exportStatus } = await visit(url);
      const atPaddle = () => fake.paddle.billing.subscriptions.list()[0];
      const collected = () => fake.paddle.totals().USD;
      async function renewal(outcome) {
        await fake.advance({ subscriptionId: atPaddle().id, outcome });
        await page.goto('/billing');
      }
      async function preview(name, button, seats?) {
        await page.goto('/pricing');
        if (seats) await plan(name).getByLabel('Seats').fill(String(seats));
        await press(button, plan(name));
      }

      await signUp('ada@example.com');
      await sees('Pro \\$12.00 a month');
      expect(await exportStatus()).toBe(403);

      await press('Try free for 14 days', plan('Pro'));
      await pay('4000 0000 0000 0002');
      await overlay.getByText('Your card was declined.').waitFor();
      expect(await exportStatus()).toBe(403);
      await pay('4242 4242 4242 4242');
      await sees('Welcome to Pro');
      expect(await exportStatus()).toBe(200);
      await vi.waitFor(() => expect(printed().match(/Order \S+ is paid/g)).toHaveLength(1), 30_000);
      await page.goto('/billing');
      await sees(`Pro, monthly Trialing Next charge \\$12.00 on ${DATE} Card Visa ending 4242`);
      await renewal('paid');
      await sees('Pro, monthly Active.*Paid \\$12.00');

      // A moment into the period, three seats cost $60, less the $12 that Pro had.
      await preview('Team', 'Switch to Team', 3);
      await sees('Credit for unused time \\$12.00 Due today \\$48.00 Next charge \\$60.00');
      await press('Confirm');
      await sees('Team, monthly, 3 seats Active Next charge \\$60.00');
      await page.goto('/team');
      for (const [index, email] of ['grace@example.com', 'alan@example.com'].entries()) {
        await page.getByLabel("Teammate's email").fill(email);
        await press('Add teammate');
        await sees(`${index + 2} of 3 seats taken`);
      }
      await sees('Get more seats');

      await renewal('failed');
      await sees('Your last payment failed.* Past due Overdue \\$60.00');
      expect(await exportStatus()).toBe(200);
      await press('Update card');
      await pay('5555 5555 5555 4444');
      await sees(
        '^Billing Your card is saved.* Active .*Mastercard ending 4444.*Paid \\$60.00.*Paid \\$48.00',
      );

      for (const isWithdrawn of [true, false]) {
        await preview('Pro', 'Switch to Pro');
        await sees('Due today \\$0.00 Next charge \\$12.00');
        await press('Confirm');
        await sees(`Team, monthly, 3 seats Active Next charge \\$12.00.*Changes to Pro, monthly on ${DATE}`);
        if (!isWithdrawn) break;
        await press('Keep my plan');
        await sees('Next charge \\$60.00');
        expect(await text()).not.toContain('Changes to');
      }
      await renewal('paid');
      await sees('Pro, monthly Active Next charge \\$12.00');
      await page.goto('/team');
      await sees('grace@example.com No seat');

      await page.goto('/billing');
      await press('Cancel subscription');
      await sees(`Ends on ${DATE}`);
      expect(await exportStatus()).toBe(200);
      await renewal('paid');
      await sees('You have no subscription');
      expect(await exportStatus()).toBe(403);
      expect(atPaddle().status).toBe('canceled');
      expect(collected()).toMatchObject({ cash: 1200 + 4800 + 6000 + 1200 });

      // The trial is not given twice.
      await page.goto('/pricing');
      await press('Buy Pro', plan('Pro'));
      await pay('4242 4242 4242 4242');
      await sees('Welcome to Pro');
      await page.goto('/billing');
      await sees('Pro, monthly Active');

      // The PDF is fetched apart: Chromium can hang if it is closed while its PDF viewer starts.
      const isPdf = ({ pathname }) => pathname.endsWith('.pdf');
      await page.route(isPdf, (route) => route.fulfill({ contentType: 'text/plain', body: '' }));
      await page.getByRole('button', { name: 'PDF' }).first().click();
      await page.waitForURL(isPdf);
      const pdf = await fetch(page.url());
      expect([pdf.status, pdf.headers.get('content-type')]).toEqual([200, 'application/pdf']);
      expect(await pdf.text()).toMatch(/^%PDF-/);
    },
    STORY_TIMEOUT_MS,
  );

  it.skipIf(!hasPostgres)(
    'on PostgreSQL, sells at local prices, keeps accounts apart, and stays up while Paddle is down',
    async () => {
      const { fake, url } = await openApp({ DATABASE_URL: await freshPostgresUrl() });
      const ada = await visit(url, { 'x-vercel-ip-country': 'DE' });
      await ada.signUp('ada@example.com');
      await ada.sees('Pro €13.09 a month, with tax');
      await ada.press('Try free for 14 days', ada.plan('Team'));
      await ada.overlay.getByLabel('Seats').fill('5');
      await ada.pay('4242 4242 4242 4242');
      await ada.sees('Welcome to Team');

      const namesake = await visit(url);
      await namesake.signUp('ada@example.com');
      expect((await namesake.page.goto(ada.page.url())).status()).toBe(404);
      await namesake.page.goto('/billing');
      expect(await namesake.text()).toBe('Billing You have no subscription See the plans');
      const [{ id }] = fake.paddle.billing.subscriptions.list();
      await namesake.page.goto(`/billing/change?id=${id}&plan=pro&price=monthly`);
      await namesake.sees('no such subscription');
      await namesake.page.goto('/projects');
      await namesake.page.getByLabel('Project name').fill('<b>Novel</b>');
      await namesake.press('Add project');
      await namesake.sees('1 of 1 project on Free <b>Novel</b> Remove Upgrade for more projects');

      await ada.page.goto(`/billing/change?id=${id}&plan=gold`);
      await ada.sees('not a plan');
      fake.paddle.fail('*', { with: 'server_error', times: Infinity });
      await ada.page.goto('/team');
      await ada.sees('1 of 5 seats taken');
      await ada.page.goto('/billing');
      await ada.press('Cancel subscription');
      await ada.sees('We could not confirm that.*Team, monthly, 5 seats Trialing');
    },
    STORY_TIMEOUT_MS,
  );
});
