// The usual correct handler: one lock and several commits for each event that changes something.
export const tables = [
  `CREATE TABLE orders (id VARBINARY(64) PRIMARY KEY, status VARCHAR(16) NOT NULL, transaction_id VARBINARY(64),
    total BIGINT, tax BIGINT, KEY (transaction_id))`,
  `CREATE TABLE subscriptions (id VARBINARY(64) PRIMARY KEY, status VARCHAR(16) NOT NULL, items TEXT NOT NULL,
    period_ends_at VARCHAR(32), updated_at VARCHAR(32) NOT NULL)`,
  'CREATE TABLE customers (id VARBINARY(64) PRIMARY KEY, email VARCHAR(254) NOT NULL)',
  'CREATE TABLE events (id VARBINARY(64) PRIMARY KEY, type VARCHAR(64) NOT NULL, status VARCHAR(16) NOT NULL)',
  'CREATE TABLE markers (order_id VARBINARY(64), reference VARBINARY(128), PRIMARY KEY (order_id, reference))',
  'CREATE TABLE outbox (id BIGINT AUTO_INCREMENT PRIMARY KEY, subject VARBINARY(64) NOT NULL, payload TEXT NOT NULL)',
];

export async function handle(pool, { eventId, eventType, data }) {
  const work = workFor(eventType, data);
  const connection = await pool.getConnection();
  try {
    const [inserted] = await connection.execute('INSERT IGNORE INTO events VALUES (?, ?, ?)', [
      eventId,
      eventType,
      work ? 'new' : 'done',
    ]);
    if (!work) return;
    if (inserted.affectedRows === 0) {
      const [[seen]] = await connection.execute('SELECT status FROM events WHERE id = ?', [eventId]);
      if (seen.status === 'done') return;
    }
    const [subject, apply] = work;
    const [[{ locked }]] = await connection.execute('SELECT GET_LOCK(?, 3) AS locked', [subject]);
    if (locked !== 1) throw new Error(`${subject} is locked`);
    try {
      await apply(connection, subject, data);
    } finally {
      await connection.execute('DO RELEASE_LOCK(?)', [subject]);
    }
    await connection.execute("UPDATE events SET status = 'done' WHERE id = ?", [eventId]);
  } finally {
    connection.release();
  }
}

/** What to lock and what to do, or nothing for an event that is only recorded. */
function workFor(eventType, data) {
  if (eventType === 'transaction.paid' || eventType === 'transaction.completed') {
    return [data.origin === 'subscription_recurring' ? data.id : data.customData.paddlock_attempt, settle];
  }
  if (eventType.startsWith('subscription.')) return [data.id, keepSubscription];
  if (eventType.startsWith('customer.')) return [data.id, keepCustomer];
  if (eventType.startsWith('adjustment.') && data.status === 'approved') return [data.transactionId, refund];
  return undefined;
}

async function settle(connection, orderId, { id, details }) {
  const [[order]] = await connection.execute('SELECT * FROM orders WHERE id = ?', [orderId]);
  if ((await isMarked(connection, orderId, id)) || order?.status === 'paid') return;
  const { total, tax } = details.totals;
  await connection.execute(
    order
      ? "UPDATE orders SET status = 'paid', transaction_id = ?, total = ?, tax = ? WHERE id = ?"
      : "INSERT INTO orders (status, transaction_id, total, tax, id) VALUES ('paid', ?, ?, ?, ?)",
    [id, total, tax, orderId],
  );
  await connection.execute('INSERT INTO markers VALUES (?, ?)', [orderId, id]);
  await tell(connection, orderId, { type: 'order.paid', transactionId: id, total, tax });
}

async function refund(connection, transactionId, { id, totals }) {
  const [[order]] = await connection.execute('SELECT * FROM orders WHERE transaction_id = ?', [
    transactionId,
  ]);
  if (await isMarked(connection, order.id, id)) return;
  await connection.execute("UPDATE orders SET status = 'refunded' WHERE id = ?", [order.id]);
  await connection.execute('INSERT INTO markers VALUES (?, ?)', [order.id, id]);
  await tell(connection, order.id, { type: 'order.refunded', total: totals.total });
}

async function keepSubscription(connection, id, { status, items, currentBillingPeriod, updatedAt }) {
  const [[stored]] = await connection.execute('SELECT updated_at FROM subscriptions WHERE id = ?', [id]);
  if (stored && stored.updated_at >= updatedAt) return;
  const lines = JSON.stringify(items.map(({ price, quantity }) => ({ priceId: price.id, quantity })));
  await connection.execute(
    stored
      ? 'UPDATE subscriptions SET status = ?, items = ?, period_ends_at = ?, updated_at = ? WHERE id = ?'
      : 'INSERT INTO subscriptions (status, items, period_ends_at, updated_at, id) VALUES (?, ?, ?, ?, ?)',
    [status, lines, currentBillingPeriod?.endsAt ?? null, updatedAt, id],
  );
  await tell(connection, id, { type: 'subscription.changed', status, items: lines });
}

async function keepCustomer(connection, id, { email }) {
  await connection.execute('REPLACE INTO customers VALUES (?, ?)', [id, email]);
}

async function isMarked(connection, orderId, wanted) {
  const [markers] = await connection.execute('SELECT reference FROM markers WHERE order_id = ?', [orderId]);
  return markers.some(({ reference }) => reference.toString() === wanted);
}

async function tell(connection, subject, notice) {
  await connection.execute('INSERT INTO outbox (subject, payload) VALUES (?, ?)', [
    subject,
    JSON.stringify(notice),
  ]);
}
