import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { loadSettings, paddlockOptionsFrom, readVariables } from '@paddlock/cli';
import { expect, test } from 'vitest';
import { API_TOKEN, runPaddlock, startService } from '../support/service.ts';
import { scratchFolder } from '../support/stores.ts';

const SOUND = { PADDLE_ENVIRONMENT: 'sandbox', PADDLOCK_API_TOKEN: API_TOKEN, PADDLOCK_PORT: '0' };

function folderWithEnv(content) {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), content);
  return folder;
}

test('a .env as Windows saves it works, and the environment wins over it', async () => {
  const paddle = fakePaddle({ seed: 1 });
  const lines = [
    '\uFEFFPADDLE_ENVIRONMENT = Sandbox ',
    '# a comment',
    "export PADDLE_WEBHOOK_SECRET=' first , second, '",
    'PADDLOCK_STORE=from-the-file',
    'PADDLE_API_KEY=',
    'PADDLOCK_GRACE_DAYS=0.5 # twelve hours',
    `PADDLE_CLASSIC_PUBLIC_KEY="${paddle.classicOptions.publicKey}"`,
  ];
  const cwd = folderWithEnv(lines.join('\n').replaceAll('\n', '\r\n'));
  const options = await paddlockOptionsFrom(
    loadSettings(readVariables({ PADDLOCK_DATABASE_URL: 'memory:' }, join(cwd, '.env'))),
  );
  expect(options).toMatchObject({ storeName: 'from-the-file', graceMs: 43_200_000, slackMs: 86_400_000 });

  const { deliver, logs } = await startService(
    { PADDLE_ENVIRONMENT: undefined, PADDLOCK_STORE: 'eu' },
    { cwd },
  );
  expect(logs()[0]).toMatchObject({ storeName: 'eu', environment: 'sandbox' });
  const [alert] = paddle.classic.buy({ productId: paddle.classic.products.oneTime.id }).events;
  expect((await deliver(paddle.sign(alert))).status).toBe(200);
  expect((await deliver(paddle.signBilling('{}', { secret: 'second' }))).status).toBe(400);
});

test('an empty variable does not hide the database that .env names', () => {
  const path = join(folderWithEnv('PADDLOCK_DATABASE_URL=sqlite:shop.db'), '.env');
  const settings = loadSettings(readVariables({ ...SOUND, PADDLOCK_DATABASE_URL: '' }, path));
  expect(settings.PADDLOCK_DATABASE_URL).toBe('sqlite:shop.db');
});

test('serve warns of a misspelt setting, and not of its value', async () => {
  const { logs } = await startService({ PADDLOCK_DATABSE_URL: 'hunter2' });
  const warnings = () => logs().filter(({ msg }) => msg.includes('no such setting'));
  await expect.poll(warnings, { timeout: 30_000 }).toMatchObject([{ setting: 'PADDLOCK_DATABSE_URL' }]);
  expect(JSON.stringify(logs())).not.toContain('hunter2');
});

test('a .env in UTF-16 is refused with the cause', () => {
  const folder = folderWithEnv(Buffer.from('\uFEFFPADDLE_ENVIRONMENT=live', 'utf16le'));
  expect(() => readVariables({}, join(folder, '.env'))).toThrow('as UTF-8');
});

test.each([
  ['PADDLOCK_API_TOKEN', ' ', 'required'],
  ['PADDLE_ENVIRONMENT', '', 'sandbox or live'],
  ['PADDLOCK_PORT', 'hunter2', '0 to 65535'],
  ['PADDLOCK_GRACE_DAYS', '14d', 'number of days'],
  ['PADDLOCK_DATABASE_URL', 'mongodb://root:hunter2@127.0.0.1/shop', 'sqlite:PATH'],
  ['PADDLOCK_DATABASE_URL', 'postgres://root:hunter2@127.0.0.1/shop?sslmode=on', 'sslmode'],
  ['PADDLOCK_DATABASE_URL', 'mysql://root:hunter2#@127.0.0.1/shop', 'percent-encoded'],
  ['PADDLE_API_KEY', 'pdl_live_hunter2', 'a live key'],
  ['PADDLE_CLASSIC_PUBLIC_KEY', 'hunter2', 'PEM'],
  ['PADDLE_CLASSIC_AUTH_CODE', 'hunter2', 'PADDLE_CLASSIC_VENDOR_ID'],
  ['PADDLOCK_NOTIFY_URL', 'hunter2', 'http or https'],
])('a bad %s stops the start, and is not repeated', async (name, value, expected) => {
  const { code, stdout, stderr } = await runPaddlock(['serve'], { ...SOUND, [name]: value });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(name);
  expect(stderr).toContain(expected);
  expect(stderr).not.toContain('hunter2');
});

test('a port that is taken stops the start', async () => {
  const { url } = await startService();
  const { code, stderr } = await runPaddlock(['serve'], { ...SOUND, PADDLOCK_PORT: new URL(url).port });
  expect([code, stderr]).toEqual([3, expect.stringMatching(/PADDLOCK_PORT.*EADDRINUSE/)]);
});

test('migrate works once, and the database then refuses the other environment', async () => {
  const cwd = scratchFolder();
  const migrate = async (env) => {
    const { code, stdout } = await runPaddlock(['migrate', '--json'], env, { cwd });
    return { code, ...JSON.parse(stdout) };
  };
  const { to, ...first } = await migrate(SOUND);
  expect(first).toEqual({ code: 0, from: 0 });
  expect(await migrate(SOUND)).toEqual({ code: 0, from: to, to });
  expect(await migrate({ PADDLE_ENVIRONMENT: 'live' })).toMatchObject({
    code: 2,
    error: { code: 'not_configured' },
  });
});

test('help needs no settings and lists the exit codes; a wrong argument exits with 2', async () => {
  expect(await runPaddlock(['serve', '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--json.*Exit codes/s),
  });
  expect(await runPaddlock(['serve', '--prot'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--prot'),
  });
});

test('with --json, a bad argument is printed as JSON too', async () => {
  const { code, stdout } = await runPaddlock(['export', '--json'], SOUND);
  expect([code, JSON.parse(stdout)]).toEqual([
    2,
    { error: { code: 'invalid', message: expect.stringContaining('--from') } },
  ]);
});
