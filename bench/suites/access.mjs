// Access checks through the library, beside one plain SELECT for each.
import assert from 'node:assert/strict';
import { createPool } from 'mysql2/promise';
import { libraryClient } from '../clients.mjs';
import { accountOf, PUBLISHED_SALE, subscriberOf } from '../load/sales.mjs';
import { profileHere } from '../profile.mjs';
import { table, target } from '../report.mjs';
import { sell } from '../rig.mjs';
import { inRounds, medianMs, medians, perSecond } from '../statistics.mjs';

const SUBSCRIBERS = 2000;
const AT_ONCE = 128;
const CHECKS = 60_000;
const LONE_CHECKS = 3000;
const LARGE_ACCOUNT_ORDERS = 50_000;
/** Far above the subscribers' numbers. */
const LARGE_ACCOUNT = 1_000_000;

async function fill(rig, orders) {
  const databaseUrl = await rig.freshDatabase('mysql');
  const server = await rig.startServer('paddlock', databaseUrl);
  await sell(rig, [server], {
    first: 0,
    count: SUBSCRIBERS,
    shape: { ...PUBLISHED_SALE, items: 1, recurring: 1 },
  });
  const shape = { items: 1, checkedOut: false, buyer: accountOf(LARGE_ACCOUNT) };
  await rig.load([server], { kind: 'completions', first: LARGE_ACCOUNT, count: orders, shape });
  await server.stop();
  return databaseUrl;
}

/** What a host with a table of its own would do. */
async function openBaseline(databaseUrl, accounts) {
  const pool = createPool({ uri: databaseUrl, connectionLimit: 10 });
  await pool.query(
    'CREATE TABLE access (account VARCHAR(64), product VARCHAR(64), quantity INT, until_ms BIGINT, PRIMARY KEY (account, product))',
  );
  await pool.query('INSERT INTO access VALUES ?', [accounts.map((account) => [account, 'pro_1', 10, 2e12])]);
  const select = 'SELECT product, quantity, until_ms FROM access WHERE account = ?';
  return {
    entitlements: async (account) => (await pool.execute(select, [account]))[0],
    close: () => pool.end(),
  };
}

// A step that shares no factor with their number visits every account.
const accountAt = (accounts, index) => accounts[(index * 7919) % accounts.length];
const check = (rows) => assert.equal(rows[0].quantity, PUBLISHED_SALE.seats);

const rateOf = ({ entitlements }, accounts) =>
  perSecond(CHECKS, AT_ONCE, async (index) => check(await entitlements(accountAt(accounts, index))));

function loneMsOf({ entitlements }, accounts) {
  const lone = Array.from({ length: LONE_CHECKS }, (_, index) => accountAt(accounts, index));
  return medianMs(lone, (account) => entitlements(account), check);
}

async function measure(client, accounts) {
  return { perSecond: await rateOf(client, accounts), loneMs: await loneMsOf(client, accounts) };
}

export async function run(rig, { rounds, large }) {
  const orders = Math.min(large, LARGE_ACCOUNT_ORDERS);
  const databaseUrl = await fill(rig, orders);
  const accounts = Array.from({ length: SUBSCRIBERS }, (_, number) => subscriberOf(number));
  const clients = [await openBaseline(databaseUrl, accounts), libraryClient(databaseUrl)];
  // The first round warms up.
  const [, ...results] = await inRounds(rounds + 1, async () => [
    await measure(clients[0], accounts),
    await measure(clients[1], accounts),
    {
      loneMs: await medianMs(
        Array(LONE_CHECKS).fill(accountOf(LARGE_ACCOUNT)),
        clients[1].entitlements,
        ([row]) => assert.equal(row.quantity, orders),
      ),
    },
  ]);

  const [select, paddlock, largeAccount] = [0, 1, 2].map((index) =>
    medians(results.map((round) => round[index])),
  );
  table(
    'Access checks on MariaDB',
    ['', `A second, ${AT_ONCE} at once`, 'One at a time, median (ms)'],
    [
      ['one SELECT each', select.perSecond, select.loneMs],
      ['Paddlock', paddlock.perSecond, paddlock.loneMs],
      [`Paddlock, an account with ${orders} orders`, '', largeAccount.loneMs],
    ],
  );
  const ratio = paddlock.perSecond / select.perSecond;
  target('access checks against one SELECT each, the floor', ratio, { atLeast: 3 });
  if (!target('access checks against one SELECT each, the goal', ratio, { atLeast: 6 }))
    await profileHere(`checks, ${AT_ONCE} at once`, () => rateOf(clients[1], accounts));
  if (!target('a lone check against the SELECT', paddlock.loneMs / select.loneMs, { atMost: 1.25 }))
    await profileHere('lone checks', () => loneMsOf(clients[1], accounts));
  target('a large account against any other', largeAccount.loneMs / paddlock.loneMs, { atMost: 1.25 });
  await Promise.all(clients.map((client) => client.close()));
}
