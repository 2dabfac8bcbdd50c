import type { NoticeRecord } from '../../model/notice-record.ts';
import { noticeIdsOf, type Subject } from '../../model/subject.ts';
import type { Outbox } from '../../ports/outbox.ts';
import type { Page, PageQuery } from '../../values/page.ts';

/** The cursor is a notice's place among its subject's, from 1. */
export async function listAbout(
  outbox: Outbox,
  subject: Subject | undefined,
  { limit, after, newestFirst }: PageQuery,
): Promise<Page<NoticeRecord>> {
  const ids = subject ? noticeIdsOf(subject) : [];
  const read = async (first: number, last: number): Promise<NoticeRecord[]> =>
    (await outbox.get(ids.slice(first - 1, Math.max(last, 0)))).sort((a, b) => a.sequence - b.sequence);

  if (newestFirst) {
    const last = Math.min(Number(after ?? Infinity) - 1, ids.length);
    const first = Math.max(last - limit + 1, 1);
    return { data: (await read(first, last)).reverse(), next: first > 1 ? String(first) : null };
  }
  const first = Number(after ?? 0) + 1;
  const last = Math.min(first + limit - 1, ids.length);
  return { data: await read(first, last), next: last < ids.length ? String(last) : null };
}
