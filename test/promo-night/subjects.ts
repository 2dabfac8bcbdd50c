import { fileURLToPath } from 'node:url';
import type { Order } from '@paddlock/domain';
import type { openSql } from '../support/sql.mjs';
import { auditAt } from './audit.ts';
import { API_HEADERS, type Purchase } from './crowd.ts';
import { type Strike, wasLost } from './faults.ts';
import type { Fleet } from './fleet.ts';
import type { Problem } from './judge.ts';

export type BookedOrder = Pick<
  Order,
  'id' | 'attemptId' | 'account' | 'status' | 'currency' | 'total' | 'tax'
> & {
  readonly transactionIds: readonly string[];
};

interface Books {
  readonly url: string;
  readonly sql: ReturnType<typeof openSql>;
  readonly fleet: Fleet;
  readonly strikes: readonly Strike[];
}

/** What a night is run against. */
export interface Subject {
  readonly name: string;
  readonly nodeArguments: readonly string[];
  readonly tables: readonly string[];
  /** Written after the order when a payment is booked. */
  readonly grantTable: string;
  /** Nothing is left to do in the background. */
  isDrained(books: Books): Promise<boolean>;
  readOrders(books: Books): Promise<BookedOrder[]>;
  /** Checks the promises that only this subject makes. */
  inspect(books: Books, purchases: readonly Purchase[]): Promise<Problem[]>;
}

const READERS = 16;

const fileAt = (path: string) => fileURLToPath(new URL(path, import.meta.url));

async function read(fleet: Fleet, path: string) {
  const { status, body } = await fleet.send(path, { headers: API_HEADERS });
  if (status !== 200) throw new Error(`GET ${path} answered ${status}: ${body}\n${fleet.crashes.join('\n')}`);
  return JSON.parse(body);
}

async function wrongEntitlements(fleet: Fleet, purchases: readonly Purchase[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  const queue = purchases.values();
  const readers = Array.from({ length: READERS }, async () => {
    for (const { attemptId, account, quantity } of queue) {
      const { data } = await read(fleet, `/v1/accounts/${account}/entitlements`);
      if (data.length === 1 && data[0].active && data[0].quantity === quantity) continue;
      const detail = `bought ${quantity}, and is entitled to ${JSON.stringify(data)}`;
      problems.push({ kind: 'wrong order', attemptId, detail });
    }
  });
  await Promise.all(readers);
  return problems;
}

export const paddlock: Subject = {
  name: 'Paddlock',
  nodeArguments: [fileAt('../../dist/paddlock.js'), 'serve'],
  tables: [],
  grantTable: 'paddlock_notices',

  async isDrained({ sql }) {
    const left = await sql.query(
      `SELECT id FROM paddlock_notices WHERE by_routed = 0
       UNION ALL SELECT id FROM paddlock_deliveries WHERE by_unfinished_subject IS NOT NULL LIMIT 1`,
    );
    return left.length === 0;
  },

  async readOrders({ fleet }) {
    const orders = [];
    for (let after = ''; after !== null; ) {
      const { data, next } = await read(fleet, `/v1/orders?limit=1000${after && `&after=${after}`}`);
      orders.push(...data);
      after = next;
    }
    return orders.map((order) => ({
      ...order,
      transactionIds: order.payments.map(({ transactionId }) => transactionId),
    }));
  },

  async inspect({ url, sql, fleet, strikes }, purchases) {
    const problems: Problem[] = [];
    const rows = await sql.query('SELECT id, by_status AS status FROM paddlock_events');
    const inbox = new Map(rows.map(({ id, status }) => [String(id), String(status)]));
    for (const { attemptId, deliveries } of purchases) {
      for (const { event, attempts } of deliveries) {
        const accepted = attempts.filter(({ status }) => status === 200);
        // Reconciliation must put back even an event that a failover has lost.
        const stored = accepted[0] && inbox.get(JSON.parse(accepted[0].text).id);
        const kept = accepted.filter(({ endedAtMs }) => !wasLost(strikes, endedAtMs));
        const receipts = kept.map(({ text }) => JSON.parse(text));
        if (accepted.length > 0 && stored !== 'applied' && stored !== 'ignored') {
          const detail = `${event.type} ${event.id} was acknowledged, and is ${stored ?? 'not'} in the inbox`;
          problems.push({ kind: 'acknowledged and lost', attemptId, detail });
        }
        // A later copy would hide a lost commit, but it would be answered as new.
        if (receipts.filter(({ repeated }) => !repeated).length > 1) {
          const detail = `${event.type} ${event.id} was acknowledged as new twice`;
          problems.push({ kind: 'acknowledged and lost', attemptId, detail });
        }
      }
    }
    problems.push(...(await wrongEntitlements(fleet, purchases)));
    const { findings, busy, checked } = await auditAt(url);
    const cases = await sql.query("SELECT record FROM paddlock_cases WHERE by_status = 'open'");
    const complaints = [...findings, ...cases];
    if (busy > 0 || checked.orders < purchases.length) complaints.push({ busy, checked });
    return [
      ...problems,
      ...complaints.map((one) => ({ kind: 'audit finding', detail: JSON.stringify(one) })),
    ];
  },
};

export const naiveHandler: Subject = {
  name: 'The naive handler',
  nodeArguments: [fileAt('naive-server.mjs')],
  tables: [
    `CREATE TABLE orders (id VARCHAR(64) PRIMARY KEY, account VARCHAR(64), status VARCHAR(16),
      transaction_id VARCHAR(64), currency CHAR(3), total INTEGER, tax INTEGER)`,
    'CREATE TABLE licences (id VARCHAR(64) PRIMARY KEY, order_id VARCHAR(64))',
  ],
  grantTable: 'licences',
  isDrained: async () => true,
  inspect: async () => [],

  async readOrders({ sql }) {
    const rows = await sql.query('SELECT * FROM orders');
    return rows.map((row) => ({ ...row, attemptId: row.id, transactionIds: [row.transaction_id] }));
  },
};
