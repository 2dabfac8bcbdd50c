import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Delivery, isUnfinished, type NoticeRecord } from '../../model/notice-record.ts';
import { messageOf } from '../../values/errors.ts';
import { byId } from '../../values/lists.ts';
import type { Needs } from '../shared/needs.ts';
import { Acknowledger } from './acknowledger.ts';
import { CatchUp } from './catch-up.ts';
import { HANDLER_PREFIX, type Handler, Handlers, handlerKey, rememberedKeys } from './handlers.ts';
import { keptBack } from './notify-from.ts';
import { handBack, type Reservations, reserve, route } from './reservations.ts';
import { isEarly } from './retries.ts';
import { Rooms } from './rooms.ts';
import { runHandler } from './run-handler.ts';
import { WorkFinder } from './work-finder.ts';
import { deliveryLock, routingLock, takenLocks } from './write-deliveries.ts';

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
  private readonly rooms: Rooms;
  private readonly finder: WorkFinder;
  private readonly catchUp: CatchUp;
  private readonly runs = new Set<Promise<void>>();
  private readonly reserving = pLimit(1);
  private searches = 0;
  private lastEmptySearch = 0;

  constructor(needs: CourierNeeds) {
    this.needs = needs;
    this.acknowledger = new Acknowledger(needs, this.handlers);
    this.rooms = new Rooms(needs.clock);
    this.finder = new WorkFinder(needs, this.rooms);
    this.catchUp = new CatchUp(needs, this.rooms);
  }

  /** Other processes learn of the handler before this one can write a notice for it. */
  add(handler: Handler): void {
    const key = handlerKey(handler.type, handler.name);
    this.handlers.add(handler);
    this.rooms.add(key, handler);
    this.needs.database.remember(HANDLER_PREFIX + key);
    this.needs.noticeBell.ring();
  }

  /** Delivers until nothing is due or `stop` fires, and then waits for the handlers that are running. */
  async deliverDue(stop: AbortSignal): Promise<DeliveryCounts> {
    const round = { stop, delivered: 0, failed: 0 };
    const { noticeBell } = this.needs;
    try {
      while (this.handlers.byKey.size > 0 && !stop.aborted) {
        const rings = noticeBell.rings;
        if (await this.searchInTurn(round)) {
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

  /** A search that began while this one queued, and found nothing, answers for it too. */
  private searchInTurn(round: Round): Promise<boolean> {
    const searchesBefore = this.searches;
    return this.reserving(async () => {
      if (this.lastEmptySearch > searchesBefore) return false;
      this.searches += 1;
      const foundWork = await this.reserveAndStart(round);
      if (!foundWork) this.lastEmptySearch = this.searches;
      return foundWork;
    });
  }

  /** Returns whether there was anything to do. */
  private async reserveAndStart(round: Round): Promise<boolean> {
    const { needs, handlers, finder, rooms } = this;
    await this.catchUp.tend();
    const work = await finder.find();
    if (work === null) return false;

    const keys = [...handlers.byKey.keys()];
    const subjects = [...new Set([...work.unrouted, ...work.due].map(({ subject }) => subject))];
    const [everyone, firsts, dueNotices] = await needs.database.use(({ settings, outbox }) =>
      Promise.all([
        rememberedKeys(settings),
        outbox.firstUnfinished(subjects, keys),
        outbox.get([...new Set(work.due.map(({ noticeId }) => noticeId))]),
      ]),
    );
    const notices = byId([...work.unrouted, ...dueNotices]);

    const nowMs = needs.clock.now();
    const candidates = [...work.due, ...route(work.unrouted, [...new Set([...keys, ...everyone])], nowMs)];
    const { notifyFrom } = needs.settings;
    const kept =
      notifyFrom === undefined
        ? []
        : await needs.database.use((store) =>
            keptBack(store, candidates, [...notices.values()], notifyFrom, nowMs),
          );
    const keptIds = new Set(kept.map(({ id }) => id));
    const dueIds = new Set(work.due.map(({ id }) => id));

    let reserved!: Reservations;
    const committed = await needs.database.tryCommit(async (session) => {
      const taken = await takenLocks(session, [
        ...work.unrouted.map(routingLock),
        ...work.due.map(deliveryLock),
      ]);
      finder.avoid(taken);
      const isOurs = (delivery: Delivery): boolean =>
        !taken.has((dueIds.has(delivery.id) ? deliveryLock : routingLock)(delivery));
      reserved = reserve(
        candidates.filter((delivery) => isOurs(delivery) && !keptIds.has(delivery.id)),
        [...firsts, ...kept.filter(isUnfinished)],
        { ...needs.settings, nowMs: needs.clock.now(), handlers, rooms, stuck: work.stuck },
      );
      return {
        routedNoticeIds: work.unrouted
          .filter((notice) => !taken.has(routingLock(notice)))
          .map(({ id }) => id),
        deliveries: [...kept.filter(isOurs), ...reserved.writes],
      };
    });
    if (!committed) return true;

    for (const deliveries of reserved.runs) this.start(deliveries, notices, round);
    const skipped = kept.filter((delivery) => !isUnfinished(delivery)).map(({ subject }) => subject);
    // A delivery was put off behind an earlier one. If that one was acknowledged between our read and our
    // commit, its acknowledgement woke nothing, so look again.
    await this.acknowledger.wake([...new Set([...reserved.subjectsPutOff, ...skipped])]);
    return true;
  }

  private start(
    deliveries: readonly Delivery[],
    notices: ReadonlyMap<string, NoticeRecord>,
    round: Round,
  ): void {
    for (const delivery of deliveries) this.finder.running.add(delivery);
    const run = this.runInTurn(deliveries, notices, round)
      .catch((error: unknown) =>
        this.needs.logger.warn(
          { cause: messageOf(error) },
          'Could not acknowledge a notice; it will be delivered again',
        ),
      )
      .then(() => {
        for (const delivery of deliveries) this.finder.running.delete(delivery);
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
    for (const delivery of deliveries) {
      const notice = notices.get(delivery.noticeId) as NoticeRecord;
      await this.rooms.of(delivery.handler).visit(() => this.deliver(delivery, notice, round));
      // Its next notice, or its next attempt, need not wait for the rest of this run.
      this.finder.running.delete(delivery);
      this.needs.noticeBell.ring();
    }
  }

  private async deliver(delivery: Delivery, notice: NoticeRecord, round: Round): Promise<void> {
    const { clock, settings } = this.needs;
    const handler = this.handlers.byKey.get(delivery.handler) as Handler;
    const room = this.rooms.of(delivery.handler);
    const result = await room.call(async () => {
      // Once the reservation runs out, another process may run the same handler.
      const isShort = clock.now() + settings.handlerTimeoutMs > (delivery.dueAtMs as number);
      return round.stop.aborted || isShort ? null : runHandler(this.needs, handler, delivery, notice);
    });
    if (result === null) return this.acknowledger.acknowledge(handBack(delivery, clock.now()), false);

    const delivered = result.outcome.status === 'delivered';
    room.noteEnd(delivery.subject, result.timedOut);
    if (delivered) this.catchUp.noteSuccess(room);
    else if (!isEarly(delivery, clock.now())) this.catchUp.noteFailure(room);
    await this.acknowledger.acknowledge(result.outcome, delivered && handler.transactional);
    round[delivered ? 'delivered' : 'failed'] += 1;
  }
}
