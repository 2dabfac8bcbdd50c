import pLimit from 'p-limit';
import { type Clock, SECOND_MS } from '../../values/time.ts';
import type { Handler } from './handlers.ts';

export const ROOM_SIZE = 256;
/** Each holds a database connection while its handler runs. */
const MOST_TRANSACTIONS = 4;
const NEARLY_FULL = ROOM_SIZE * 0.75;
const SLOW_CALL_MS = SECOND_MS;
/** Fewer could be the fault of the notices, and not of the handler. */
const SUBJECTS_TIMED_OUT = 3;

/** The calls that one handler may have under way in this process. */
export class Room {
  /** Of the handlers that share it: one for each type that the name takes. */
  readonly keys: string[] = [];
  private readonly limit = pLimit(ROOM_SIZE);
  private readonly calls = new Set<{ readonly beganAtMs: number }>();
  private readonly timedOutSubjects = new Set<string>();
  private visitors = 0;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get free(): number {
    return Math.max(ROOM_SIZE - this.visitors, 0);
  }

  /** Nothing waits for a stuck handler: neither new work for its room, nor the handlers after it. */
  get isStuck(): boolean {
    if (this.timedOutSubjects.size >= SUBJECTS_TIMED_OUT) return true;
    const [oldest] = this.calls;
    return this.visitors >= NEARLY_FULL && !!oldest && this.clock.now() - oldest.beganAtMs >= SLOW_CALL_MS;
  }

  set callsAtOnce(count: number) {
    this.limit.concurrency = count;
  }

  /** Takes up a place, from before the handler's call until after its acknowledgement. */
  async visit(work: () => Promise<void>): Promise<void> {
    this.visitors += 1;
    try {
      await work();
    } finally {
      this.visitors -= 1;
    }
  }

  call<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.limit(() => {
      const call = { beganAtMs: this.clock.now() };
      this.calls.add(call);
      return work().finally(() => this.calls.delete(call));
    });
  }

  noteEnd(subject: string, timedOut: boolean): void {
    if (!timedOut) this.timedOutSubjects.clear();
    else if (this.timedOutSubjects.size < SUBJECTS_TIMED_OUT) this.timedOutSubjects.add(subject);
  }
}

/** A room for each handler's name, so that one which hangs takes nothing from the others. */
export class Rooms {
  private readonly plain = new Map<string, Room>();
  private readonly transactional = new Map<string, Room>();
  private readonly byKey = new Map<string, Room>();
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get all(): Room[] {
    return [...this.plain.values(), ...this.transactional.values()];
  }

  add(key: string, { name, transactional }: Handler): void {
    const byName = transactional ? this.transactional : this.plain;
    const room = byName.get(name) ?? new Room(this.clock);
    room.keys.push(key);
    byName.set(name, room);
    this.byKey.set(key, room);
    for (const each of this.transactional.values())
      each.callsAtOnce = Math.max(Math.floor(MOST_TRANSACTIONS / this.transactional.size), 1);
  }

  of(key: string): Room {
    return this.byKey.get(key) as Room;
  }
}
