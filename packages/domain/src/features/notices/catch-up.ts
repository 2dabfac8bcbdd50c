import { MINUTE_MS, SECOND_MS } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import { isBackingOff, LONGEST_BACK_OFF_MS, triedEarly } from './retries.ts';
import type { Room, Rooms } from './rooms.ts';
import { reviseEvery, writeDeliveries } from './write-deliveries.ts';

const PROBE_EVERY_MS = MINUTE_MS;
const PROBE_CANDIDATES = 16;
/** A handler that fails now and then must not have its hopeless notices tried at each success. */
const SWEEP_EVERY_MS = 30 * SECOND_MS;
const SHORTEST_WAIT_WORTH_CUTTING_MS = 5 * SECOND_MS;

/** Finds out when a failing handler works again, and then sends it its backlog without the back-off. */
export class CatchUp {
  /** A new process knows of none, so a release that mends a handler also sends its backlog. */
  private readonly working = new Set<Room>();
  private readonly recovered = new Set<Room>();
  private probes = 0;
  private probedAtMs = -Infinity;
  private sweptAtMs = -Infinity;
  private readonly needs: Needs<'database' | 'clock'>;
  private readonly rooms: Rooms;

  constructor(needs: Needs<'database' | 'clock'>, rooms: Rooms) {
    this.needs = needs;
    this.rooms = rooms;
  }

  noteSuccess(room: Room): void {
    if (!this.working.has(room)) this.recovered.add(room);
    this.working.add(room);
  }

  noteFailure(room: Room): void {
    this.working.delete(room);
    this.recovered.delete(room);
  }

  async tend(): Promise<void> {
    const nowMs = this.needs.clock.now();
    if (this.recovered.size > 0 && Math.abs(nowMs - this.sweptAtMs) >= SWEEP_EVERY_MS)
      await this.sweep(nowMs);
    if (Math.abs(nowMs - this.probedAtMs) < PROBE_EVERY_MS) return;
    this.probedAtMs = nowMs;
    this.probes += 1;
    for (const room of this.rooms.all) if (!this.working.has(room)) await this.probe(room, nowMs);
  }

  private async sweep(nowMs: number): Promise<void> {
    const rooms = [...this.recovered];
    const keys = new Set(rooms.flatMap((room) => room.keys));
    await reviseEvery(this.needs.database, 'pending', (delivery) =>
      keys.has(delivery.handler) && isBackingOff(delivery, nowMs + SHORTEST_WAIT_WORTH_CUTTING_MS)
        ? triedEarly(delivery, nowMs)
        : null,
    );
    for (const room of rooms) this.recovered.delete(room);
    this.sweptAtMs = nowMs;
  }

  /** With no new notice, only an early try can show that the handler is back. */
  private async probe({ keys }: Room, nowMs: number): Promise<void> {
    const { database } = this.needs;
    const soonest = await database.use(({ outbox }) =>
      outbox.due(keys, nowMs + LONGEST_BACK_OFF_MS, PROBE_CANDIDATES),
    );
    const failed = soonest.filter(({ error }) => error !== null);
    // They take turns, since one may be failing for a reason of its own.
    const chosen = failed[this.probes % failed.length];
    if (chosen && failed.every((delivery) => isBackingOff(delivery, nowMs + PROBE_EVERY_MS)))
      await writeDeliveries(database, [triedEarly(chosen, nowMs)]);
  }
}
