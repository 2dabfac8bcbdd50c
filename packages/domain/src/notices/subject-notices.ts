import { noticeIds } from '../ids.ts';
import type { Page, PageQuery } from '../page.ts';
import type { NoticeRecord, Outbox } from './outbox.ts';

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
  const oldest = newestFirst ? 1 : Number(after ?? 0) + 1;
  const newest = newestFirst ? Math.min(Number(after ?? Infinity) - 1, sequence) : sequence;
  const first = newestFirst ? Math.max(oldest, newest - limit + 1) : oldest;
  const last = Math.min(newest, first + limit - 1);
  const data = (await outbox.get(noticeIds(id, first, last))).sort((a, b) => a.sequence - b.sequence);
  return newestFirst
    ? { data: data.reverse(), next: first > oldest ? String(first) : null }
    : { data, next: last < newest ? String(last) : null };
}
