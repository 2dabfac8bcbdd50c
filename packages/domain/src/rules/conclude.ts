import { concludeAccounts } from './accounts/conclude-accounts.ts';
import { followMerges } from './accounts/move.ts';
import type { Books } from './books.ts';
import { fileArrival } from './events/file-arrival.ts';
import { concludeOrder } from './orders/conclude-order.ts';
import { keepErased } from './privacy/scrub.ts';
import { restate } from './restate.ts';
import { concludeSubscription } from './subscriptions/conclude-subscription.ts';
import { propagate } from './subscriptions/propagate.ts';

/** The second half of every decision: derive all that follows from what the first half recorded. */
export function conclude(books: Books): void {
  do propagate(books);
  while (followMerges(books));
  for (const order of books.orders.touched) concludeOrder(books, order);
  for (const subscription of books.subscriptions.touched) concludeSubscription(books, subscription);
  concludeAccounts(books);
  restate(books);
  fileArrival(books);
  keepErased(books);
}
