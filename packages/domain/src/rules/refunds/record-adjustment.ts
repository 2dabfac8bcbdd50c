import type { AdjustmentFact } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { saleOrderId } from '../../values/ids.ts';
import { withNewest } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { changePayment, placeOf } from '../orders/payments.ts';
import { landAdjustment } from '../seller-records/recorded-payment.ts';

/** Keeps the newest snapshot. If its payment is not here yet, it waits in that payment's place. */
export function recordAdjustment(
  books: Books,
  { provider, transactionId, subscriptionId, snapshot }: AdjustmentFact,
): OrderRecord {
  const { order, payment } = placeOf(books, transactionId, saleOrderId(transactionId));
  const known = payment.adjustments.find(({ id }) => id === snapshot.id);
  const entriesBefore = known?.entriesBefore ?? order.ledger.length;
  const adjustments = withNewest(payment.adjustments, { ...snapshot, entriesBefore });
  if (adjustments === payment.adjustments) return order;
  landAdjustment(
    books,
    { order, payment: changePayment(order, payment, { adjustments, provider }) },
    subscriptionId,
  );
  return order;
}
