import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Delivery, isUnfinished, type NoticeRecord } from '../../model/notice-record.ts';
import { messageOf } from '../../values/errors.ts';
import type { Needs } from '../shared/needs.ts';
import { Acknowledger } from './acknowledger.ts';
import { claim, handBack, isSuspect, route } from './claims.ts';
import { HANDLER_PREFIX, type Handler, Handlers, handlerKey, rememberedKeys } from './handlers.ts';
import { keptBack } from './notify-from.ts';
import { runHandler } from './run-handler.ts';

const MOST_RUNS = 256;
/** Each holds a database connection while its handler runs. */
const MOST_TRANSACTIONS = 4;
/** Another process's commit rings no bell here. */
export const POLL_MS = 200;

export interface DeliveryCounts {
  delivered: number;
  failed: number;
}

/** One call of `deliverDue`. */
interface Round extends DeliveryCounts {
  readonly stop: AbortSignal;
}

type CourierNeeds = Needs<'database' | 'settings' | 'clock' | 'logger' | 'noticeBell'>;

/** Takes notices to this process's handlers: at least once, in order, and never two workers at one. */
export class Courier {
  readonly handlers = new Handlers();
  readonly acknowledger: Acknowledger;
  private readonly needs: CourierNeeds;
  private readonly runs = new Set<Promise<void>>();
  private readonly runningIds = new Set<string>();
  private suspectIds: readonly string[] = [];
  private readonly claiming = pLimit(1);
  private readonly transactions = pLimit(MOST_TRANSACTIONS);

  constructor(needs: CourierNeeds) {
    this.needs = needs;
    this.acknowledger = new Acknowledger(needs, this.handlers);
  }

  /** Other processes learn of the handler before this one can write a notice for it. */
  add(handler: Handler): void {
    this.handlers.add(handler);
    this.needs.database.remember(HANDLER_PREFIX + handlerKey(handler.type, handler.name));
    this.needs.noticeBell.ring();
  }

  /** Delivers until nothing is due or `stop` fires, and then waits for the handlers that are running. */
  async deliverDue(stop: AbortSignal): Promise<DeliveryCounts> {
    const round = { stop, delivered: 0, failed: 0 };
    const { noticeBell } = this.needs;
    try {
      while (this.handlers.byKey.size > 0 && !stop.aborted) {
        const rings = noticeBell.rings;
        if (await this.claiming(() => this.claimAndStart(round))) {
          // With a store and handlers that never wait, a backlog would starve timers and webhooks.
          await setImmediate();
          continue;
        }
        if (this.runs.size === 0 && rings === noticeBell.rings) break;
        await noticeBell.sleep(rings, POLL_MS);
      }
    } finally {
      await Promise.all(this.runs);
    }
    return { delivered: round.delivered, failed: round.failed };
  }

  /** Returns whether there was anything to do. */
  private async claimAndStart(round: Round): Promise<boolean> {
    const { needs, handlers } = this;
    const room = MOST_RUNS - this.runs.size;
    if (room <= 0) return false;
    const [unrouted, overdue] = await needs.database.use(({ outbox }) =>
      Promise.all([outbox.unrouted(room), outbox.due([...handlers.byKey.keys()], needs.clock.now(), room)]),
    );
    const due = this.withOneSuspect(overdue.filter(({ id }) => !this.runningIds.has(id)));
    if (unrouted.length === 0 && due.length === 0) return false;

    const subjects = [...new Set([...unrouted, ...due].map(({ subject }) => subject))];
    const [everyone, unfinished, dueNotices] = await needs.database.use(({ settings, outbox }) =>
      Promise.all([
        rememberedKeys(settings),
        outbox.unfinished(subjects),
        outbox.get([...new Set(due.map(({ noticeId }) => noticeId))]),
      ]),
    );
    const nowMs = needs.clock.now();
    const everyKey = new Set([...handlers.byKey.keys(), ...everyone]);
    const candidates = [...due, ...route(unrouted, [...everyKey], nowMs)];
    const notices = new Map([...unrouted, ...dueNotices].map((notice) => [notice.id, notice]));
    const { notifyFrom } = needs.settings;
    const kept =
      notifyFrom === undefined
        ? []
        : await needs.database.use((store) =>
            keptBack(store, candidates, [...notices.values()], notifyFrom, nowMs),
          );
    const keptIds = new Set(kept.map(({ id }) => id));
    const others = (all: readonly Delivery[]): Delivery[] => all.filter(({ id }) => !keptIds.has(id));
    const blockers = [...others(unfinished), ...kept.filter(isUnfinished)];
    const { writes, runs } = claim(others(candidates), blockers, handlers, { ...needs.settings, nowMs });
    const routedNoticeIds = unrouted.map(({ id }) => id);
    if (!(await needs.database.tryCommit({ routedNoticeIds, deliveries: [...kept, ...writes] }))) return true;

    for (const deliveries of runs) this.start(deliveries, notices, round);
    return true;
  }

  private withOneSuspect(due: readonly Delivery[]): Delivery[] {
    if (this.suspectIds.some((id) => this.runningIds.has(id))) return due.filter((each) => !isSuspect(each));
    const subject = due.find(isSuspect)?.subject;
    const chosen = due.filter((each) => !isSuspect(each) || each.subject === subject);
    this.suspectIds = chosen.filter(isSuspect).map(({ id }) => id);
    return chosen;
  }

  private start(
    deliveries: readonly Delivery[],
    notices: ReadonlyMap<string, NoticeRecord>,
    round: Round,
  ): void {
    for (const { id } of deliveries) this.runningIds.add(id);
    const run = this.runInTurn(deliveries, notices, round)
      .catch((error: unknown) =>
        this.needs.logger.warn(
          { cause: messageOf(error) },
          'Could not acknowledge a notice; it will be delivered again',
        ),
      )
      .then(() => {
        for (const { id } of deliveries) this.runningIds.delete(id);
        this.runs.delete(run);
        this.needs.noticeBell.ring();
      });
    this.runs.add(run);
  }

  /** Each is acknowledged before the next begins, so a crash resumes at the first that was not. */
  private async runInTurn(
    deliveries: readonly Delivery[],
    notices: ReadonlyMap<string, NoticeRecord>,
    round: Round,
  ): Promise<void> {
    const { clock, settings } = this.needs;
    for (const delivery of deliveries) {
      const handler = this.handlers.byKey.get(delivery.handler) as Handler;
      const deliver = (): Promise<Delivery> | null => {
        // Once the claim runs out, another process may run the same handler.
        const claimIsShort = clock.now() + settings.handlerTimeoutMs > (delivery.dueAtMs as number);
        if (round.stop.aborted || claimIsShort) return null;
        return runHandler(this.needs, handler, delivery, notices.get(delivery.noticeId) as NoticeRecord);
      };
      const outcome = await (handler.transactional ? this.transactions(deliver) : deliver());
      if (outcome === null) {
        await this.acknowledger.acknowledge(handBack(delivery, clock.now()), false);
        continue;
      }
      const delivered = outcome.status === 'delivered';
      await this.acknowledger.acknowledge(outcome, delivered && handler.transactional);
      round[delivered ? 'delivered' : 'failed'] += 1;
    }
  }
}
