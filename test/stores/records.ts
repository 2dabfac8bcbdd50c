import { KINDS, kindEntries } from '@paddlock/domain/ports';

const at = '2026-01-01T00:00:00.123456Z';

export const range = (count) => Array.from({ length: count }, (_, index) => index);

function record(kindName, id, fields = {}) {
  return { ...KINDS[kindName].blank(id, at), version: 1, ...fields };
}

export function order(id, fields = {}) {
  return record('orders', id, { booked: true, ...fields });
}

export function event(id, fields = {}) {
  return {
    id,
    status: 'applied',
    orderId: null,
    subscriptionId: null,
    note: '',
    provider: 'billing',
    type: 'transaction.paid',
    transactionId: null,
    occurredAt: at,
    receivedAt: at,
    body: null,
    ...fields,
  };
}

export function notice(id, fields = {}) {
  return { id, subject: id, sequence: 1, type: 'order.paid', createdAt: at, data: { id }, ...fields };
}

export function delivery(id, fields = {}) {
  return {
    id,
    version: 1,
    noticeId: id,
    subject: id,
    sequence: 1,
    handler: 'mail',
    status: 'pending',
    unanswered: 0,
    backOffEndsAtMs: null,
    dueAtMs: 5,
    ...fields,
  };
}

/** A new row in every table for each id. */
export function everything(ids) {
  return {
    ...Object.fromEntries(kindEntries().map(([name]) => [name, ids.map((id) => record(name, id))])),
    orders: ids.map((id, index) => order(id, { account: id, dueAtMs: index })),
    links: ids.map((id) => record('links', id, { orderId: id })),
    subscriptions: ids.map((id) => record('subscriptions', id, { account: id })),
    markers: ids.map((id) => ({ orderId: id, reference: id })),
    cases: ids.map((id) => ({ id, orderId: id, status: 'resolved' })),
    events: ids.map((id) => event(id, { orderId: id, subscriptionId: id })),
    notices: ids.map((id) => notice(id)),
    deliveries: ids.map((id, index) => delivery(id, { dueAtMs: index })),
  };
}
