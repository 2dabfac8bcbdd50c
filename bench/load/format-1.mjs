// A database of any size as release 0.1 stored it, stamped out of its recorded sample.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { openSql } from '../../test/support/sql.mjs';

const recorded = (name) =>
  readFileSync(new URL(`../../test/released-formats/1/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n');

/** What the ids of the copied orders are hashed from: a subscription's first sale, its renewal, and a Classic sale. */
const ORDER_NAMES = [
  'attempt:subscribed',
  'transaction:txn_01mb78qn000rf9gr600000001c',
  'transaction:2000000107',
];
const SUBSCRIPTION_ID = 'sub_01mb78qn000rf9gr6000000016';
export const ORDERS_PER_COPY = ORDER_NAMES.length;
const COPIES_PER_INSERT = 200;

const digest = (text) => hash('sha256', text).slice(0, 26);
const orderIdOf = (name) => `ord_${digest(name)}`;
const PLAN = {
  priceId: 'pri_01mb78qn000rf9gr6000000004',
  productId: 'pro_01mb78qn000rf9gr6000000005',
  quantity: 1,
};
const PAID_THROUGH = '2027-03-01T00:00:00.000054Z';
/** Release 0.1's digest of what the host last heard of the subscription. */
const summaryOf = (account) =>
  digest(
    JSON.stringify([account, [PLAN], PAID_THROUGH, ...Array(5).fill(null), orderIdOf(`attempt:${account}`)]),
  );
const ORDER_IDS = ORDER_NAMES.map(orderIdOf);
/** Each text that differs between copies. Prices and products do not. */
const VARYING = new RegExp(
  `${ORDER_IDS.join('|')}|(?<=(?:txn|evt|sub|ctm|txnitm)_)01mb78qn00|20000001(?=0[678])|subscribed|${summaryOf('subscribed')}`,
  'g',
);

function stamper(copy) {
  // Paddle's ids rise with time, and an order's id is a hash.
  const texts = new Map([
    ['01mb78qn00', String(copy).padStart(10, '0')],
    ['20000001', String(30_000_000 + copy)],
    ['subscribed', `buyer${copy}`],
    [summaryOf('subscribed'), summaryOf(`buyer${copy}`)],
  ]);
  const stamp = (value) =>
    typeof value === 'string' ? value.replace(VARYING, (text) => texts.get(text)) : value;
  for (const name of ORDER_NAMES) texts.set(orderIdOf(name), orderIdOf(stamp(name)));
  return stamp;
}

/** The rows of the copied sales by table, each without its position. */
function templates() {
  const tables = new Map();
  for (const line of recorded('rows.sql')) {
    if (![...ORDER_IDS, SUBSCRIPTION_ID].some((id) => line.includes(id))) continue;
    const [, table, tuple] = /^INSERT INTO (\w+) VALUES \(\d+,(.*)\);$/.exec(line);
    const row = tuple.match(/'(?:[^']|'')*'|[^,]+/g).map((literal) => {
      if (literal.startsWith("'")) return literal.slice(1, -1).replaceAll("''", "'");
      return literal === 'NULL' ? null : Number(literal);
    });
    tables.set(table, [...(tables.get(table) ?? []), row]);
  }
  return tables;
}

/** Fills an empty database, and returns how many rows each table got. */
export async function fillFormat1(kind, databaseUrl, copies) {
  const sql = openSql(databaseUrl);
  const shared = recorded('rows.sql').filter((line) =>
    /^INSERT INTO paddlock_(migrations|settings) /.test(line),
  );
  for (const statement of [...recorded(`${kind}.sql`), ...shared]) await sql.query(statement);

  const counts = {};
  for (const [table, rows] of templates()) {
    const tuple = `(NULL${',?'.repeat(rows[0].length)})`;
    for (let first = 0; first < copies; first += COPIES_PER_INSERT) {
      const count = Math.min(COPIES_PER_INSERT, copies - first);
      const stamps = Array.from({ length: count }, (_, index) => stamper(first + index));
      await sql.query(
        `INSERT INTO ${table} VALUES ${Array(count * rows.length).fill(tuple)}`,
        stamps.flatMap((stamp) => rows.flat().map(stamp)),
      );
    }
    counts[table.replace('paddlock_', '')] = copies * rows.length;
  }
  await sql.close();
  return counts;
}
