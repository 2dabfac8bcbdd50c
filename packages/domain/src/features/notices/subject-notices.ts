import type { NoticeRecord } from '../../model/notice-record.ts';
import type { Outbox } from '../../ports/outbox.ts';
import { noticeId } from '../../values/ids.ts';
import type { Page, PageQuery } from '../../values/page.ts';
import { pageOfPositions } from '../../values/page.ts';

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
  query: PageQuery,
): Promise<Page<NoticeRecord>> {
  if (subject === undefined) return { data: [], next: null };
  const { data, next } = pageOfPositions(subject.sequence, query);
  const notices = await outbox.get(data.map((sequence) => noticeId(subject.id, sequence)));
  return {
    data: notices.sort((a, b) => (query.newestFirst ? b.sequence - a.sequence : a.sequence - b.sequence)),
    next,
  };
}
