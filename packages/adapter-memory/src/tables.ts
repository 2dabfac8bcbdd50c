import type { InboxEvent } from '@paddlock/domain';
import type {
  Case,
  Delivery,
  NoticeRecord,
  OrderRecord,
  SubscriptionRecord,
  TransactionLink,
} from '@paddlock/domain/ports';
import { isUnfinished } from '@paddlock/domain/ports';
import { DueIndex, KeyIndex } from './indexes.ts';
import { Table } from './table.ts';

/** The key of an index that has only one group. */
export const SOLE_KEY = '';

export interface StoredNotice {
  readonly id: string;
  readonly notice: NoticeRecord;
  readonly routed: boolean;
}

/** All that a commit writes to. */
export class Tables {
  readonly ordersBy = {
    account: new KeyIndex<OrderRecord>((order) => order.account),
    booked: new KeyIndex<OrderRecord>((order) => (order.booked ? SOLE_KEY : null)),
    due: new DueIndex<OrderRecord>(() => SOLE_KEY),
  };
  readonly orders = new Table<OrderRecord>(Object.values(this.ordersBy));
  readonly links = new Table<TransactionLink>();
  readonly markerReferences = new Map<string, Set<string>>();

  readonly subscriptionsBy = {
    account: new KeyIndex<SubscriptionRecord>((subscription) => subscription.account),
  };
  readonly subscriptions = new Table<SubscriptionRecord>(Object.values(this.subscriptionsBy));

  readonly casesBy = {
    order: new KeyIndex<Case>((row) => row.orderId),
    status: new KeyIndex<Case>((row) => row.status),
  };
  readonly cases = new Table<Case>(Object.values(this.casesBy));

  readonly eventsBy = {
    order: new KeyIndex<InboxEvent>((event) => event.orderId),
    subscription: new KeyIndex<InboxEvent>((event) => event.subscriptionId),
    status: new KeyIndex<InboxEvent>((event) => event.status),
  };
  readonly events = new Table<InboxEvent>(Object.values(this.eventsBy));
  readonly eventBodies = new Map<string, string>();

  readonly noticesBy = {
    unrouted: new KeyIndex<StoredNotice>((stored) => (stored.routed ? null : SOLE_KEY)),
  };
  readonly notices = new Table<StoredNotice>(Object.values(this.noticesBy));

  readonly deliveriesBy = {
    notice: new KeyIndex<Delivery>((row) => row.noticeId),
    unfinishedSubject: new KeyIndex<Delivery>((row) => (isUnfinished(row) ? row.subject : null)),
    unfinishedStatus: new KeyIndex<Delivery>((row) => (isUnfinished(row) ? row.status : null)),
    due: new DueIndex<Delivery>((row) => row.handler),
  };
  readonly deliveries = new Table<Delivery>(Object.values(this.deliveriesBy));
}
