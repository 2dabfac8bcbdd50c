import type { SaleRecord } from '../model/sale-terms.ts';
import type { NoticeData, NoticeType } from '../model/shapes/notice.ts';
import type { Subject } from '../model/subject.ts';
import { digest, noticeId } from '../values/ids.ts';
import { nextCount } from '../values/time.ts';
import type { Books } from './books.ts';
import { isSale, timeOfChange } from './paddle-time.ts';

/** Whether this is an import of a sale that another system fulfilled. The host is not told of those. */
export function isHistory({ quiet }: Books, subject: SaleRecord): boolean {
  return quiet && !('checkout' in subject ? subject.checkout : subject.origin?.checkedOut);
}

/** Puts a notice in the outbox. Returns its id, or null where the host is not told. */
export function notify<Type extends NoticeType>(
  books: Books,
  subject: SaleRecord,
  type: Type,
  data: NoticeData[Type],
): string | null {
  if (isHistory(books, subject)) return null;
  const sequence = nextCount(subject.sequence, books.nowMs + books.provenance.clockAheadMs);
  const key = onceOnlyKey(subject, type, data) ?? `${sequence}_${digest(`${type} ${books.now}`).slice(0, 8)}`;
  subject.sequence = sequence;
  subject.noticeKeys = [...subject.noticeKeys, key];
  const id = noticeId(subject.id, key);
  const timing = isSale(type) ? undefined : { happenedAt: timeOfChange(books, subject) };
  books.notices.push({ id, subject: subject.id, sequence, type, createdAt: books.now, ...timing, data });
  return id;
}

/** What happens only once gets the same id when a restore makes it happen again, so no second licence goes out. */
function onceOnlyKey({ noticeKeys }: Subject, type: NoticeType, data: object): string | null {
  if (type === 'subscription.renewed') {
    const key = `r${digest((data as NoticeData[typeof type]).order.id)}`;
    // A renewal that was taken back, or moved to another subscription and back, is told again.
    const times = noticeKeys.filter((each) => each.startsWith(key)).length;
    return times === 0 ? key : `${key}_${times + 1}`;
  }
  if (type !== 'order.paid' && type !== 'subscription.activated') return null;
  // Paddlock 0.1 numbered a subject's notices from 1. The same numbering here gives a notice that 0.1 sent
  // its old id again after a restore.
  return String(noticeKeys.filter((key) => /^\d+$/.test(key)).length + 1);
}
