import type { Sale } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { Books } from '../books.ts';
import { vouchAtCheckout } from '../customers/claims.ts';
import { sealedCheckout } from './checkout-seal.ts';

/** Makes again a checkout that a restore has lost. What the books already say of the order outranks a seal. */
export function unsealCheckout(
  books: Books,
  order: OrderRecord,
  seal: string | undefined,
  { items }: Sale,
): void {
  const { checkout, assignedAccount, attemptId } = order;
  if (checkout !== null || assignedAccount !== null || attemptId === null || seal === undefined) return;
  order.checkout = sealedCheckout(books, attemptId, seal, items);
  if (order.checkout !== null) vouchAtCheckout(books, order.checkout);
}
