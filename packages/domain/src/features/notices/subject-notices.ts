import type { NoticeRecord } from '../../model/notice-record.ts';
import type { Outbox } from '../../ports/outbox.ts';
import { noticeIds } from '../../values/ids.ts';
import type { Page, PageQuery } from '../../values/page.ts';

/** An order or a subscription. Its notices are numbered from 1 to its `sequence`. */
export interface Subject {
  readonly id: string;
  readonly sequence: number;
}

/**
 * Goes by the ids that the subject's count implies, so stores need no index of subjects: order ids
 * are hashes, and each index of them slows a database that has outgrown its memory. The cursor is a sequence.
 */
export async function listAbout(
  outbox: Outbox,
  subject: Subject | undefined,
  { limit, after, newestFirst }: PageQuery,
): Promise<Page<NoticeRecord>> {
  if (subject === undefined) return { data: [], next: null };
  const { id, sequence } = subject;
  const read = async (first: number, last: number): Promise<NoticeRecord[]> =>
    (await outbox.get(noticeIds(id, first, last))).sort((a, b) => a.sequence - b.sequence);

  if (newestFirst) {
    const last = Math.min(Number(after ?? Infinity) - 1, sequence);
    const first = Math.max(last - limit + 1, 1);
    return { data: (await read(first, last)).reverse(), next: first > 1 ? String(first) : null };
  }
  const first = Number(after ?? 0) + 1;
  const last = Math.min(first + limit - 1, sequence);
  return { data: await read(first, last), next: last < sequence ? String(last) : null };
}
