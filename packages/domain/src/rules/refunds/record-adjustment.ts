import type { AdjustmentFact } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { saleOrderId } from '../../values/ids.ts';
import { replacing, withNewest } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { accountingDetailsOf, addsAccountingDetails } from '../orders/accounting-details.ts';
import { changePayment, placeOf } from '../orders/payments.ts';
import { landAdjustment } from '../seller-records/recorded-payment.ts';
import { reviseStandIn } from './stand-ins.ts';

/** Keeps the newest snapshot. If its payment is not here yet, it waits in that payment's place. */
export function recordAdjustment(
  books: Books,
  { provider, transactionId, subscriptionId, snapshot }: AdjustmentFact,
): OrderRecord {
  const { order, payment } = placeOf(books, transactionId, saleOrderId(transactionId));
  const known = payment.adjustments.find(({ id }) => id === snapshot.id);
  const entriesBefore = known?.entriesBefore ?? order.ledger.length;
  let adjustments = withNewest(payment.adjustments, { ...snapshot, entriesBefore });
  if (known && adjustments === payment.adjustments && addsAccountingDetails(snapshot, known))
    adjustments = replacing(adjustments, known, { ...known, ...accountingDetailsOf(snapshot) });
  if (adjustments === payment.adjustments) return order;
  landAdjustment(
    books,
    { order, payment: changePayment(order, payment, { adjustments, provider }) },
    subscriptionId,
  );
  reviseStandIn(order, transactionId, books.now);
  return order;
}
