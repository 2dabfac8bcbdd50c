import type { NoticeRecord } from '../../model/notice-record.ts';
import type { Outbox } from '../../ports/outbox.ts';
import { byId } from '../../values/lists.ts';
import type { Page, PageQuery } from '../../values/page.ts';

type NoticeList = (query: PageQuery) => Promise<Page<NoticeRecord>>;

/** The notices that have this status. A pending one may have no deliveries yet. */
export function listUnfinished(
  outbox: Outbox,
  status: 'pending' | 'dead',
  query: PageQuery,
): Promise<Page<NoticeRecord>> {
  const routed: NoticeList = async (page) => {
    const { data, next } = await outbox.listDeliveries({ ...page, status });
    const ids = [...new Set(data.map(({ noticeId }) => noticeId))];
    const found = byId(await outbox.get(ids));
    return { data: ids.flatMap((id) => found.get(id) ?? []), next };
  };
  if (status === 'dead') return routed(query);
  const unrouted: NoticeList = (page) => outbox.list({ ...page, unrouted: true });
  return query.newestFirst ? chain(unrouted, routed, query) : chain(routed, unrouted, query);
}

/** One list after the other. The cursor's last digit, 1 or 2, says which list the rest of it is for. */
async function chain(first: NoticeList, second: NoticeList, query: PageQuery): Promise<Page<NoticeRecord>> {
  const after = query.after?.slice(0, -1) || undefined;
  const inSecond = query.after?.endsWith('2');
  const head = inSecond ? { data: [], next: null } : await first({ ...query, after });
  if (head.next !== null) return { data: head.data, next: `${head.next}1` };
  const limit = query.limit - head.data.length;
  const tail = await second({ ...query, limit: Math.max(limit, 1), after: inSecond ? after : undefined });
  if (limit === 0) return { data: head.data, next: tail.data.length > 0 ? '2' : null };
  // A notice that is routed between the two reads can be in both.
  const notices = byId([...head.data, ...tail.data]);
  return { data: [...notices.values()], next: tail.next && `${tail.next}2` };
}
