import type { MarkerStore, OrderRepository } from '@paddlock/domain';
import type { Grant, Inbox, Outbox, Repositories } from '@paddlock/domain/ports';
import type { Reader } from './reader.ts';
import { CASES, DELIVERIES, decodeGrants, EVENTS, LINKS, NOTICES, ORDERS, SUBSCRIPTIONS } from './tables.ts';

export function repositories(reader: Reader): Repositories {
  return {
    orders: orders(reader),
    links: { get: (ids) => reader.among(LINKS, 'id', ids) },
    markers: markers(reader),
    subscriptions: {
      get: (ids) => reader.among(SUBSCRIPTIONS, 'id', ids),
      list: (query) => reader.page(SUBSCRIPTIONS, query, { account: query.account }),
    },
    cases: {
      get: (ids) => reader.among(CASES, 'id', ids),
      list: (query) => reader.page(CASES, query, { order_id: query.orderId, status: query.status }),
    },
    inbox: inbox(reader),
    outbox: outbox(reader),
  };
}

function orders(reader: Reader): OrderRepository {
  return {
    get: (ids) => reader.among(ORDERS, 'id', ids),
    links: (transactionIds) => reader.among(LINKS, 'id', transactionIds),
    list: (query) =>
      reader.page(ORDERS, query, { account: query.account }, query.bookedOnly ? 'booked = 1' : undefined),
    async grants(account) {
      const rows = await reader.rows(
        `SELECT grants ${reader.from(ORDERS, 'account')} WHERE account = ? AND grants IS NOT NULL ORDER BY row_position`,
        [account],
      );
      // An account with thousands of orders has bought the same few things.
      const decoded = new Map<unknown, Grant[]>();
      return rows.flatMap(([text]) => {
        const grants = decoded.get(text) ?? decodeGrants(text);
        decoded.set(text, grants);
        return grants;
      });
    },
    due: (nowMs, limit) => reader.soonest(ORDERS, 'due_at_ms <= ?', [nowMs], limit),
  };
}

function markers(reader: Reader): MarkerStore {
  return {
    async get(orderIds) {
      const rows = await reader.rowsAmong(
        'SELECT order_id, reference FROM paddlock_markers WHERE order_id',
        orderIds,
      );
      return rows.map(([orderId, reference]) => ({
        orderId: orderId as string,
        reference: reference as string,
      }));
    },
  };
}

function inbox(reader: Reader): Inbox {
  return {
    get: (ids) => reader.among(EVENTS, 'id', ids),
    list: (query) =>
      reader.page(EVENTS, query, {
        order_id: query.orderId,
        subscription_id: query.subscriptionId,
        status: query.status,
      }),
    async body(id) {
      const [row] = await reader.rows(`SELECT raw_body ${reader.from(EVENTS, 'id')} WHERE id = ?`, [id]);
      return (row?.[0] ?? null) as string | null;
    },
  };
}

function outbox(reader: Reader): Outbox {
  return {
    get: (ids) => reader.among(NOTICES, 'id', ids),
    list: (query) => reader.page(NOTICES, query, { routed: query.unrouted ? 0 : undefined }),
    unrouted: async (limit) => (await reader.page(NOTICES, { limit }, { routed: 0 })).data,
    async unroutedAmong(ids) {
      const rows = await reader.rowsAmong(
        `SELECT id ${reader.from(NOTICES, 'id')} WHERE routed = 0 AND id`,
        ids,
      );
      return rows.map(([id]) => id as string);
    },
    async due(handlers, nowMs, limit) {
      // One query for all handlers would sort their whole backlog to find its head.
      const heads = await Promise.all(
        [...new Set(handlers)].map((handler) =>
          reader.soonest(DELIVERIES, 'handler = ? AND due_at_ms <= ?', [handler, nowMs], limit),
        ),
      );
      return heads
        .flat()
        .sort((a, b) => Number(a.dueAtMs) - Number(b.dueAtMs))
        .slice(0, limit);
    },
    unfinished: (subjects) => reader.among(DELIVERIES, 'unfinished_subject', subjects),
    deliveries: (noticeIds) => reader.among(DELIVERIES, 'notice_id', noticeIds),
    listDeliveries: (query) => reader.page(DELIVERIES, query, { status: query.status }),
  };
}
