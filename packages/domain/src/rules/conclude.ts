import { concludeAccounts } from './accounts/conclude-accounts.ts';
import { moveLateSales } from './accounts/late-sales.ts';
import type { Books } from './books.ts';
import { aliasOtherReceipts } from './customers/aliases.ts';
import { findBuyerOfOrder, followCustomers } from './customers/buyers.ts';
import { fileArrival } from './events/file-arrival.ts';
import { tallyChanges } from './money/tally.ts';
import { concludeOrder } from './orders/conclude-order.ts';
import { keepErased } from './privacy/scrub.ts';
import { restate } from './restate.ts';
import { passOwnersBack } from './seller-records/recorded-owner.ts';
import { followRecordedPayments } from './seller-records/recorded-payment.ts';
import { concludeSubscription } from './subscriptions/conclude-subscription.ts';
import { propagate } from './subscriptions/propagate.ts';

/** The second half of every decision: derive all that follows from what the first half recorded. */
export function conclude(books: Books): void {
  passOwnersBack(books);
  followRecordedPayments(books);
  followCustomers(books);
  for (const order of books.orders.touched) findBuyerOfOrder(books, order);
  do propagate(books);
  while (moveLateSales(books));
  for (const order of books.orders.touched) concludeOrder(books, order);
  for (const subscription of books.subscriptions.touched) concludeSubscription(books, subscription);
  concludeAccounts(books);
  restate(books);
  for (const order of books.orders.touched) aliasOtherReceipts(books, order);
  fileArrival(books);
  keepErased(books);
  tallyChanges(books);
}
