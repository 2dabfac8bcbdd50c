import type { MarkerStore, OrderRepository } from '@paddlock/domain';
import type { Inbox, Marker, NoticeRecord, Outbox, Repositories } from '@paddlock/domain/ports';
import { distinct } from './table.ts';
import { SOLE_KEY, type StoredNotice, type Tables } from './tables.ts';

export function repositoriesOf(tables: Tables): Repositories {
  const { subscriptions, subscriptionsBy, cases, casesBy } = tables;
  return {
    orders: orderRepository(tables),
    links: { get: async (ids) => tables.links.get(ids) },
    markers: markerStore(tables),
    subscriptions: {
      get: async (ids) => subscriptions.get(ids),
      list: async (query) => subscriptions.page(query, [subscriptionsBy.account, query.account]),
    },
    cases: {
      get: async (ids) => cases.get(ids),
      list: async (query) =>
        cases.page(query, [casesBy.order, query.orderId], [casesBy.status, query.status]),
    },
    inbox: inbox(tables),
    outbox: outbox(tables),
  };
}

function orderRepository({ orders, ordersBy, links }: Tables): OrderRepository {
  return {
    get: async (ids) => orders.get(ids),
    links: async (transactionIds) => links.get(transactionIds),
    list: async (query) =>
      orders.page(
        query,
        [ordersBy.account, query.account],
        [ordersBy.booked, query.bookedOnly ? SOLE_KEY : undefined],
      ),
    grants: async (account) => orders.withKeys(ordersBy.account, [account]).flatMap((order) => order.grants),
    due: async (nowMs, limit) => orders.rowsAt(ordersBy.due.positions([SOLE_KEY], nowMs, limit)),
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

function inbox({ events, eventsBy, eventBodies }: Tables): Inbox {
  return {
    get: async (ids) => events.get(ids),
    list: async (query) =>
      events.page(
        query,
        [eventsBy.order, query.orderId],
        [eventsBy.subscription, query.subscriptionId],
        [eventsBy.status, query.status],
      ),
    body: async (id) => eventBodies.get(id) ?? null,
  };
}

const noticeOf = (stored: StoredNotice): NoticeRecord => stored.notice;

function outbox({ notices, noticesBy, deliveries, deliveriesBy }: Tables): Outbox {
  return {
    get: async (ids) => notices.get(ids).map(noticeOf),
    async list(query) {
      const { data, next } = notices.page(query, [noticesBy.unrouted, query.unrouted ? SOLE_KEY : undefined]);
      return { data: data.map(noticeOf), next };
    },
    unrouted: async (limit) => notices.page({ limit }, [noticesBy.unrouted, SOLE_KEY]).data.map(noticeOf),
    unroutedAmong: async (ids) =>
      notices
        .get(ids)
        .filter((stored) => !stored.routed)
        .map((stored) => stored.id),
    due: async (handlers, nowMs, limit) =>
      deliveries.rowsAt(deliveriesBy.due.positions(handlers, nowMs, limit)),
    unfinished: async (subjects) => deliveries.withKeys(deliveriesBy.unfinishedSubject, subjects),
    deliveries: async (noticeIds) => deliveries.withKeys(deliveriesBy.notice, noticeIds),
    listDeliveries: async (query) => deliveries.page(query, [deliveriesBy.unfinishedStatus, query.status]),
  };
}
