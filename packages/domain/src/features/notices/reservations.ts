import type { Delivery, NoticeRecord } from '../../model/notice-record.ts';
import { groupBy } from '../../values/lists.ts';
import { backOffMs, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../values/time.ts';
import { type Handlers, listensTo, nameOf } from './handlers.ts';
import type { Room, Rooms } from './rooms.ts';

/** Time to acknowledge, after the handler's own. */
export const RESERVATION_MARGIN_MS = 5 * SECOND_MS;

export interface Situation {
  readonly nowMs: number;
  readonly handlerTimeoutMs: number;
  readonly handlerAttempts: number;
  readonly handlers: Handlers;
  readonly rooms: Rooms;
  /** The free places of each stuck handler. */
  readonly stuck: ReadonlyMap<Room, number>;
}

export interface Reservations {
  readonly writes: Delivery[];
  /** For each subject, the deliveries that this process has reserved, in the order to run them. */
  readonly runs: Delivery[][];
  readonly subjectsPutOff: Set<string>;
}

export function revised(delivery: Delivery, change: Partial<Delivery>): Delivery {
  return { ...delivery, ...change, version: delivery.version + 1 };
}

/** One delivery, not yet stored, for each remembered handler that listens. */
export function route(
  notices: readonly NoticeRecord[],
  handlerKeys: readonly string[],
  nowMs: number,
): Delivery[] {
  return notices.flatMap(({ id: noticeId, subject, sequence, type, createdAt }) =>
    handlerKeys
      .filter((handler) => listensTo(handler, type))
      .map((handler) => ({
        id: `${noticeId} ${handler}`,
        version: 0,
        noticeId,
        subject,
        sequence,
        type,
        createdAt,
        handler,
        status: 'pending' as const,
        attempts: 0,
        unanswered: 0,
        backOffEndsAtMs: null,
        dueAtMs: nowMs,
        deliveredAt: null,
        error: null,
      })),
  );
}

/**
 * Decides what becomes of each due or new delivery: run it here, put it off, or leave it to its own process.
 * `firsts` are the earliest unfinished deliveries of the candidates' subjects.
 */
export function reserve(
  candidates: readonly Delivery[],
  firsts: readonly Delivery[],
  { nowMs, handlerTimeoutMs, handlerAttempts, handlers, rooms, stuck }: Situation,
): Reservations {
  const fresh = candidates.filter(({ version }) => version === 0);
  const bySubject = groupBy([...firsts, ...fresh], ({ subject }) => subject);
  const keys = [...handlers.byKey.keys()];
  const places = new Map(stuck);
  const isStuck = ({ handler }: Delivery): number => Number(stuck.has(rooms.of(handler)));
  const inRunningOrder = (a: Delivery, b: Delivery): number =>
    isStuck(a) - isStuck(b) || a.sequence - b.sequence || keys.indexOf(a.handler) - keys.indexOf(b.handler);
  const reserved: Reservations = { writes: [], runs: [], subjectsPutOff: new Set() };

  for (const [subject, deliveries] of groupBy(candidates, (delivery) => delivery.subject)) {
    const run: Delivery[] = [];
    for (const delivery of deliveries.sort(inRunningOrder)) {
      const { handler, attempts, unanswered } = delivery;
      const blocker = handlers.blockerOf(delivery, bySubject.get(subject) ?? []);
      const placesLeft = places.get(rooms.of(handler));
      if (!handlers.byKey.has(handler) || placesLeft === 0) {
        reserved.writes.push(revised(delivery, {}));
      } else if (blocker !== undefined) {
        reserved.writes.push(revised(delivery, { dueAtMs: recheckAtMs(delivery, blocker, nowMs) }));
        reserved.subjectsPutOff.add(subject);
      } else if (attempts >= handlerAttempts) {
        const error = delivery.error ?? `The process stopped when ${nameOf(handler)} was due to run`;
        reserved.writes.push(revised(delivery, { status: 'dead', dueAtMs: null, error }));
      } else {
        if (placesLeft !== undefined) places.set(rooms.of(handler), placesLeft - 1);
        const dueAtMs = nowMs + (run.length + 1) * handlerTimeoutMs + RESERVATION_MARGIN_MS;
        run.push(
          revised(delivery, { attempts: attempts + 1, unanswered: unanswered + 1, dueAtMs, error: null }),
        );
      }
    }
    reserved.writes.push(...run);
    if (run.length > 0) reserved.runs.push(run);
  }
  return reserved;
}

/**
 * The blocker's acknowledgement wakes its follower, and this covers a crash between the two. The gaps
 * grow, so that a long line is not written again every second.
 */
function recheckAtMs({ version }: Delivery, blocker: Delivery, nowMs: number): number {
  if (blocker.status === 'dead') return nowMs + HOUR_MS;
  const soonestMs = nowMs + backOffMs(version + 1, SECOND_MS, MINUTE_MS);
  return blocker.error === null ? soonestMs : Math.max(soonestMs, blocker.dueAtMs ?? 0);
}

/** Gives up a reservation whose handler never ran, so that it costs no attempt. */
export function handBack(reserved: Delivery, nowMs: number): Delivery {
  const { attempts, unanswered } = reserved;
  return revised(reserved, { attempts: attempts - 1, unanswered: unanswered - 1, dueAtMs: nowMs });
}

/** This process's followers that were put off, and that nothing holds back any more. */
export function wake(firsts: readonly Delivery[], handlers: Handlers, nowMs: number): Delivery[] {
  return [...groupBy(firsts, ({ subject }) => subject).values()].flatMap((ofSubject) =>
    ofSubject
      .filter(
        (delivery) =>
          delivery.attempts === 0 &&
          (delivery.dueAtMs ?? 0) > nowMs &&
          !handlers.blockerOf(delivery, ofSubject),
      )
      .map((delivery) => revised(delivery, { dueAtMs: nowMs })),
  );
}
