import type { DeclineFact } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { leadPaymentOf, receiptNumberOf } from '../../model/sale-terms.ts';
import { ownAttemptId } from '../../model/stamp.ts';
import { attemptOrderId } from '../../values/ids.ts';
import { including } from '../../values/lists.ts';
import type { Books } from '../books.ts';

/** A declined transaction is on no order, yet its id is what the buyer writes to support with. */
export function recordDecline(books: Books, fact: DeclineFact): void {
  const alias = books.aliases.get(fact.transactionId);
  const attemptId = ownAttemptId(fact.stamp, books.storeName);
  const saleId = fact.subscriptionId ?? (attemptId === null ? null : attemptOrderId(attemptId));
  // Its event stands in for a sale that is unknown here, or that never had a checkout.
  if (alias.targetIds.length === 0) alias.targetIds = [saleId ?? [], fact.eventId].flat();
}

/** An order is indexed by one receipt number. A buyer who paid twice may quote the other. */
export function aliasOtherReceipts(books: Books, order: OrderRecord): void {
  if (order.payments.length < 2) return;
  const lead = leadPaymentOf(order);
  const numbers = order.payments.flatMap((payment) => (payment !== lead && receiptNumberOf(payment)) || []);
  for (const alias of books.aliases.getAll(numbers)) alias.targetIds = including(alias.targetIds, order.id);
}
