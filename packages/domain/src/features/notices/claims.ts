import type { Delivery, NoticeRecord } from '../../model/notice-record.ts';
import { groupBy } from '../../values/lists.ts';
import { HOUR_MS, SECOND_MS } from '../../values/time.ts';
import { type Handlers, listensTo, nameOf } from './handlers.ts';

/** Time to acknowledge, after the handler's own. */
const CLAIM_MARGIN_MS = 5 * SECOND_MS;
const RECHECK_MS = SECOND_MS;
const ATTEMPTS_BEFORE_SUSPICION = 2;

export interface ClaimRules {
  readonly nowMs: number;
  readonly handlerTimeoutMs: number;
  readonly handlerAttempts: number;
}

export interface Claims {
  readonly writes: Delivery[];
  /** For each subject, the deliveries that this process has claimed, in the order to run them. */
  readonly runs: Delivery[][];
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
        dueAtMs: nowMs,
        deliveredAt: null,
        error: null,
      })),
  );
}

/**
 * Its process died during its last attempt, and perhaps because of it. Suspects run one subject at a
 * time, so that a notice which kills its process does not use up the attempts of those beside it.
 */
export function isSuspect({ attempts, error }: Delivery): boolean {
  return attempts >= ATTEMPTS_BEFORE_SUSPICION && error === null;
}

/** Decides what becomes of each due or new delivery: run it here, put it off, or leave it to its own process. */
export function claim(
  candidates: readonly Delivery[],
  unfinished: readonly Delivery[],
  handlers: Handlers,
  rules: ClaimRules,
): Claims {
  const { nowMs, handlerTimeoutMs, handlerAttempts } = rules;
  const fresh = candidates.filter(({ version }) => version === 0);
  const bySubject = groupBy([...unfinished, ...fresh], ({ subject }) => subject);
  const keys = [...handlers.byKey.keys()];
  const claims: Claims = { writes: [], runs: [] };
  for (const [subject, deliveries] of groupBy(candidates, (delivery) => delivery.subject)) {
    const run: Delivery[] = [];
    deliveries.sort((a, b) => a.sequence - b.sequence || keys.indexOf(a.handler) - keys.indexOf(b.handler));
    for (const delivery of deliveries) {
      const blocker = handlers.blockerOf(delivery, bySubject.get(subject) ?? []);
      if (!handlers.byKey.has(delivery.handler)) {
        claims.writes.push(revised(delivery, {}));
      } else if (blocker !== undefined) {
        claims.writes.push(revised(delivery, { dueAtMs: recheckAtMs(blocker, nowMs) }));
      } else if (delivery.attempts >= handlerAttempts) {
        const error = delivery.error ?? `The process stopped when ${nameOf(delivery.handler)} was due to run`;
        claims.writes.push(revised(delivery, { status: 'dead', dueAtMs: null, error }));
      } else {
        const dueAtMs = nowMs + (run.length + 1) * handlerTimeoutMs + CLAIM_MARGIN_MS;
        run.push(revised(delivery, { attempts: delivery.attempts + 1, dueAtMs, error: null }));
      }
    }
    claims.writes.push(...run);
    if (run.length > 0) claims.runs.push(run);
  }
  return claims;
}

/** The blocker's acknowledgement normally wakes its followers. This covers a wake-up that lost a race. */
function recheckAtMs({ status, attempts, error, dueAtMs }: Delivery, nowMs: number): number {
  if (status === 'dead') return nowMs + HOUR_MS;
  const running = attempts > 0 && error === null;
  return Math.max(nowMs + RECHECK_MS, running ? 0 : (dueAtMs ?? 0));
}

/** Gives up a claim whose handler never ran, so that it costs no attempt. */
export function handBack(claimed: Delivery, nowMs: number): Delivery {
  return revised(claimed, { attempts: claimed.attempts - 1, dueAtMs: nowMs });
}

/** This process's followers that were put off, and that nothing holds back any more. */
export function wake(unfinished: readonly Delivery[], handlers: Handlers, nowMs: number): Delivery[] {
  return [...groupBy(unfinished, ({ subject }) => subject).values()].flatMap((ofSubject) =>
    ofSubject
      .filter(
        (delivery) =>
          delivery.attempts === 0 &&
          handlers.byKey.has(delivery.handler) &&
          (delivery.dueAtMs ?? 0) > nowMs &&
          !handlers.blockerOf(delivery, ofSubject),
      )
      .map((delivery) => revised(delivery, { dueAtMs: nowMs })),
  );
}
