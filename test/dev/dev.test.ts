import { exec } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { API_TOKEN, apiClient, spawnPaddlock } from '../support/service.ts';
import { scratchFolder } from '../support/stores.ts';

function startDev({ env = { PADDLOCK_PORT: '0' }, dotEnv = '', args = [] } = {}) {
  const [cwd, temporary] = [scratchFolder(), scratchFolder()];
  if (dotEnv) writeFileSync(join(cwd, '.env'), dotEnv);
  const started = spawnPaddlock(['dev', ...args], { TMPDIR: temporary, ...env }, { cwd });
  const printed = (text, stream = 'stdout') =>
    new Promise<string>((resolve, reject) => {
      started.child[stream].on(
        'data',
        () => started.output[stream].includes(text) && resolve(started.output[stream]),
      );
      started.exited.then(({ stderr }) => reject(new Error(`paddlock dev ended: ${stderr}`)));
    });
  return { ...started, cwd, temporary, printed };
}

/** Resolves once the port is taken, whether by this listener or by another program. */
async function occupy(port: number): Promise<number> {
  const server = createServer();
  onTestFinished(() => void server.close());
  await new Promise((resolve) => server.once('error', resolve).listen(port, '127.0.0.1', resolve));
  return server.address()?.port ?? port;
}

it('plays a day, prints a curl line that works, and leaves nothing behind', async () => {
  const dev = startDev({ dotEnv: 'PADDLOCK_DATABASE_URL=sqlite:mine.db\nPADDLOCK_HOST=localhost\n' });
  const text = await dev.printed('Ctrl-C');
  expect(text).toMatch(
    /Two tabs.*\n.*6 events in 18 webhooks\n.*1 order of \$98\.00 for acct_1044, paid\n.*notices +order\.paid\n/,
  );
  expect(text).toMatch(/A renewal\n.*\n.*1 order of \$30\.00.*\n.*subscription\.renewed\n/);
  expect(text).toMatch(/partially refunded, \$20\.00 back\n.*notices +order\.refunded\n/);

  const { stdout } = await promisify(exec)(/^curl .*/m.exec(text)[0], { env: { PATH: process.env.PATH } });
  expect(JSON.parse(stdout).data).toMatchObject([{ active: true, quantity: 3, reason: 'subscribed' }]);

  const [, url, token] = /Console +(http:\/\/127\.0\.0\.1:\d+)\/console\nToken +(\w+)/.exec(text);
  const call = async (path, body?) => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    return (
      await fetch(`${url}/v1${path}`, {
        headers,
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      })
    ).json();
  };
  expect(await (await fetch(`${url}/console`)).text()).toContain('Sign in');
  expect((await call('/cases?status=open')).data.map(({ kind }) => kind).sort()).toEqual([
    'duplicate',
    'underpaid',
    'unrecorded',
  ]);
  expect((await call('/events?status=waiting')).data).not.toEqual([]);
  expect((await call('/events?status=failed')).data).toHaveLength(1);
  expect((await call('/notices?status=dead')).data).toHaveLength(1);

  // It now runs in real time, and the fake Paddle still answers.
  const [order] = (await call('/orders?account=acct_1044')).data;
  const before = Date.now();
  const { refund } = await call(`/orders/${order.id}/refunds`, { requestId: 'r', reason: 'Trying it' });
  expect(Date.parse(refund.createdAt)).toBeGreaterThanOrEqual(before);
  await expect
    .poll(async () => (await call(`/orders/${order.id}`)).status, { timeout: 30_000 })
    .toBe('refunded');

  expect(readdirSync(dev.temporary)).toHaveLength(1);
  dev.child.kill('SIGINT');
  expect(await dev.exited).toMatchObject({ code: 0, stdout: text });
  expect([readdirSync(dev.temporary), readdirSync(dev.cwd)]).toEqual([[], ['.env']]);
}, 180_000);

it.skipIf(!chromiumPath)(
  'has a shop where a newcomer buys a plan, and then finds it in the console',
  async () => {
    const [text, browser] = await Promise.all([
      startDev().printed('Ctrl-C'),
      chromium.launch({ executablePath: chromiumPath }),
    ]);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const checkout = page.frameLocator('iframe[name=paddle_frame]');
    const press = (name, within = page) => within.getByRole('button', { name }).click();
    const sees = (words) => page.getByText(words).first().waitFor();

    await page.goto(/Shop +(\S+)/.exec(text)[1]);
    await sees('You are on Free');
    await press('Buy Pro');
    await checkout.getByLabel('Seats').fill('2');
    await checkout.getByLabel('Coupon').fill('WELCOME');
    await press('Update', checkout);
    await checkout.getByText('$18.00').waitFor();
    await press('Pay', checkout);
    await sees('You are on Pro: 2 seats');
    await sees('Next charge: $24.00');

    await press('Update card');
    await checkout.getByLabel('Card number').fill('5555 5555 5555 4444');
    await press('Save card', checkout);
    await sees('Mastercard ending in 4444');
    page.once('dialog', (dialog) => dialog.accept());
    await press('Switch to Team');
    await sees('You are on Team');
    const pdf = await page
      .getByRole('link', { name: 'PDF' })
      .last()
      .evaluate(({ href }) => href);
    expect(await (await fetch(pdf)).text()).toMatch(/^%PDF.*Total with tax: 18 USD/s);

    await page.goto(await page.getByRole('link', { name: 'console' }).getAttribute('href'));
    await page.getByLabel('API token').fill(/Token +(\w+)/.exec(text)[1]);
    await page.keyboard.press('Enter');
    await sees('$18.00');
  },
  180_000,
);

it('takes a free port when the default is taken, and cleans up if stopped midway', async () => {
  await occupy(8787);
  const dev = startDev({ env: {} });
  expect(await dev.printed('Playing', 'stderr')).toContain('Port 8787 is taken');
  dev.child.kill('SIGHUP');
  expect((await dev.exited).code).toBe(0);
  expect(readdirSync(dev.temporary)).toEqual([]);
});

it('stops when the port that was asked for is taken', async () => {
  const dev = startDev({ env: { PADDLOCK_PORT: String(await occupy(0)) } });
  expect(await dev.exited).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/PADDLOCK_PORT.*already in use/),
  });
  expect(readdirSync(dev.temporary)).toEqual([]);
});

it("runs on a user's sandbox settings, plays nothing, and prints no secret of theirs", async () => {
  const paddle = fakePaddle();
  const [secret] = paddle.billingOptions.webhookSecrets;
  const dotEnv = `\ufeffPADDLE_ENVIRONMENT=sandbox\r\nPADDLE_WEBHOOK_SECRET=${secret}\r\nPADDLOCK_API_TOKEN=${API_TOKEN}\r\n`;
  const dev = startDev({ dotEnv, args: ['--json'] });
  const { mode, url } = JSON.parse(/^.*"mode".*$/m.exec(await dev.printed('"mode"'))[0]);
  expect(mode).toBe('sandbox');
  const orders = async () => (await apiClient(url).get('/v1/orders')).body.data;
  expect(await orders()).toEqual([]);
  await paddle.deliver(paddle.billing.buy({ items: [paddle.billing.prices.oneTime] }), { to: url });
  expect(await orders()).toMatchObject([{ status: 'paid' }]);

  dev.child.kill('SIGTERM');
  const { code, stdout, stderr } = await dev.exited;
  expect(code).toBe(0);
  expect(stdout + stderr).not.toMatch(new RegExp(`${secret}|${API_TOKEN}`));
  expect(readdirSync(dev.cwd)).toContain('paddlock.db');
});

it.each([
  ['PADDLE_ENVIRONMENT= Live ', 'PADDLE_ENVIRONMENT is live'],
  ['PADDLE_ENVIRONMENT=sandbox\nPADDLE_API_KEY=pdl_live_apikey_x', 'PADDLE_API_KEY is a live key'],
  ['PADDLE_WEBHOOK_SECRET=pdl_ntfset_x', 'PADDLE_ENVIRONMENT: required'],
  ['PADDLE_ENVIRONMENT=production', 'PADDLE_ENVIRONMENT: expected sandbox or live'],
])('refuses %j', async (dotEnv, cause) => {
  const paddle = fakePaddle();
  onTestFinished(() => paddle.close());
  const dev = startDev({ dotEnv, env: { PADDLOCK_PORT: '0', PADDLE_API_URL: await paddle.listen() } });
  expect(await dev.exited).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(readdirSync(dev.cwd)).toEqual(['.env']);
});
