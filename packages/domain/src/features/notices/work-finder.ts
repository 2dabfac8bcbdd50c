import type { Delivery, NoticeRecord } from '../../model/notice-record.ts';
import type { Outbox } from '../../ports/outbox.ts';
import { sum } from '../../values/lists.ts';
import type { Needs } from '../shared/needs.ts';
import { ROOM_SIZE, type Room, type Rooms } from './rooms.ts';
import { deliveryLock, routingLock } from './write-deliveries.ts';

const AVOID_TAKEN_FOR_MS = 200;
const SUSPECTS_AT_ONCE = 16;

export interface Work {
  readonly unrouted: readonly NoticeRecord[];
  readonly due: readonly Delivery[];
  /** The free places of each stuck handler. The others have room for all of this work. */
  readonly stuck: Map<Room, number>;
}

type FinderNeeds = Needs<'database' | 'settings' | 'clock'>;

/** Reads as much of the outbox as there is room for, and steps round what cannot be started now. */
export class WorkFinder {
  /** What this process has reserved, and not yet acknowledged. */
  readonly running = new Set<Delivery>();
  private readonly taken = new Set<string>();
  private takenAtMs = 0;
  private readonly needs: FinderNeeds;
  private readonly rooms: Rooms;

  constructor(needs: FinderNeeds, rooms: Rooms) {
    this.needs = needs;
    this.rooms = rooms;
  }

  /** Leaves the rows of these locks alone for a moment. */
  avoid(locks: ReadonlySet<string>): void {
    if (this.taken.size === 0) this.takenAtMs = this.needs.clock.now();
    for (const name of locks) this.taken.add(name);
  }

  /** Null when there is none. */
  async find(): Promise<Work | null> {
    const work = await this.needs.database.use(({ outbox }) => this.read(outbox));
    const isEmpty = work.unrouted.length === 0 && work.due.length === 0;
    if (isEmpty || Math.abs(this.needs.clock.now() - this.takenAtMs) >= AVOID_TAKEN_FOR_MS)
      this.taken.clear();
    return isEmpty ? null : work;
  }

  private async read(outbox: Outbox): Promise<Work> {
    const nowMs = this.needs.clock.now();
    const stuck = new Map(this.rooms.all.filter((room) => room.isStuck).map((room) => [room, room.free]));
    const moving = this.rooms.all.filter((room) => !stuck.has(room));
    const free = Math.min(ROOM_SIZE, ...moving.map((room) => room.free));
    const readDue = (keys: readonly string[], wanted: number): Promise<Delivery[]> =>
      readPast(
        (limit) => outbox.due(keys, nowMs, limit),
        (rows) => this.startable(rows),
        wanted,
      );

    const [unrouted, due, ...dueOfStuck] = await Promise.all([
      readPast(
        (limit) => outbox.unrouted(limit),
        (rows) => rows.filter((notice) => !this.taken.has(routingLock(notice))),
        free,
      ),
      readDue(
        moving.flatMap((room) => room.keys),
        free,
      ),
      ...[...stuck].map(([room, places]) => readDue(room.keys, places)),
    ]);
    // Where there is plenty of both, retries and new notices get half of the room each.
    const dueCount = Math.min(due.length, Math.max(Math.ceil(free / 2), free - unrouted.length));
    return {
      unrouted: unrouted.slice(0, free - dueCount),
      due: this.startable([...due.slice(0, dueCount), ...dueOfStuck.flat()]),
      stuck,
    };
  }

  private startable(due: readonly Delivery[]): Delivery[] {
    if (due.length === 0) return [];
    const runningIds = new Set([...this.running].map(({ id }) => id));
    let placesForSuspects = SUSPECTS_AT_ONCE - sum([...this.running], (each) => this.suspicion(each, 1));
    return due.filter((delivery) => {
      if (runningIds.has(delivery.id) || this.taken.has(deliveryLock(delivery))) return false;
      const places = this.suspicion(delivery, 0);
      if (places > 0 && places > placesForSuspects) return false;
      placesForSuspects -= places;
      return true;
    });
  }

  /**
   * A delivery is a suspect when its process has died during its attempts, since it may be the cause. Each
   * death makes it take more of the suspects' places, until it runs alone and cannot use up the attempts of
   * the others.
   */
  private suspicion({ unanswered, attempts }: Delivery, underWay: 0 | 1): number {
    const deaths = unanswered - underWay;
    const isLastChance = attempts - underWay + 1 === this.needs.settings.handlerAttempts;
    if (deaths > 2 || (deaths > 0 && isLastChance)) return SUSPECTS_AT_ONCE;
    return deaths === 2 ? 1 : 0;
  }
}

/** The first rows that `pick` keeps. Each read is from the start: a cursor could pass a row that commits late. */
async function readPast<Row>(
  read: (limit: number) => Promise<Row[]>,
  pick: (rows: Row[]) => Row[],
  wanted: number,
): Promise<Row[]> {
  if (wanted === 0) return [];
  for (let limit = wanted; ; limit += Math.max(limit, ROOM_SIZE)) {
    const rows = await read(limit);
    const picked = pick(rows);
    if (picked.length >= wanted || rows.length < limit) return picked.slice(0, wanted);
  }
}
