import type { Delivery } from '../../model/notice-record.ts';
import { groupBy } from '../../values/lists.ts';
import type { Database } from '../shared/database.ts';

export interface Progress {
  /** `pending` also covers a notice that no process with handlers has seen yet. */
  readonly status: 'pending' | 'delivered' | 'dead' | 'skipped';
  readonly deliveries: readonly Delivery[];
}

export async function progressOf(
  database: Database,
  noticeIds: readonly string[],
): Promise<Map<string, Progress>> {
  if (noticeIds.length === 0) return new Map();
  // In this order, so that a notice routed between the reads does not look finished.
  const unrouted = new Set(await database.use(({ outbox }) => outbox.unroutedAmong(noticeIds)));
  const byNotice = groupBy(
    await database.use(({ outbox }) => outbox.deliveries(noticeIds)),
    ({ noticeId }) => noticeId,
  );
  return new Map(
    noticeIds.map((id) => {
      const deliveries = byNotice.get(id) ?? [];
      const any = (wanted: Delivery['status']): boolean => deliveries.some(({ status }) => status === wanted);
      const finished = any('skipped') && !any('delivered') ? 'skipped' : 'delivered';
      const status = any('dead') ? 'dead' : any('pending') || unrouted.has(id) ? 'pending' : finished;
      return [id, { status, deliveries }];
    }),
  );
}
