import { EVENT_STATUSES, type InboxEvent, isDismissed } from '../../model/event.ts';
import type { Delivery } from '../../model/notice-record.ts';
import type { Tally } from '../../model/tally.ts';
import type { Store } from '../../ports/store.ts';
import { groupBy, sum } from '../../values/lists.ts';
import type { Page } from '../../values/page.ts';
import { compareInstants, DAY_MS, HOUR_MS, type Instant, instantAt } from '../../values/time.ts';
import { nameOf, rememberedKeys } from '../notices/handlers.ts';
import type { Needs } from '../shared/needs.ts';
import { lastWebhookMs, REFUSAL_CAUSES, type RefusalCause, refusalTally } from '../shared/tallies.ts';
import { type DayOfMoney, type LiveSubscriptions, liveSubscriptions, moneyByDay } from './money-by-day.ts';

/** No list is read past this, so an overview costs the same however large the books grow. */
const MOST_COUNTED = 500;
const HOURS = 24;
const DAYS = 14;
const OUTCOMES = [...EVENT_STATUSES, 'repeated'] as const;

export type DeliveryOutcome = (typeof OUTCOMES)[number];
export type HourOfDeliveries = { readonly startsAt: Instant } & Record<DeliveryOutcome, number>;

export interface CappedCount {
  readonly count: number;
  /** Counting stopped early: there are at least this many. */
  readonly capped: boolean;
}

export interface EventGroup {
  readonly status: InboxEvent['status'];
  /** The events' note, without the ids and numbers that differ between them. */
  readonly signature: string;
  readonly count: number;
  readonly types: string[];
  readonly oldestEventId: string;
  readonly oldestAt: Instant;
}

/** A provider's webhooks that were refused for one cause. */
export interface Refusals {
  readonly provider: string;
  readonly cause: RefusalCause;
  readonly count: number;
  /** The start of the latest hour that had one. */
  readonly lastHourAt: Instant;
}

export interface FailingHandler {
  readonly handler: string;
  /** When the oldest notice that it has failed on was made. */
  readonly since: Instant;
  /** Of the newest such notice. */
  readonly error: string;
}

export interface Overview {
  readonly at: Instant;
  /** The last 24 clock hours, oldest first. The last is still running. */
  readonly hours: HourOfDeliveries[];
  /** Over those hours, like `duplicatesAbsorbed`. */
  readonly deliveries: number;
  readonly duplicatesAbsorbed: number;
  /** When a webhook was last accepted, a repeat included. Reconciliation does not move it. */
  readonly lastWebhookAt: Instant | null;
  /** Over those hours. */
  readonly refusals: Refusals[];
  /** The last 14 days, in UTC. */
  readonly money: DayOfMoney[];
  readonly liveSubscriptions: LiveSubscriptions;
  /** Payments that are waiting, once each. */
  readonly waitingSales: CappedCount;
  /** Sales of the last 14 days that were ignored as another store's. */
  readonly foreignSales: CappedCount;
  readonly openCases: CappedCount;
  readonly waitingEvents: CappedCount;
  readonly failedEvents: CappedCount;
  /** The counted waiting and failed events, largest group first. */
  readonly eventGroups: EventGroup[];
  readonly oldestWaitingAt: Instant | null;
  /** The handlers that any process has registered. With none, notices are kept but are no backlog. */
  readonly handlers: string[];
  readonly noticeBacklog: CappedCount;
  readonly deadNotices: CappedCount;
  readonly failingHandlers: FailingHandler[];
  /** Notices that are kept because no process has any handler. */
  readonly unhandledNotices: CappedCount;
  /** Of the backlog and the dead notices. */
  readonly oldestUndeliveredAt: Instant | null;
}

export async function readOverview(
  { clock, tallies, providers }: Needs<'clock' | 'tallies' | 'providers'>,
  store: Store,
): Promise<Overview> {
  const { inbox, cases } = store;
  const nowMs = clock.now();
  const firstHourMs = nowMs - (nowMs % HOUR_MS) - (HOURS - 1) * HOUR_MS;
  await tallies.flush(store);
  // One read at a time, so that a look at the console never crowds webhooks out of the pool.
  const firstDayMs = nowMs - (nowMs % DAY_MS) - (DAYS - 1) * DAY_MS;
  const counted = await store.tallies.since(firstDayMs);
  const hours = hoursOf(counted, firstHourMs);
  const lastMs = await lastWebhookMs(store.settings);
  const waiting = await inbox.list({ status: 'waiting', limit: MOST_COUNTED });
  const failed = await inbox.list({ status: 'failed', limit: MOST_COUNTED });
  const ignored = await inbox.list({ status: 'ignored', limit: MOST_COUNTED, newestFirst: true });
  const recent = ignored.data.filter(({ receivedAt }) => Date.parse(receivedAt) >= firstDayMs);
  const foreignIds = transactionIdsOf(recent.filter((event) => !isDismissed(event)));
  return {
    at: instantAt(nowMs),
    hours,
    deliveries: sum(hours, (hour) => sum(OUTCOMES, (outcome) => hour[outcome])),
    duplicatesAbsorbed: sum(hours, ({ repeated }) => repeated),
    lastWebhookAt: lastMs === null ? null : instantAt(lastMs),
    refusals: providers.all.flatMap(({ name }) => refusalsOf(name, counted, firstHourMs)),
    money: moneyByDay(counted),
    liveSubscriptions: liveSubscriptions(counted),
    waitingSales: { count: transactionIdsOf(waiting.data).size, capped: waiting.next !== null },
    foreignSales: { count: foreignIds.size, capped: foreignIds.size > 0 && recent.length === MOST_COUNTED },
    openCases: countOf(await cases.list({ status: 'open', limit: MOST_COUNTED })),
    waitingEvents: countOf(waiting),
    failedEvents: countOf(failed),
    eventGroups: [...groupsOf(failed.data), ...groupsOf(waiting.data)].sort((a, b) => b.count - a.count),
    oldestWaitingAt: waiting.data[0]?.receivedAt ?? null,
    ...(await readBacklog(store)),
  };
}

async function readBacklog({
  settings,
  outbox,
}: Store): Promise<
  Pick<
    Overview,
    | 'handlers'
    | 'failingHandlers'
    | 'unhandledNotices'
    | 'noticeBacklog'
    | 'deadNotices'
    | 'oldestUndeliveredAt'
  >
> {
  const handlers = [...new Set((await rememberedKeys(settings)).map(nameOf))].sort();
  const kept = await outbox.unrouted(MOST_COUNTED + 1);
  const [unrouted, unhandled] = handlers.length === 0 ? [[], kept] : [kept, []];
  const pending = await outbox.listDeliveries({ status: 'pending', limit: MOST_COUNTED });
  const dead = await outbox.listDeliveries({ status: 'dead', limit: MOST_COUNTED });
  const backlog = new Set([...unrouted.map(({ id }) => id), ...pending.data.map(({ noticeId }) => noticeId)]);
  const oldest = [unrouted[0], pending.data[0], dead.data[0]].flatMap((row) => row?.createdAt ?? []);
  return {
    handlers,
    failingHandlers: failingHandlersOf([...dead.data, ...pending.data]),
    unhandledNotices: {
      count: Math.min(unhandled.length, MOST_COUNTED),
      capped: unhandled.length > MOST_COUNTED,
    },
    noticeBacklog: {
      count: Math.min(backlog.size, MOST_COUNTED),
      capped: backlog.size > MOST_COUNTED || pending.next !== null,
    },
    deadNotices: { ...countOf(dead), count: new Set(dead.data.map(({ noticeId }) => noticeId)).size },
    oldestUndeliveredAt: oldest.sort(compareInstants)[0] ?? null,
  };
}

function failingHandlersOf(unfinished: readonly Delivery[]): FailingHandler[] {
  const failed = unfinished
    .filter(({ error }) => error !== null)
    .sort((a, b) => compareInstants(a.createdAt, b.createdAt));
  return [...groupBy(failed, ({ handler }) => nameOf(handler))].map(([handler, deliveries]) => ({
    handler,
    since: (deliveries[0] as Delivery).createdAt,
    error: deliveries.at(-1)?.error as string,
  }));
}

function refusalsOf(provider: string, tallies: readonly Tally[], firstHourMs: number): Refusals[] {
  return REFUSAL_CAUSES.flatMap((cause) => {
    const hours = tallies.filter(
      ({ name, hourMs }) => name === refusalTally(provider, cause) && hourMs >= firstHourMs,
    );
    if (hours.length === 0) return [];
    const lastHourAt = instantAt(Math.max(...hours.map(({ hourMs }) => hourMs)));
    return { provider, cause, count: sum(hours, ({ count }) => count), lastHourAt };
  });
}

function transactionIdsOf(events: readonly InboxEvent[]): Set<string> {
  return new Set(events.flatMap(({ transactionId }) => transactionId ?? []));
}

function countOf({ data, next }: Page<unknown>): CappedCount {
  return { count: data.length, capped: next !== null };
}

function hoursOf(tallies: readonly Tally[], firstHourMs: number): HourOfDeliveries[] {
  const counts = new Map(tallies.map(({ hourMs, name, count }) => [`${hourMs} ${name}`, count]));
  return Array.from({ length: HOURS }, (_, index) => {
    const hourMs = firstHourMs + index * HOUR_MS;
    const outcomes = OUTCOMES.map((outcome) => [outcome, counts.get(`${hourMs} ${outcome}`) ?? 0]);
    return { startsAt: instantAt(hourMs), ...Object.fromEntries(outcomes) };
  });
}

function groupsOf(events: readonly InboxEvent[]): EventGroup[] {
  return [...groupBy(events, ({ note }) => signatureOf(note))].map(([signature, members]) => {
    const { status, id, receivedAt } = members[0] as InboxEvent;
    const types = [...new Set(members.map(({ type }) => type))].sort();
    return { status, signature, count: members.length, types, oldestEventId: id, oldestAt: receivedAt };
  });
}

function signatureOf(note: string): string {
  return note.replace(/\w+/g, (word) => (/\d/.test(word) ? '#' : word));
}
