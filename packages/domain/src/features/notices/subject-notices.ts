import type { NoticeRecord } from '../../model/notice-record.ts';
import { noticeIdsOf, type Subject } from '../../model/subject.ts';
import type { Outbox } from '../../ports/outbox.ts';
import { byId } from '../../values/lists.ts';
import { type Page, type PageQuery, pageOf } from '../../values/page.ts';

/** The cursor is a notice's place among its subject's, from 1. */
export async function listAbout(
  outbox: Outbox,
  subject: Subject | undefined,
  query: PageQuery,
): Promise<Page<NoticeRecord>> {
  const { data: ids, next } = pageOf(subject ? noticeIdsOf(subject) : [], query);
  const found = byId(await outbox.get(ids));
  return { data: ids.flatMap((id) => found.get(id) ?? []), next };
}
