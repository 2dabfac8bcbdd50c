import type { Block } from '../../model/grant.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { including } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { isHistory } from '../notify.ts';
import { isReported, paysFor } from '../orders/payments.ts';
import { grantsSomething } from '../orders/standing.ts';
import { isInRecords } from '../seller-records/recorded-time.ts';

export function renewalsToTell(
  books: Books,
  subscription: SubscriptionRecord,
  block: Block | null,
): OrderRecord[] {
  const fresh = newRenewals(books, subscription);
  if (block !== null) {
    if (isHistory(books, subscription)) return [];
    for (const { id } of fresh) subscription.untoldRenewalIds = including(subscription.untoldRenewalIds, id);
    return [];
  }
  if (subscription.untoldRenewalIds.length === 0) return fresh;
  const untold = books.orders.getAll(subscription.untoldRenewalIds);
  subscription.untoldRenewalIds = [];
  return [...new Set([...untold.filter(({ status }) => grantsSomething(status)), ...fresh])];
}

function newRenewals(books: Books, { id, recordedTime }: SubscriptionRecord): OrderRecord[] {
  const renewsIt = (order: OrderRecord): boolean =>
    isTellable(order) &&
    paysFor(order, id) &&
    !order.payments.some((each) => isInRecords(each, recordedTime));
  return books.orders.touched.filter(
    (order) =>
      order.kind === 'renewal' &&
      order.renewalNoticeId === null &&
      renewsIt(order) &&
      !renewsIt(books.orders.before(order)),
  );
}

/** The host extends a licence from this notice, so it waits for a period that Paddle has yet to fill in. */
export function isTellable({ granted, payments }: OrderRecord): boolean {
  return (
    granted &&
    !payments.some(({ snapshot }) => isReported(snapshot) && !snapshot.completed && snapshot.period === null)
  );
}
