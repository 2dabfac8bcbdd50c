// How often each operation waits for the database, and what a serverless host's first webhook costs.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { paddleBilling } from 'paddlock';
import { fakePaddle } from 'paddlock/testing';
import { libraryClient } from '../clients.mjs';
import { table, target } from '../report.mjs';

const STORES = { mysql: 'MariaDB', postgres: 'PostgreSQL' };
/** Long enough that statements sent together are never counted apart. */
const COUNTING_DELAY_MS = 10;
const DISTANCE_MS = 2;
const COLD_START = new URL('../cold-start.mjs', import.meta.url).pathname;
const WARM = 'a payment for a checkout';
const COLD = "a new process's first payment, once connected";

const eventIn = ({ events }, type) => events.findLast((event) => event.type === type);

async function countOperations(relay, paddle) {
  const { billing } = paddle;
  const paddlock = libraryClient(relay.url, [paddleBilling(paddle.billingOptions)]);
  const counts = {};
  async function count(name, work) {
    await relay.roundTrips();
    const result = await work();
    counts[name] = await relay.roundTrips();
    return result;
  }
  function deliver(story, type) {
    const { headers, body } = paddle.sign(eventIn(story, type));
    return paddlock.deliver({ provider: 'billing', headers: new Headers(headers), body: Buffer.from(body) });
  }
  const checkOut = (account, { id }) =>
    paddlock.checkout({
      attemptId: account,
      account,
      currency: 'USD',
      items: [{ priceId: id, quantity: 1 }],
    });

  // The first passes prepare the statements.
  for (const pass of [1, 2, 3]) {
    const { oneTime, monthly } = billing.prices;
    const { order, customData } = await count('a checkout', () => checkOut(`buyer ${pass}`, oneTime));
    const sale = billing.buy({ items: [oneTime], customData });
    await count(WARM, () => deliver(sale, 'transaction.paid'));
    await count('the same webhook again', () => deliver(sale, 'transaction.paid'));
    await count('a webhook of its refund', () =>
      deliver(billing.refund(sale.transactionId), 'adjustment.updated'),
    );
    const subscribing = await checkOut(`subscriber ${pass}`, monthly);
    const signUp = billing.buy({ items: [monthly], customData: subscribing.customData });
    await count('the first payment of a subscription', () => deliver(signUp, 'transaction.completed'));
    await count('a subscription event', () => deliver(signUp, 'subscription.activated'));
    await count('a renewal', () => deliver(billing.renew(signUp.subscriptionId), 'transaction.completed'));
    await count('an access check', () => paddlock.entitlements(`subscriber ${pass}`));
    await count('reading an order', () => paddlock.getOrder(order.id));
  }
  return { counts, checkOut, close: paddlock.close };
}

/** Runs a new process that takes one webhook, or with no `event` only connects. */
async function startCold(url, paddle, event) {
  const job = { url, secret: paddle.billingOptions.webhookSecrets[0], request: event && paddle.sign(event) };
  const { stdout } = await promisify(execFile)(process.execPath, [COLD_START, JSON.stringify(job)]);
  return Number(stdout);
}

async function measure(rig, store) {
  const paddle = fakePaddle({ seed: 1 });
  const { oneTime } = paddle.billing.prices;
  // PostgreSQL's default asks for TLS first, which is part of connecting.
  const databaseUrl = `${await rig.freshDatabase(store)}?sslmode=disable`;
  const [counting, distant] = await Promise.all(
    [COUNTING_DELAY_MS, DISTANCE_MS].map((delayMs) => rig.startRelay(databaseUrl, delayMs)),
  );
  const { counts, checkOut, close } = await countOperations(counting, paddle);
  const payments = [];
  for (const account of ['counted', 'timed']) {
    const { customData } = await checkOut(account, oneTime);
    payments.push(eventIn(paddle.billing.buy({ items: [oneTime], customData }), 'transaction.paid'));
  }
  await close();

  await counting.roundTrips();
  await startCold(counting.url, paddle);
  const connecting = await counting.roundTrips();
  await startCold(counting.url, paddle, payments[0]);
  counts[COLD] = (await counting.roundTrips()) - connecting;
  counts.connecting = connecting;
  counts['milliseconds from process start to that answer, 2 ms away'] = await startCold(
    distant.url,
    paddle,
    payments[1],
  );
  for (const relay of [counting, distant]) relay.stop();
  return counts;
}

export async function run(rig) {
  const columns = [];
  for (const store of Object.keys(STORES)) columns.push(await measure(rig, store));
  table(
    'Round trips to the database',
    ['', ...Object.values(STORES)],
    Object.keys(columns[0]).map((name) => [name, ...columns.map((counts) => counts[name])]),
  );
  for (const [index, title] of Object.values(STORES).entries()) {
    const counts = columns[index];
    target(`round trips of a lone access check on ${title}`, counts['an access check'], { atMost: 1 });
    target(`extra round trips of a first webhook on ${title}`, counts[COLD] - counts[WARM], { atMost: 2 });
  }
}
