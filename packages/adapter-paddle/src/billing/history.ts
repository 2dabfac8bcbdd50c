import {
  DAY_MS,
  type Entity,
  type EntityKind,
  type Fact,
  type HistoryPage,
  type ProviderEvent,
  type ProviderHistory,
  type Span,
} from '@paddlock/domain/ports';
import { z } from 'zod';
import { fromReply } from '../http.ts';
import type { Reading } from '../options.ts';
import { id, isRecord, readerOf, textOrNull } from '../values.ts';
import { adjustmentFacts } from './adjustment.ts';
import type { BillingApi, Query } from './api.ts';
import { customerFact } from './customer.ts';
import { ownDestinations, refuseIfHidden } from './destinations.ts';
import { billingEvent } from './event.ts';
import { subscriptionFacts } from './subscription.ts';
import { transactionFacts } from './transaction.ts';
import { instant } from './values.ts';

const KEPT_MS = 90 * DAY_MS;
const SEEKING = 'before:';
const ID_DIGITS = '0123456789abcdefghjkmnpqrstvwxyz';

interface Listing {
  readonly path: string;
  readonly query: Query;
  factsOf(entity: unknown, reading: Reading): Fact[];
}

const LISTINGS: Record<EntityKind, Listing> = {
  customers: {
    path: '/customers',
    query: { status: 'active,archived', per_page: '200' },
    factsOf: (entity) => [customerFact(entity)],
  },
  payments: {
    path: '/transactions',
    query: { status: 'billed,past_due,paid,completed', per_page: '30' },
    factsOf: transactionFacts,
  },
  subscriptions: { path: '/subscriptions', query: { per_page: '200' }, factsOf: subscriptionFacts },
  adjustments: {
    path: '/adjustments',
    query: { per_page: '50' },
    factsOf: (entity) => adjustmentFacts(entity),
  },
};

const readTimes = readerOf(
  'entity',
  z.union([
    z.object({ updated_at: instant }).transform((times) => times.updated_at),
    z.object({ created_at: instant }).transform((times) => times.created_at),
  ]),
);

export function billingHistory(
  api: BillingApi,
  reading: Reading,
  secrets: readonly string[],
): ProviderHistory {
  const list = (path: string, query: Query, after: string | null, order = 'id[ASC]') =>
    api.page(path, { ...query, order_by: order, ...(after !== null && { after }) });
  const eventsIn = (items: readonly unknown[]): ProviderEvent[] =>
    fromReply(() => items.map((item) => billingEvent(item, reading)));

  async function eventsAfter(after: string | null, order?: string): Promise<HistoryPage<ProviderEvent>> {
    const { items, next } = await list('/events', { per_page: '200' }, after, order);
    return { items: eventsIn(items), next };
  }

  /** The list has no filter by time, so this walks back to the span's start, and then forward from it. */
  async function seek(span: Span, before: string | null): Promise<HistoryPage<ProviderEvent>> {
    const { items, next } = await eventsAfter(before, 'id[DESC]');
    if (next !== null && !items.some((event) => precedes(event, span)))
      return { items: [], next: SEEKING + next };
    // The whole page: its older events cost no call, and one of them may have been listed very late.
    return { items: [...items].reverse(), next: before === null ? null : (items[0]?.id ?? '') };
  }

  return {
    keptMs: KEPT_MS,
    // Half of Paddle's 240.
    pagesPerMinute: 120,

    events(span, cursor) {
      if (cursor?.startsWith(SEEKING)) return seek(span, cursor.slice(SEEKING.length));
      if (cursor === null && span.untilMs - span.fromMs < KEPT_MS) return seek(span, null);
      return eventsAfter(cursor || null);
    },

    async undelivered(_nowMs, cursor) {
      const destinations = secrets.length > 0 ? await ownDestinations(api, secrets) : [];
      if (destinations.length === 0) return { items: [], next: null };
      const query = {
        notification_setting_id: destinations.map((destination) => destination.id).join(),
        status: 'not_attempted,needs_retry',
        per_page: '200',
      };
      const { items, next } = await list('/notifications', query, cursor).catch(refuseIfHidden);
      return { items: eventsIn(items.filter(isRecord).map(({ payload }) => payload)), next };
    },

    async entities(kind, cursor) {
      const { path, query, factsOf } = LISTINGS[kind];
      const { items, next } = await list(path, query, cursor);
      const entityOf = (item: unknown): Entity => ({
        id: textOrNull(id, isRecord(item) ? item.id : null) ?? 'unknown',
        translate() {
          const facts = factsOf(item, reading);
          const paidAt = facts.find((fact) => fact.type === 'payment')?.snapshot.paidAt;
          return { facts, happenedAt: paidAt ?? readTimes(item) };
        },
      });
      return { items: items.map(entityOf), next };
    },
  };
}

/** An event can be listed long after it happened, so its id, which begins with a time, must agree. */
function precedes({ id: eventId, occurredAt }: ProviderEvent, { fromMs, readThroughId }: Span): boolean {
  if (readThroughId !== undefined && eventId > readThroughId) return false;
  const idTime = [...fromMs.toString(32).padStart(10, '0')].map(
    (digit) => ID_DIGITS[Number.parseInt(digit, 32)],
  );
  return occurredAt !== null && Date.parse(occurredAt) < fromMs && eventId < `evt_${idTime.join('')}`;
}
