import { randomUUID } from 'node:crypto';

/** The shop's handler from before Paddlock, as such handlers are: it issues a key for each sale that it is told of. */
export function oldHandler(database) {
  const insert = database.prepare('INSERT INTO licences VALUES (?, ?, ?, ?, ?, ?)');
  const set = (column, value, sale) =>
    database.prepare(`UPDATE licences SET ${column} = ? WHERE sale = ?`).run(value, sale);

  const handler = {
    lineMs: Infinity,

    issue({ sale, account, productId, seats, kept = true, endMs }) {
      const expiresAt = endMs === null ? null : new Date(endMs).toISOString();
      insert.run(
        `OLD-${randomUUID().toUpperCase()}`,
        sale,
        account,
        JSON.stringify({ [productId]: seats }),
        Number(kept),
        expiresAt,
      );
    },

    handle(event) {
      const payload = event.payload();
      if (paddleTimeMs(payload) >= handler.lineMs) return;
      if (event.provider === 'billing') onBilling(payload);
      else onClassic(payload);
    },
  };

  function onBilling({ event_type: type, data }) {
    if (type === 'adjustment.created') set('active', 0, data.transaction_id);
    if (type !== 'transaction.completed') return;
    const endsAt = data.billing_period?.ends_at;
    if (data.origin === 'subscription_recurring') return set('expires_at', endsAt, data.subscription_id);
    const [{ price, quantity }] = data.items;
    handler.issue({
      sale: data.subscription_id ?? data.id,
      account: data.custom_data.user_id,
      productId: price.product_id,
      seats: quantity,
      endMs: endsAt ? Date.parse(endsAt) : null,
    });
  }

  function onClassic(alert) {
    if (alert.alert_name === 'payment_refunded') set('active', 0, alert.order_id);
    if (!alert.alert_name.endsWith('payment_succeeded')) return;
    if (alert.initial_payment === '0') return set('expires_at', alert.next_bill_date, alert.subscription_id);
    handler.issue({
      sale: alert.subscription_id ?? alert.order_id,
      account: JSON.parse(alert.passthrough).user_id,
      productId: alert.subscription_plan_id ?? alert.product_id,
      seats: Number(alert.quantity),
      endMs: alert.next_bill_date ? Date.parse(alert.next_bill_date) : null,
    });
  }

  return handler;
}

/** The table in step 6 of the guide. */
function paddleTimeMs({ event_time: alertTime, event_type: type, occurred_at: occurredAt, data }) {
  if (alertTime) return Date.parse(`${alertTime}Z`);
  if (type !== 'transaction.completed') return Date.parse(occurredAt);
  return Date.parse(data.payments.find(({ status }) => status === 'captured')?.captured_at ?? data.billed_at);
}
