import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { createPaddlock, silentLogger } from '@paddlock/domain';
import { MINUTE_MS } from '@paddlock/domain/ports';
import { createConnection } from 'mysql2/promise';
import { expect, onTestFinished, test } from 'vitest';
import { hasMysql } from '../support/mariadb.ts';
import { freshDatabase, onEachStore, SQL_STORES } from '../support/stores.ts';
import { rowsOf } from './trade.ts';

function patient(store, { paddle = fakePaddle(), billing = {}, classic = {}, ...options } = {}) {
  const providers = [
    paddleBilling({ ...paddle.billingOptions, ...billing }),
    paddleClassic({ ...paddle.classicOptions, ...classic }),
  ];
  const paddlock = createPaddlock({ store, providers, logger: silentLogger, ...options });
  onTestFinished(() => paddlock.close());
  return paddlock;
}

async function migrated(kind) {
  const database = await freshDatabase(kind);
  await patient(database.open()).ready();
  return database;
}

async function failures(paddlock) {
  const { healthy, checks } = await paddlock.doctor();
  const failed = checks.filter(({ status }) => status === 'failed');
  expect(healthy).toBe(failed.length === 0);
  return Object.fromEntries(failed.map(({ name, detail, mend }) => [name, `${detail}. ${mend}`]));
}

const saying = (pattern) => expect.stringMatching(pattern);

onEachStore('The doctor', (kind) => {
  test('passes a sound set-up, and leaves nothing behind', async () => {
    const store = (await migrated(kind)).open();
    const before = [await rowsOf(store), await store.settings.list('')];
    const { healthy, checks } = await patient(store).doctor();
    expect(healthy, JSON.stringify(checks)).toBe(true);
    expect(checks.filter(({ status }) => status === 'ok').map(({ name }) => name)).toEqual(
      expect.arrayContaining(['schema', 'environment', 'writing', 'locking', 'billing event types']),
    );
    expect([await rowsOf(store), await store.settings.list('')]).toEqual(before);
  });

  test('finds live settings on a sandbox database', async () => {
    const paddlock = patient((await migrated(kind)).open(), { paddle: fakePaddle({ environment: 'live' }) });
    expect(await failures(paddlock)).toEqual({ environment: saying(/"sandbox", not "live".*PADDLE_ENV/) });
  });
});

onEachStore(
  'The doctor',
  (kind) => {
    test('asks for a migration, and does not make it', async () => {
      const store = (await freshDatabase(kind)).open();
      expect(await failures(patient(store))).toEqual({ schema: saying(/version 0.*paddlock migrate/) });
      expect(await store.schema()).toMatchObject({ current: 0 });
    });
  },
  SQL_STORES,
);

test.skipIf(!hasMysql)('finds that orders cannot be written', async () => {
  const database = await migrated('mysql');
  const connection = await createConnection(database.url);
  await connection.query(
    "CREATE TRIGGER frozen BEFORE INSERT ON paddlock_orders FOR EACH ROW SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = 'read only'",
  );
  await connection.end();
  expect(await failures(patient(database.open()))).toEqual({ writing: saying(/read only.*grant/) });
});

test('finds locks that keep no one out', async () => {
  const holder = {
    tryLock: async (names) => names.map(() => true),
    lost: new AbortController().signal,
    close: async () => {},
  };
  const paddlock = patient((await migrated('memory')).open(), { locks: { open: async () => holder } });
  expect(await failures(paddlock)).toEqual({ locking: saying(/same lock.*proxy/) });
});

test("finds a clock that is out, against the database's and Paddle's", async () => {
  const paddle = fakePaddle();
  await paddle.listen();
  onTestFinished(() => paddle.close());
  const clock = { now: () => Date.now() + 10 * MINUTE_MS, after: () => () => {} };
  const paddlock = patient((await migrated('memory')).open(), { paddle, clock, billing: { clock, fetch } });
  expect(await failures(paddlock)).toEqual({
    'database clock': saying(/ahead of the database.*NTP/),
    'billing clock': saying(/ahead of Paddle.*NTP/),
  });
});

test('finds wrong credentials, and does not repeat them', async () => {
  const wrong = { billing: { apiKey: 'pdl_sdbx_mistyped' }, classic: { authCode: 'mistyped' } };
  const found = await failures(patient((await migrated('memory')).open(), wrong));
  expect(found).toEqual({
    'billing api key': saying(/PADDLE_API_KEY/),
    'classic api credentials': saying(/PADDLE_CLASSIC_AUTH_CODE/),
  });
  expect(JSON.stringify(found)).not.toContain('mistyped');
});

test('names a missing permission, a secret of no destination, and event types that are not sent', async () => {
  const store = (await migrated('memory')).open();
  const paddle = fakePaddle({ notificationSetting: { eventTypes: ['transaction.completed'] } });
  paddle.fail('GET /adjustments', { with: 'refusal', code: 'forbidden', status: 403 });
  expect(await failures(patient(store, { paddle }))).toEqual({
    'billing api key': saying(/adjustment.read/),
  });
  expect(await failures(patient(store, { paddle }))).toEqual({
    'billing event types': saying(/does not send.*adjustment.created.*tick/),
  });
  expect(await failures(patient(store, { billing: { webhookSecrets: ['another'] } }))).toEqual({
    'billing event types': saying(/PADDLE_WEBHOOK_SECRET/),
  });
});

const READS = [
  'notification.read',
  'notification_setting.read',
  'transaction.read',
  'subscription.read',
  'adjustment.read',
  'customer.read',
];
const WRITES = [
  'transaction.write',
  'adjustment.write',
  'subscription.write',
  'customer_portal_session.write',
];

async function checkOf(name, paddle) {
  const { checks } = await patient((await migrated('memory')).open(), { paddle }).doctor();
  return checks.find((check) => check.name === name);
}

test.each(WRITES)('warns of a key without %s', async (lacking) => {
  const paddle = fakePaddle({ permissions: [...READS, ...WRITES.filter((each) => each !== lacking)] });
  const { status, mend } = await checkOf('billing write permissions', paddle);
  expect([status, mend.match(/\w+\.write/g)]).toEqual(['warning', [lacking]]);
});

test('tries the writes without changing anything at Paddle', async () => {
  const paddle = fakePaddle({ permissions: [...READS, ...WRITES] });
  paddle.billing.subscribe({ items: [paddle.billing.prices.monthly] });
  expect(await checkOf('billing write permissions', paddle)).toMatchObject({ status: 'ok' });
  const writes = paddle.calls.filter(({ provider, method }) => provider === 'billing' && method !== 'GET');
  expect(writes.map(({ status, events }) => [status, events])).toEqual(WRITES.map(() => [404, []]));
});

test.each(['rate_limit', 'server_error'] as const)('takes no %s for a permission', async (fault) => {
  const paddle = fakePaddle();
  paddle.fail('POST /adjustments', { with: fault });
  expect(await checkOf('billing write permissions', paddle)).toMatchObject({
    status: 'warning',
    detail: saying(/could not be checked/),
  });
});

test('finds that there is no default payment link, and claims one only when it has seen it', async () => {
  const name = 'billing default payment link';
  expect(await checkOf(name, fakePaddle({ defaultPaymentLink: null }))).toMatchObject({
    status: 'failed',
    mend: saying(/Checkout settings/),
  });
  const paddle = fakePaddle();
  expect(await checkOf(name, paddle)).toMatchObject({ status: 'skipped' });
  paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
  expect(await checkOf(name, paddle)).toMatchObject({ status: 'ok' });
});
