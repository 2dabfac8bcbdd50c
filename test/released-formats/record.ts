// Saves a small shop in today's storage format, for every later version to open.
// Usage, after a build: npx tsx test/released-formats/record.ts
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { LATEST_SCHEMA } from '@paddlock/adapter-sql';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import { createPaddlock, movableClock, silentLogger } from '@paddlock/domain';
import { webhookHandler } from '@paddlock/http';
import Database from 'better-sqlite3';
import { providersOf } from '../support/providers.ts';
import { stampOf } from '../support/sales.ts';
import { readAccounts, readBooks } from './read-books.ts';
import { todaysFormat } from './todays-format.ts';

const scratch = mkdtempSync(join(tmpdir(), 'paddlock-format-'));
const path = join(scratch, 'paddlock.db');
const clock = movableClock();
const paddle = fakePaddle({ clock, seed: 1 });
const { billing, classic } = paddle;
const { oneTime, monthly } = billing.prices;
const larger = billing.addPrice({ amount: 9000, interval: 'month' });
const plans = { small: { prices: { monthly: monthly.id } }, large: { prices: { monthly: larger.id } } };
const paddlock = createPaddlock({
  plans,
  store: sqliteStore(path),
  providers: providersOf(paddle, clock),
  clock,
  logger: silentLogger,
  reconcileEveryMs: 0,
});
const to = webhookHandler(paddlock, { logger: silentLogger });

async function sell(attemptId, price, { ordered = 1, account = attemptId } = {}) {
  const items = [{ priceId: price.id, quantity: ordered }];
  const { order, customData } = await paddlock.checkout({ attemptId, account, currency: 'USD', items });
  const story = billing.buy({ items: [price], customData, taxRate: 0.2 });
  await paddle.deliver({ to });
  return { ...story, orderId: order.id };
}

paddlock.on('order.paid', 'licence', () => {});
const refunded = await sell('refunded', oneTime, { account: "Zoë 'the' \\ buyer" });
await paddlock.refund(refunded.orderId, { requestId: 'one', amount: 500, reason: 'Goodwill' });
billing.approve(billing.adjustments.list()[0].id);
paddle.fail('POST /adjustments', { with: 'server_error' });
await paddlock.refund(refunded.orderId, { requestId: 'two', amount: 100, reason: 'Unconfirmed' });
billing.renew((await sell('subscribed', monthly)).subscriptionId);
billing.chargeback((await sell('disputed', oneTime)).transactionId);
const downgraded = await sell('downgraded', larger);
await paddlock.changeSubscription(downgraded.subscriptionId, {
  plan: 'small',
  effectiveFrom: 'next_billing_period',
});
await paddlock.moveSubscription((await sell('overlapping', monthly)).subscriptionId, {
  account: 'subscribed',
});
await paddlock.revokeOrder((await sell('revoked', oneTime)).orderId, { note: 'Shared' });
await paddlock.grant('friend', { requestId: 'gift', productId: oneTime.productId, until: '2030-01-01' });
billing.invoice({ items: [monthly] });
billing.buy({ items: [oneTime], email: 'Ada@example.com', customerName: 'Ada' });
await paddle.deliver({ to });
await paddlock.claimSales('claimant', { email: 'ada@example.com' });
await paddlock.importCsv(
  `account,provider,product_id,transaction_id,subscription_id,paid_through,email
imported,classic,551234,20481234,,,old@example.com
imported,classic,551235,,3391822,2030-06-30,`,
);
await paddlock.runDue();

// The notices of these stay undelivered.
await sell('underpaid', oneTime, { ordered: 2 });
await paddlock.releaseOrder((await sell('released', oneTime, { ordered: 2 })).orderId, { note: 'Agreed' });
await sell('erased', oneTime);
await paddlock.eraseAccount('erased');
billing.buy({ items: [oneTime], customData: stampOf('early') });
classic.buy({ productId: classic.products.oneTime.id });
await paddle.deliver({ to });

const books = [...(await readBooks(paddlock)), ...(await readAccounts(paddlock))];
await paddlock.close();

const database = new Database(path, { readonly: true });
const inserts = database
  .prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")
  .pluck()
  .all()
  .flatMap((table) => {
    const quoted = database.pragma(`table_info(${table})`).map(({ name }) => `quote(${name})`);
    const rows = database.prepare(`SELECT ${quoted} FROM ${table}`).raw().all();
    return rows.map((row) => `INSERT INTO ${table} VALUES (${row});`);
  });
database.close();
rmSync(scratch, { recursive: true });

const folder = join(import.meta.dirname, String(LATEST_SCHEMA));
// Not recursive, so that it refuses to replace a format that is already recorded.
mkdirSync(folder);
const save = (name, lines) => writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
for (const [name, lines] of Object.entries(todaysFormat())) save(name, lines);
save('rows.sql', inserts);
save(
  'books.jsonl',
  [{ at: new Date(clock.now()), plans }, ...books].map((each) => JSON.stringify(each)),
);
