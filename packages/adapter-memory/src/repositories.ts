import type { MarkerStore, OrderRepository } from '@paddlock/domain';
import type {
  AnyRepository,
  Inbox,
  Marker,
  NoticeRecord,
  Outbox,
  RecordRepositories,
  Repositories,
  Versioned,
} from '@paddlock/domain/ports';
import { distinct, SOLE_KEY, type Table } from './table.ts';
import { lineOf, type StoredNotice, type Tables } from './tables.ts';

export function repositoriesOf(tables: Tables): Repositories {
  const byKind: Record<string, unknown> = {};
  for (const [name, table] of tables.kinds) byKind[name] = records(table);
  return {
    ...(byKind as RecordRepositories),
    orders: orderRepository(byKind as RecordRepositories),
    markers: markerStore(tables),
    cases: { get: async (ids) => tables.cases.get(ids), list: async (query) => tables.cases.page(query) },
    inbox: inbox(tables),
    outbox: outbox(tables),
  };
}

function records(table: Table<Versioned>): AnyRepository {
  return {
    get: async (ids) => table.get(ids),
    list: async (query) => table.page(query),
    find: async (index, values) => table.withKeys(index, values),
    due: async (nowMs, limit) => table.due(nowMs, limit),
  };
}

function orderRepository({ orders, links }: RecordRepositories): OrderRepository {
  return {
    ...orders,
    list: (query) => orders.list({ ...query, ...(query.bookedOnly && { booked: SOLE_KEY }) }),
    links: links.get,
  };
}

function markerStore({ markerReferences }: Tables): MarkerStore {
  return {
    async get(orderIds) {
      const markers: Marker[] = [];
      for (const orderId of distinct(orderIds)) {
        for (const reference of markerReferences.get(orderId) ?? []) markers.push({ orderId, reference });
      }
      return markers;
    },
  };
}

function inbox({ events, eventBodies }: Tables): Inbox {
  return {
    get: async (ids) => events.get(ids),
    list: async (query) => events.page(query),
    body: async (id) => eventBodies.get(id) ?? null,
    bodies: async (ids) =>
      new Map(ids.filter((id) => eventBodies.has(id)).map((id) => [id, eventBodies.get(id) as string])),
  };
}

const noticeOf = ({ routed, ...notice }: StoredNotice): NoticeRecord => notice;

function outbox({ notices, deliveries }: Tables): Outbox {
  const list: Outbox['list'] = async (query) => {
    const { data, next } = notices.page({ ...query, unrouted: query.unrouted ? SOLE_KEY : undefined });
    return { data: data.map(noticeOf), next };
  };
  return {
    get: async (ids) => notices.get(ids).map(noticeOf),
    list,
    unrouted: async (limit) => (await list({ limit, unrouted: true })).data,
    unroutedAmong: async (ids) =>
      notices
        .get(ids)
        .filter((stored) => !stored.routed)
        .map((stored) => stored.id),
    due: async (handlers, nowMs, limit) => deliveries.due(nowMs, limit, handlers),
    firstUnfinished: async (subjects, handlers) =>
      [...distinct(subjects)].flatMap((subject) =>
        [...distinct(handlers)].flatMap((handler) => deliveries.firstIn(lineOf({ subject, handler }))),
      ),
    deliveries: async (noticeIds) => deliveries.withKeys('noticeId', noticeIds),
    listDeliveries: async (query) => deliveries.page(query),
  };
}
