import type { Marker, NewEvent, StoredLease, Tally } from '@paddlock/domain/ports';
import type { NewNotice } from '../tables.ts';
import type { Json } from './fields.ts';
import { caseOf, deliveryOf, linkOf, orderOf, subscriptionOf } from './upgrade.ts';

/** A table as release 0.1 made it. */
export interface OldTable {
  readonly name: string;
  /** The first column of its primary key. */
  readonly orderedBy: string;
  /** An expression for the bytes of a row's long columns. */
  readonly size: string;
  readonly selected: string;
  /** Gives what today's table of the same name stores. */
  convert(row: Json[]): unknown;
}

const DOCUMENTS = { orderedBy: 'row_position', size: 'LENGTH(document)', selected: 'document' };

export const OLD_TABLES: readonly OldTable[] = [
  {
    ...DOCUMENTS,
    name: 'paddlock_orders',
    selected: 'document, grants',
    convert: ([document, grants]) => orderOf(JSON.parse(document), JSON.parse(grants ?? '[]')),
  },
  {
    name: 'paddlock_links',
    orderedBy: 'row_position',
    size: '0',
    selected: 'id, version, order_id',
    convert: ([id, version, orderId]) => linkOf({ id, version, orderId }),
  },
  {
    ...DOCUMENTS,
    name: 'paddlock_subscriptions',
    convert: ([document]) => subscriptionOf(JSON.parse(document)),
  },
  { ...DOCUMENTS, name: 'paddlock_cases', convert: ([document]) => caseOf(JSON.parse(document)) },
  {
    name: 'paddlock_markers',
    orderedBy: 'order_id',
    size: '0',
    selected: 'order_id, reference',
    convert: ([orderId, reference]): Marker => ({ orderId, reference }),
  },
  {
    name: 'paddlock_events',
    orderedBy: 'row_position',
    size: 'COALESCE(LENGTH(raw_body), 0)',
    selected: 'id, status, order_id, subscription_id, note, document, raw_body',
    convert([id, status, orderId, subscriptionId, note, document, body]): NewEvent {
      const [provider, type, transactionId, occurredAt, receivedAt] = JSON.parse(document);
      const outcome = { id, status, orderId, subscriptionId, note };
      return { ...outcome, provider, type, transactionId, occurredAt, receivedAt, body };
    },
  },
  {
    name: 'paddlock_notices',
    orderedBy: 'row_position',
    size: 'LENGTH(data)',
    selected: 'id, routed, document, data',
    convert([id, routed, document, data]): NewNotice {
      const [subject, sequence, type, createdAt] = JSON.parse(document);
      return { id, routed: routed === 1, subject, sequence, type, createdAt, data: JSON.parse(data) };
    },
  },
  { ...DOCUMENTS, name: 'paddlock_deliveries', convert: ([document]) => deliveryOf(JSON.parse(document)) },
  {
    name: 'paddlock_leases',
    orderedBy: 'resource',
    size: '0',
    selected: 'resource, owner, fence, expires_at_ms',
    convert: ([resource, owner, fence, expiresAtMs]): StoredLease => ({
      resource,
      owner,
      fence,
      expiresAtMs,
    }),
  },
  {
    name: 'paddlock_settings',
    orderedBy: 'name',
    size: 'LENGTH(value)',
    selected: 'name, value',
    convert: ([name, value]) => ({ name, value }),
  },
  {
    name: 'paddlock_tallies',
    orderedBy: 'hour_ms',
    size: '0',
    selected: 'hour_ms, name, total',
    convert: ([hourMs, name, count]): Tally => ({ hourMs, name, count }),
  },
];
