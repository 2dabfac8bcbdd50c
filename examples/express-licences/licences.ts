import { randomUUID } from 'node:crypto';
import type { Connection, Pool, RowDataPacket } from 'mysql2/promise';
import type { Notice, Order, Subscription } from 'paddlock';

/**
 * One row for each purchase. An order's notices and its subscription's each come in order, but the
 * two streams can interleave in any way. So each has a column of its own, and the first key stays.
 */
export const LICENCES_TABLE = `CREATE TABLE IF NOT EXISTS licences (
  order_id VARCHAR(64) PRIMARY KEY,
  licence_key CHAR(36) NOT NULL UNIQUE,
  bought_outright BOOLEAN NOT NULL DEFAULT FALSE,
  subscribed_until VARCHAR(30)
)`;

export async function updateLicence(notice: Notice, database: Connection): Promise<void> {
  if ('subscription' in notice) await followSubscription(notice.subscription, database);
  else if (notice.type !== 'case.opened') await followOrder(notice.order, database);
}

async function followOrder({ id, kind, status, items }: Order, database: Connection): Promise<void> {
  if (kind !== 'purchase') return;
  const isPaid = status === 'paid' || status === 'partially_refunded';
  await save(database, id, 'bought_outright', isPaid && items.some(({ recurring }) => !recurring));
}

async function followSubscription(subscription: Subscription, database: Connection): Promise<void> {
  const { firstOrderId, accessUntil, continuedBy } = subscription;
  // After a move from Classic to Billing, the new subscription speaks for the licence.
  if (firstOrderId === null || continuedBy !== null) return;
  // A renewal moves `accessUntil` on; a refund or a dispute makes it null.
  await save(database, firstOrderId, 'subscribed_until', accessUntil);
}

function save(database: Connection, orderId: string, column: string, value: boolean | string | null) {
  const row = { order_id: orderId, licence_key: randomUUID(), [column]: value };
  return database.query('INSERT INTO licences SET ? ON DUPLICATE KEY UPDATE ?? = ?', [row, column, value]);
}

export async function findLicence(pool: Pool, column: 'order_id' | 'licence_key', value: string) {
  const [[row]] = await pool.query<RowDataPacket[]>('SELECT * FROM licences WHERE ?? = ?', [column, value]);
  if (!row) return null;
  const until: string | null = row.bought_outright ? null : row.subscribed_until;
  const valid = until === null ? Boolean(row.bought_outright) : Date.parse(until) > Date.now();
  return { key: String(row.licence_key), valid, until };
}
