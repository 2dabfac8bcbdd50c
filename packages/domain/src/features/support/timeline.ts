import type { Action } from '../../model/action.ts';
import type { InboxEvent } from '../../model/event.ts';
import type { CaseView } from '../../model/shapes/case.ts';
import { viewCase } from '../../rules/cases/case-view.ts';
import { compareInstants, type Instant } from '../../values/time.ts';
import type { NoticeOperations, TrackedNotice } from '../notices/notice-operations.ts';
import { readOrder } from '../orders/read-orders.ts';
import type { Database } from '../shared/database.ts';
import { readSubscription } from '../subscriptions/read-subscription.ts';

const MOST_ROWS = 200;

export type TimelineSubject = { readonly orderId: string } | { readonly subscriptionId: string };

export type TimelineEntry = { readonly at: Instant } & (
  | { readonly kind: 'checkout' }
  | ({ readonly kind: 'action' } & Action)
  /** What Paddle sent. Its `note` says what was decided. */
  | { readonly kind: 'event'; readonly event: InboxEvent }
  | { readonly kind: 'case_opened' | 'case_closed'; readonly case: CaseView }
  | { readonly kind: 'notice'; readonly notice: TrackedNotice }
);

export interface Timeline {
  /** Oldest first. */
  readonly entries: TimelineEntry[];
  /** Only the newest 200 events and the newest 200 notices are here, and there are more. */
  readonly truncated: boolean;
}

export async function readTimeline(
  database: Database,
  { listNotices }: Pick<NoticeOperations<unknown>, 'listNotices'>,
  subject: TimelineSubject,
): Promise<Timeline> {
  const { history, cases, checkedOutAt, renewal } = await readSubject(database, subject);
  const query = { ...subject, limit: MOST_ROWS, newestFirst: true };
  const events = await database.use(({ inbox }) => inbox.list(query));
  const notices = await listNotices(query);
  if (renewal) {
    // The host hears of a renewal as news of its subscription.
    const { subscriptionId, noticeId } = renewal;
    const { data } = await listNotices({ subscriptionId, limit: MOST_ROWS, newestFirst: true });
    notices.data.push(...data.filter(({ id }) => id === noticeId));
  }

  // The sort is stable, so within one instant causes come before their effects.
  const entries: TimelineEntry[] = [];
  if (checkedOutAt !== null) entries.push({ kind: 'checkout', at: checkedOutAt });
  for (const action of history) entries.push({ kind: 'action', ...action });
  for (const event of events.data.toReversed())
    entries.push({ kind: 'event', at: event.receivedAt, event: { ...event } });
  for (const view of cases) {
    entries.push({ kind: 'case_opened', at: view.openedAt, case: view });
    // A person's resolution is already among the actions.
    if (view.resolvedAt !== null && view.resolvedBy === null)
      entries.push({ kind: 'case_closed', at: view.resolvedAt, case: view });
  }
  for (const notice of notices.data.toReversed())
    entries.push({ kind: 'notice', at: notice.createdAt, notice });
  return {
    entries: entries.sort((a, b) => compareInstants(a.at, b.at)),
    truncated: events.next !== null || notices.next !== null,
  };
}

interface Subject {
  readonly history: readonly Action[];
  readonly cases: CaseView[];
  readonly checkedOutAt: Instant | null;
  readonly renewal: { readonly subscriptionId: string; readonly noticeId: string } | null;
}

async function readSubject(database: Database, subject: TimelineSubject): Promise<Subject> {
  if ('orderId' in subject) {
    const {
      history,
      cases,
      checkout,
      createdAt,
      renewalNoticeId: noticeId,
      payments,
    } = await readOrder(database, subject.orderId);
    const subscriptionId = payments[0]?.subscriptionId;
    // Where a webhook came first, it made the record, and the time of the checkout is not kept.
    const [first] = (await database.use(({ inbox }) => inbox.list({ ...subject, limit: 1 }))).data;
    const cameFirst = first === undefined || compareInstants(createdAt, first.receivedAt) < 0;
    return {
      history,
      cases: cases.map(viewCase),
      checkedOutAt: checkout && cameFirst ? createdAt : null,
      renewal: noticeId && subscriptionId ? { subscriptionId, noticeId } : null,
    };
  }
  const { history } = await readSubscription(database, subject.subscriptionId);
  return { history, cases: [], checkedOutAt: null, renewal: null };
}
