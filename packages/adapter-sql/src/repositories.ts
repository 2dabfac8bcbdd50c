import type { MarkerStore, OrderRepository } from '@paddlock/domain';
import type {
  AnyRepository,
  Inbox,
  OrderRecord,
  Outbox,
  RecordRepositories,
  Repositories,
  Versioned,
} from '@paddlock/domain/ports';
import { firstUnfinished } from './first-unfinished.ts';
import type { Reader } from './reader.ts';
import { CASES, DELIVERIES, EVENTS, type KindTables, NOTICES, type RecordTable } from './tables.ts';

export function repositories(reader: Reader, kinds: KindTables): Repositories {
  const byKind: Record<string, unknown> = {};
  for (const [name, table] of kinds) byKind[name] = records(reader, table);
  const generic = byKind as RecordRepositories;
  return {
    ...generic,
    orders: orders(
      reader,
      kinds.get('orders') as RecordTable<Versioned> as RecordTable<OrderRecord>,
      generic,
    ),
    markers: markers(reader),
    cases: { get: (ids) => reader.among(CASES, 'id', ids), list: (query) => reader.page(CASES, query) },
    inbox: inbox(reader),
    outbox: outbox(reader),
  };
}

function records(reader: Reader, table: RecordTable<Versioned>): AnyRepository {
  return {
    get: (ids) => reader.among(table, 'id', ids),
    list: (query) => reader.page(table, query),
    find: (index, values) => reader.among(table, index, values),
    due: (nowMs, limit) => reader.soonest(table, 'due_at_ms <= ?', [nowMs], limit),
  };
}

function orders(
  reader: Reader,
  table: RecordTable<OrderRecord>,
  { orders, links }: RecordRepositories,
): OrderRepository {
  return {
    ...orders,
    list: (query) => reader.page(table, query, query.bookedOnly ? 'booked = 1' : undefined),
    links: links.get,
  };
}

function markers(reader: Reader): MarkerStore {
  return {
    async get(orderIds) {
      const rows = await reader.rowsAmong(
        'SELECT order_id, marker FROM paddlock_markers WHERE order_id',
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
  const bodies: Inbox['bodies'] = async (ids) => {
    const rows = await reader.rowsAmong(
      `SELECT id, body ${reader.from(EVENTS, 'id')} WHERE body IS NOT NULL AND id`,
      ids,
    );
    return new Map(rows.map(([id, body]) => [id as string, body as string]));
  };
  return {
    get: (ids) => reader.among(EVENTS, 'id', ids),
    list: (query) => reader.page(EVENTS, query),
    body: async (id) => (await bodies([id])).get(id) ?? null,
    bodies,
  };
}

function outbox(reader: Reader): Outbox {
  const list: Outbox['list'] = (query) =>
    reader.page(NOTICES, { ...query, routed: query.unrouted ? 0 : undefined });
  return {
    get: (ids) => reader.among(NOTICES, 'id', ids),
    list,
    unrouted: async (limit) => (await list({ limit, unrouted: true })).data,
    async unroutedAmong(ids) {
      const rows = await reader.rowsAmong(
        `SELECT id ${reader.from(NOTICES, 'id')} WHERE by_routed = 0 AND id`,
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
    firstUnfinished: (subjects, handlers) => firstUnfinished(reader, subjects, handlers),
    deliveries: (noticeIds) => reader.among(DELIVERIES, 'noticeId', noticeIds),
    listDeliveries: (query) => reader.page(DELIVERIES, query),
  };
}
