import type { InboxEvent } from '../../model/event.ts';
import { FOREIGN_SALE_NOTE } from '../../rules/orders/booking.ts';
import { HOUR_MS } from '../../values/time.ts';
import type { Chore } from '../chores/chores.ts';
import type { Database } from '../shared/database.ts';
import type { Needs } from '../shared/needs.ts';
import { readSetting } from '../shared/saved.ts';

// Only the body goes. The inbox row stays, and still catches a repeat of its event.

const CURSOR = 'pruning:after';
const EVENTS_PER_COMMIT = 200;

export function pruningChore(needs: Needs<'database' | 'settings' | 'clock'>): Chore {
  return { name: 'prune', intervalMs: HOUR_MS, run: (stop) => pruneFailedBodies(needs, stop) };
}

/** Drops the raw bodies that have been kept for longer than `failedBodyMs`. */
async function pruneFailedBodies(
  { database, settings, clock }: Needs<'database' | 'settings' | 'clock'>,
  stop: AbortSignal,
): Promise<void> {
  const cutOffMs = clock.now() - settings.failedBodyMs;
  let after = await database.use(({ settings }) => readSetting(settings, CURSOR));
  while (!stop.aborted) {
    const query = { status: 'failed', limit: EVENTS_PER_COMMIT, after } as const;
    const { data, next } = await database.use(({ inbox }) => inbox.list(query));
    const droppedBodyIds = data
      .filter((event) => Date.parse(event.receivedAt) <= cutOffMs)
      .map(({ id }) => id);
    if (droppedBodyIds.length > 0) await database.tryCommit({ droppedBodyIds });
    if (next === null || droppedBodyIds.length < data.length) return;
    await database.use(({ settings }) => settings.put(CURSOR, next));
    after = next;
  }
}

/** Returns how many bodies were dropped. */
export async function dropBodies(database: Database, picks: (body: string) => boolean): Promise<number> {
  let count = 0;
  for (const status of ['failed', 'waiting', 'ignored'] as const) {
    const events = database.everyRow(({ inbox }, page) => inbox.list({ ...page, status }));
    for await (const event of events) {
      const { id } = event;
      const body = mayKeepBody(event) ? await database.use(({ inbox }) => inbox.body(id)) : null;
      if (body === null || !picks(body)) continue;
      await database.tryCommit({ droppedBodyIds: [id] });
      count += 1;
    }
  }
  return count;
}

/**
 * An event that failed at first names no transaction, and keeps its body while it is parked. Events
 * with no bearing on the books keep none, and there can be millions: too many for a query each.
 */
function mayKeepBody({ status, transactionId, subscriptionId, note }: InboxEvent): boolean {
  if (transactionId !== null) return false;
  return status !== 'ignored' || subscriptionId !== null || note === FOREIGN_SALE_NOTE;
}
