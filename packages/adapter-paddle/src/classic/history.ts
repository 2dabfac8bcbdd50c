import {
  compareText,
  DAY_MS,
  type HistoryPage,
  instantAt,
  type ProviderEvent,
  type ProviderHistory,
  type Span,
} from '@paddlock/domain/ports';
import { z } from 'zod';
import { fromReply } from '../http.ts';
import type { Reading } from '../options.ts';
import { isRecord, listOf, readerOf } from '../values.ts';
import type { ClassicApi } from './api.ts';
import { classicEvent } from './event.ts';
import { classicLists } from './lists.ts';

/** The widest query that Paddle advises. */
const WINDOW_MS = DAY_MS;
const KEPT_MS = 90 * DAY_MS;
const RETRIED_FOR_MS = 3 * DAY_MS;

const alert = z.object({
  id: z.union([z.string(), z.int()]),
  alert_name: z.string(),
  status: z.string().nullish(),
  attempts: z.coerce.number().nullish(),
  created_at: z.string().nullish(),
  fields: z.unknown(),
});

type ListedAlert = z.output<typeof alert>;

const readPage = readerOf(
  'alert history',
  z.object({ total_pages: z.coerce.number(), total_alerts: z.coerce.number(), data: listOf(alert) }),
);

export function classicHistory(api: ClassicApi, reading: Reading): ProviderHistory {
  /**
   * Pages are numbered from the newest alert, so a new one shifts them all. Each query therefore has a
   * fixed end, and a window whose count grows all the same is read again. A window's first call finds
   * its last page, and the rest count down from there.
   */
  async function alerts(
    { fromMs, untilMs }: Span,
    cursor: string | null,
    wanted: (alert: ListedAlert) => boolean,
  ): Promise<HistoryPage<ProviderEvent>> {
    const [startMs = fromMs, page = 0, counted = 0] = cursor?.split(':').map(Number) ?? [];
    const endMs = Math.min(startMs + WINDOW_MS, untilMs);
    const reply = await api.read('/alert/webhooks', {
      query_tail: classicTime(startMs),
      query_head: classicTime(endMs),
      page: page || 1,
      alerts_per_page: 250,
    });
    const { data, total_pages: pages, total_alerts: total } = fromReply(() => readPage(reply));
    if (pages > 1 && total > counted) return { items: [], next: `${startMs}:${pages}:${total}` };
    const items = fromReply(() => data.filter(wanted).map((each) => eventOf(each, reading))).sort(byAge);
    if (page > 1) return { items, next: `${startMs}:${page - 1}:${total}` };
    // Windows share their edge, since Paddle does not say whether a bound is included.
    return { items, next: endMs < untilMs ? String(endMs) : null };
  }

  return {
    keptMs: KEPT_MS,
    // The lowest limit that Classic publishes is 150.
    pagesPerMinute: 120,
    events: (span, cursor) => alerts(span, cursor, () => true),
    openLists: (nowMs, productIds) => classicLists(api, reading, instantAt(nowMs - KEPT_MS), productIds),
    undelivered: (nowMs, cursor) =>
      alerts(
        { fromMs: nowMs - RETRIED_FOR_MS, untilMs: nowMs },
        cursor,
        ({ status, attempts }) => Boolean(status) && status !== 'success' && attempts !== 0,
      ),
  };
}

function classicTime(epochMs: number): string {
  return instantAt(epochMs).slice(0, 19).replace('T', ' ');
}

function eventOf(listed: ListedAlert, reading: Reading): ProviderEvent {
  const fields = {
    event_time: listed.created_at,
    ...(isRecord(listed.fields) && listed.fields),
    alert_id: listed.id,
    alert_name: listed.alert_name,
  };
  return classicEvent(new Map(Object.entries(fields).map(([name, value]) => [name, asSent(value)])), reading);
}

/** The history holds as JSON values what a webhook sends as text. */
function asSent(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function byAge(a: ProviderEvent, b: ProviderEvent): number {
  const age = ({ occurredAt, id }: ProviderEvent): string => `${occurredAt}${id.padStart(20, '0')}`;
  return compareText(age(a), age(b));
}
