import type { OrderRecord } from '../model/order.ts';
import type { NoticeData, NoticeType } from '../model/shapes/notice.ts';
import type { SubscriptionRecord } from '../model/subscription.ts';
import { noticeId } from '../values/ids.ts';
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
  subject.sequence += 1;
  const { sequence } = subject;
  const id = noticeId(subject.id, sequence);
  books.notices.push({ id, subject: subject.id, sequence, type, createdAt: books.now, data });
  return id;
}
