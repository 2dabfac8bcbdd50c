import { recordAction } from '../../model/action.ts';
import { type InboxEvent, isDismissed } from '../../model/event.ts';
import { PaddlockError } from '../../values/errors.ts';
import type { Books } from '../books.ts';
import { bookedOrder } from '../orders/commands.ts';
import { findPlace, isKnownSale, movePayment } from '../orders/payments.ts';
import { raiseStoreEvidence } from '../subscriptions/ties.ts';

export interface Assignment {
  readonly orderId?: string | undefined;
  readonly account?: string | undefined;
  readonly actor: string;
  readonly note?: string | undefined;
}

/** Puts a waiting or ignored sale on the books, with its adjustments and its subscription. */
export function assign(books: Books, event: InboxEvent, assignment: Assignment): void {
  const { orderId, account = null } = assignment;
  const refuse = (why: string): PaddlockError =>
    new PaddlockError('conflict', `Cannot assign ${event.id}: ${why}`);
  if (event.status !== 'waiting' && event.status !== 'ignored') throw refuse(`it is ${event.status}`);
  if (isDismissed(event)) throw refuse('it was never understood');
  const place = event.transactionId === null ? null : findPlace(books, event.transactionId);
  const subscriptionId = place?.payment.subscriptionId ?? event.subscriptionId;

  if (place !== null && isKnownSale(place.payment)) {
    let { order } = place;
    if (orderId === undefined) order.assignedAccount = account;
    else {
      order = bookedOrder(books, orderId);
      if (order.kind !== 'purchase' || (place.payment.snapshot ?? place.payment.bill)?.kind !== 'purchase') {
        throw refuse(
          'only a first payment can go to an order, and only to a purchase. Name an account instead',
        );
      }
      movePayment(books, place, order);
    }
    recordAction(order, books.now, `assigned ${event.transactionId}`, assignment);
  } else if (event.status === 'waiting')
    throw refuse('its payment has not come. Retry the event to fetch that from Paddle');
  else if (subscriptionId === null) throw refuse('it holds no sale');
  else if (orderId !== undefined) throw refuse('it holds no payment. Name an account instead');

  if (subscriptionId === null) return;
  const subscription = books.subscriptions.get(subscriptionId);
  raiseStoreEvidence(subscription, 'ours');
  subscription.assignedAccount = account;
  recordAction(subscription, books.now, 'assigned', assignment);
}
