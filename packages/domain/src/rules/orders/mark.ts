import type { OrderRecord } from '../../model/order.ts';
import type { Books } from '../books.ts';

/** True only the first time that this order is given this marker. */
export function mark(books: Books, order: OrderRecord, reference: string): boolean {
  const marker = { orderId: order.id, reference };
  if (books.hasMarker(marker)) return false;
  books.markers.push(marker);
  order.markerCount += 1;
  return true;
}
