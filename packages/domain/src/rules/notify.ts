import type { OrderRecord } from '../model/order.ts';
import type { NoticeData, NoticeType } from '../model/shapes/notice.ts';
import type { Subject } from '../model/subject.ts';
import type { SubscriptionRecord } from '../model/subscription.ts';
import { digest, noticeId } from '../values/ids.ts';
import { nextCount } from '../values/time.ts';
import type { Books } from './books.ts';

/** Puts a notice in the outbox. Returns its id, or null where the host is not told. */
export function notify<Type extends NoticeType>(
  books: Books,
  subject: OrderRecord | SubscriptionRecord,
  type: Type,
  data: NoticeData[Type],
): string | null {
  const checkedOut = 'checkout' in subject ? subject.checkout !== null : subject.origin?.checkedOut;
  if (books.quiet && !checkedOut) return null;
  const sequence = nextCount(subject.sequence, books.nowMs + books.provenance.clockAheadMs);
  const key = onceOnlyKey(subject, type, data) ?? `${sequence}_${digest(`${type} ${books.now}`).slice(0, 8)}`;
  subject.sequence = sequence;
  subject.noticeKeys = [...subject.noticeKeys, key];
  const id = noticeId(subject.id, key);
  books.notices.push({ id, subject: subject.id, sequence, type, createdAt: books.now, data });
  return id;
}

/** What happens only once gets the same id when a restore makes it happen again, so no second licence goes out. */
function onceOnlyKey({ noticeKeys }: Subject, type: NoticeType, data: object): string | null {
  if (type === 'subscription.renewed') {
    const key = `r${digest((data as NoticeData[typeof type]).order.id)}`;
    // A renewal that moved to another subscription and back is told again.
    return noticeKeys.includes(key) ? null : key;
  }
  if (type !== 'order.paid' && type !== 'subscription.activated') return null;
  // Paddlock 0.1 numbered a subject's notices from 1. This is the id that it would have given.
  return String(noticeKeys.filter((key) => /^\d+$/.test(key)).length + 1);
}
