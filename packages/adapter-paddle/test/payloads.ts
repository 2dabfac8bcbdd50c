import { paddleBilling, paddleClassic } from '../src/index.ts';

export const NOON = '2026-03-10T12:00:00.123456Z';
export const STAMP = { paddlock_store: 'main', paddlock_attempt: 'attempt-1' };

export function price(changes = {}) {
  return {
    id: 'pri_team',
    product_id: 'pro_editor',
    unit_price: { amount: '1000', currency_code: 'USD' },
    billing_cycle: { interval: 'month', frequency: 1 },
    trial_period: null,
    ...changes,
  };
}

export function transaction(changes = {}, totals = {}) {
  return {
    id: 'txn_1',
    status: 'completed',
    origin: 'web',
    customer_id: 'ctm_1',
    subscription_id: 'sub_1',
    currency_code: 'USD',
    custom_data: STAMP,
    created_at: '2026-03-10T11:00:00Z',
    updated_at: NOON,
    items: [{ price: price(), quantity: 2, proration: null }],
    details: {
      totals: { total: '2400', tax: '400', grand_total: '2400', fee: '170', earnings: '1830', ...totals },
      line_items: [{ id: 'txnitm_1', totals: { total: '2400' } }],
    },
    ...changes,
  };
}

export function subscription(changes = {}) {
  return {
    id: 'sub_1',
    status: 'active',
    customer_id: 'ctm_1',
    updated_at: NOON,
    current_billing_period: { starts_at: '2026-03-10T12:00:00Z', ends_at: '2026-04-10T12:00:00Z' },
    items: [{ price: price(), quantity: 2, recurring: true }],
    ...changes,
  };
}

export function adjustment(changes = {}) {
  return {
    id: 'adj_1',
    transaction_id: 'txn_1',
    action: 'refund',
    status: 'approved',
    reason: 'Asked for',
    currency_code: 'USD',
    created_at: NOON,
    updated_at: NOON,
    totals: { total: '600', tax: '100', fee: '30', earnings: '470' },
    items: [{ item_id: 'txnitm_1', totals: { total: '600' } }],
    ...changes,
  };
}

export function billingBody(type, data, changes = {}) {
  return Buffer.from(
    JSON.stringify({ event_id: 'evt_1', event_type: type, occurred_at: NOON, data, ...changes }),
  );
}

export function classicBody(fields) {
  const all = { alert_id: '100', event_time: '2026-03-10 12:00:00', ...fields };
  return Buffer.from(
    new URLSearchParams(Object.entries(all).filter(([, value]) => value !== undefined)).toString(),
  );
}

export const billing = paddleBilling({ environment: 'live', accountField: 'user' });
export const classic = paddleClassic({ environment: 'live', accountField: 'user' });

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown');
}
