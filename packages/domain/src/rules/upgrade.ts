// What is decided, once, about each record that an older release stored: first every order, then every
// subscription. Touching a record is enough for `conclude` to derive all that today's rules derive.
// After a kill, some records come again.

import type { Books } from './books.ts';

export function upgradeOrder(books: Books, id: string): void {
  books.orders.get(id);
}

export function upgradeSubscription(books: Books, id: string): void {
  books.subscriptions.get(id);
}
