import type { Instant } from '../../values/time.ts';
import type { NoticeRecord } from '../notice-record.ts';
import type { CaseView } from './case.ts';
import type { Order } from './order.ts';
import type { Refund } from './refund.ts';
import type { Subscription } from './subscription.ts';

const ORDER_NOTICES = [
  'order.paid',
  'order.billed',
  'order.unpaid',
  'order.changed',
  'order.held',
  'order.restored',
  'order.refunded',
  'order.disputed',
  'order.dispute_won',
  'order.revoked',
  'order.expired',
] as const;
const SUBSCRIPTION_NOTICES = [
  'subscription.activated',
  'subscription.changed',
  'subscription.past_due',
  'subscription.recovered',
  'subscription.paused',
  'subscription.resumed',
  'subscription.canceled',
] as const;

export const NOTICE_TYPES = [
  ...ORDER_NOTICES,
  'order.moved',
  'refund.rejected',
  ...SUBSCRIPTION_NOTICES,
  'subscription.renewed',
  'case.opened',
] as const;

export type OrderNoticeType = (typeof ORDER_NOTICES)[number];
export type SubscriptionNoticeType = (typeof SUBSCRIPTION_NOTICES)[number];
export type NoticeType = (typeof NOTICE_TYPES)[number];

/** Each notice carries the whole state after its change, so a handler never needs the one before. */
export interface NoticeData
  extends Record<OrderNoticeType, { order: Order }>,
    Record<SubscriptionNoticeType, { subscription: Subscription }> {
  'order.moved': { order: Order; previousAccount: string };
  /** It has a `previousAccount` when the subscription has moved to another account. */
  'subscription.changed': { subscription: Subscription; previousAccount?: string };
  'refund.rejected': { order: Order; refund: Refund };
  'subscription.renewed': { subscription: Subscription; order: Order };
  'case.opened': { case: CaseView; order: Order | null };
}

export type Notice<Type extends NoticeType = NoticeType> = {
  [Each in Type]: {
    /** The same on every delivery. */
    id: string;
    type: Each;
    /** Rises with each notice of one order or subscription, by any step. It fits a 32-bit integer. */
    sequence: number;
    createdAt: Instant;
  } & NoticeData[Each];
}[Type];

/** A copy, since a handler may change what it is given. */
export function viewNotice({ id, type, sequence, createdAt, data }: NoticeRecord): Notice {
  return { id, type, sequence, createdAt, ...JSON.parse(JSON.stringify(data)) };
}
