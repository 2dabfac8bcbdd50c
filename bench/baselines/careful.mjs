// The usual correct handler: one lock and several commits for each event.
export const tables = [
  `CREATE TABLE orders (id VARBINARY(64) PRIMARY KEY, status VARCHAR(16) NOT NULL, transaction_id VARBINARY(64),
    total BIGINT, tax BIGINT, invoice_number VARCHAR(64))`,
  'CREATE TABLE events (id VARBINARY(64) PRIMARY KEY, type VARCHAR(64) NOT NULL, status VARCHAR(16) NOT NULL)',
  'CREATE TABLE markers (order_id VARBINARY(64), reference VARBINARY(128), PRIMARY KEY (order_id, reference))',
  'CREATE TABLE outbox (id BIGINT AUTO_INCREMENT PRIMARY KEY, order_id VARBINARY(64) NOT NULL, payload TEXT NOT NULL)',
];

export async function handle(pool, { eventId, eventType, data }) {
  const orderId = data.customData.paddlock_attempt;
  const connection = await pool.getConnection();
  try {
    const [inserted] = await connection.execute("INSERT IGNORE INTO events VALUES (?, ?, 'new')", [
      eventId,
      eventType,
    ]);
    if (inserted.affectedRows === 0) {
      const [[seen]] = await connection.execute('SELECT status FROM events WHERE id = ?', [eventId]);
      if (seen.status === 'done') return;
    }
    const [[{ locked }]] = await connection.execute('SELECT GET_LOCK(?, 3) AS locked', [`order:${orderId}`]);
    if (locked !== 1) throw new Error('The order is locked');
    try {
      await settle(connection, orderId, eventType, data);
    } finally {
      await connection.execute('DO RELEASE_LOCK(?)', [`order:${orderId}`]);
    }
    await connection.execute("UPDATE events SET status = 'done' WHERE id = ?", [eventId]);
  } finally {
    connection.release();
  }
}

async function settle(connection, orderId, eventType, { id, details, invoiceNumber }) {
  const [[order]] = await connection.execute('SELECT * FROM orders WHERE id = ?', [orderId]);
  const [markers] = await connection.execute('SELECT reference FROM markers WHERE order_id = ?', [orderId]);
  const marker = `${id}:${eventType}`;
  if (markers.some(({ reference }) => reference.toString() === marker)) return;
  const { total, tax } = details.totals;
  await connection.execute(
    "UPDATE orders SET status = 'paid', transaction_id = ?, total = ?, tax = ?, invoice_number = COALESCE(?, invoice_number) WHERE id = ?",
    [id, total, tax, invoiceNumber, orderId],
  );
  await connection.execute('INSERT INTO markers VALUES (?, ?)', [orderId, marker]);
  if (order.status === 'paid') return;
  const payload = JSON.stringify({ type: 'order.paid', orderId, transactionId: id, total, tax });
  await connection.execute('INSERT INTO outbox (order_id, payload) VALUES (?, ?)', [orderId, payload]);
}
