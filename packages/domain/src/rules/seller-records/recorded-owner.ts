import { isPseudonym } from '../../model/pseudonym.ts';
import type { SaleRecord } from '../../model/sale-terms.ts';
import type { RecordedOwner } from '../../model/seller-record.ts';
import { isEqual } from '../../values/lists.ts';
import type { Books } from '../books.ts';

/** A sale's own record outranks a subscription's, and a corrected file replaces what it said before. */
export function offerOwner(sale: SaleRecord, offered: RecordedOwner): void {
  const known = sale.recordedOwner;
  if (isEqual(known, offered) || isPseudonym(known?.account) || isPseudonym(sale.account)) return;
  if (known === undefined || offered.via === null || offered.via === known.via) sale.recordedOwner = offered;
}

/** A subscription takes its owner from the one that it continues, or from its first order, so they must be told. */
export function passOwnersBack(books: Books): void {
  for (const { id, recordedOwner, continues } of books.subscriptions.touched) {
    if (recordedOwner !== undefined && continues !== null)
      offerOwner(books.subscriptions.get(continues), { account: recordedOwner.account, via: id });
  }
  for (const subscription of books.subscriptions.touched) {
    const { recordedOwner, origin } = subscription;
    if (origin !== null && recordedOwner !== books.subscriptions.before(subscription).recordedOwner)
      books.orders.get(origin.orderId);
  }
  for (const order of books.orders.touched) {
    for (const { subscriptionId: via, snapshot, bill } of order.payments) {
      if (via === null || (snapshot ?? bill)?.kind !== 'purchase') continue;
      const account = books.subscriptions.get(via).recordedOwner?.account;
      if (account !== undefined) offerOwner(order, { account, via });
    }
  }
}
