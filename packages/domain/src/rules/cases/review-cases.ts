import type { Case, Concern } from '../../model/case.ts';
import type { OrderRecord } from '../../model/order.ts';
import { caseId } from '../../values/ids.ts';
import { replacing } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { notify } from '../notify.ts';
import { mark } from '../orders/mark.ts';
import { viewOrder } from '../orders/order-view.ts';
import type { Standing } from '../orders/standing.ts';
import { viewCase } from './case-view.ts';

const markerOf = ({ kind, reference }: Concern): string => `${kind}:${reference}`;

/** Opens a case for each new concern, once, and closes those whose concern has gone. */
export function reviewCases(
  books: Books,
  order: OrderRecord,
  standing: Standing,
  concerns: readonly Concern[],
): void {
  for (const known of order.cases) {
    const concern = concerns.find((candidate) => markerOf(candidate) === markerOf(known));
    // What a person has resolved stays resolved.
    const open = concern !== undefined && known.resolvedBy === null;
    const detail = concern?.detail ?? known.detail;
    if (open === (known.status === 'open') && known.unbooked === !order.booked && detail === known.detail)
      continue;
    const resolvedAt = open ? null : (known.resolvedAt ?? books.now);
    changeCase(books, order, known, {
      status: open ? 'open' : 'resolved',
      resolvedAt,
      detail,
      unbooked: !order.booked,
    });
  }
  for (const concern of concerns) {
    if (!mark(books, order, markerOf(concern))) continue;
    const opened: Case = {
      id: caseId(order.id, markerOf(concern)),
      ...concern,
      status: 'open',
      orderId: order.id,
      unbooked: !order.booked,
      openedAt: books.now,
      resolvedAt: null,
      resolvedBy: null,
    };
    order.cases = [...order.cases, opened];
    books.cases.push(opened);
    notify(books, order, 'case.opened', {
      case: viewCase(opened),
      order: order.booked ? viewOrder(order, standing) : null,
    });
  }
}

export function changeCase(books: Books, order: OrderRecord, known: Case, change: Partial<Case>): Case {
  const changed = { ...known, ...change };
  order.cases = replacing(order.cases, known, changed);
  books.cases.push(changed);
  return changed;
}
