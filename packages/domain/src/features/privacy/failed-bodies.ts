import type { EventStatus, InboxEvent } from '../../model/event.ts';
import { CURSOR_PREFIX } from '../../ports/setting-store.ts';
import { HOUR_MS } from '../../values/time.ts';
import type { Chore } from '../chores/chores.ts';
import type { Database } from '../shared/database.ts';
import type { Needs } from '../shared/needs.ts';
import { readSetting } from '../shared/saved.ts';
import { transactionIdInBody } from '../webhooks/kept-body.ts';

// Only the body goes. The inbox row stays, and still catches a repeat of its event.

const EVENTS_PER_PAGE = 200;
/** Each can be 1 MiB. */
const FAILED_BODIES_PER_READ = 25;
/**
 * Release 0.1 kept the body of a failed event that a retry left waiting or ignored. `waiting` is walked
 * first, because a waiting event can become ignored meanwhile.
 */
const PARKED = ['waiting', 'ignored'] as const;

const parkedCursorKey = (status: EventStatus): string => `${CURSOR_PREFIX}:${status}`;

type PruningNeeds = Needs<'database' | 'providers' | 'settings' | 'clock'>;

export function pruningChore(needs: PruningNeeds): Chore {
  return {
    name: 'prune',
    intervalMs: HOUR_MS,
    async run(stop) {
      const { database } = needs;
      await walkOn(database, CURSOR_PREFIX, 'failed', stop, (events) => dropExpired(needs, events));
      for (const status of PARKED)
        await walkOn(database, parkedCursorKey(status), status, stop, (events) => dropParked(needs, events));
    },
  };
}

/** Goes on from the saved cursor, which passes a page only when `finish` says that it is done with it. */
async function walkOn(
  database: Database,
  cursorKey: string,
  status: EventStatus,
  stop: AbortSignal,
  finish: (events: readonly InboxEvent[]) => Promise<boolean>,
): Promise<void> {
  let after = await database.use(({ settings }) => readSetting(settings, cursorKey));
  while (!stop.aborted) {
    const { data, next } = await database.use(({ inbox }) =>
      inbox.list({ status, limit: EVENTS_PER_PAGE, after }),
    );
    if (!(await finish(data)) || next === null) return;
    await database.use(({ settings }) => settings.put(cursorKey, next));
    after = next;
  }
}

async function dropExpired(
  { database, settings, clock }: PruningNeeds,
  events: readonly InboxEvent[],
): Promise<boolean> {
  const cutOffMs = clock.now() - settings.failedBodyMs;
  const droppedBodyIds = events
    .filter(({ receivedAt }) => Date.parse(receivedAt) <= cutOffMs)
    .map(({ id }) => id);
  if (droppedBodyIds.length > 0) await database.tryCommit({ droppedBodyIds });
  return droppedBodyIds.length === events.length;
}

/** The row takes over the transaction id, which is all that assigning the sale needs of the body. */
async function dropParked(
  { database, providers }: PruningNeeds,
  events: readonly InboxEvent[],
): Promise<boolean> {
  const kept = await withBodies(database, events);
  const readable = kept.filter(({ event }) => providers.all.some(({ name }) => name === event.provider));
  const rewrittenEvents = readable.map(({ event, body }) => ({
    ...event,
    transactionId: transactionIdInBody(providers, event, body),
  }));
  const droppedBodyIds = rewrittenEvents.map(({ id }) => id);
  if (droppedBodyIds.length > 0) await database.tryCommit({ rewrittenEvents, droppedBodyIds });
  return readable.length === kept.length;
}

/** Returns how many bodies were dropped. */
export async function dropBodies(database: Database, picks: (body: string) => boolean): Promise<number> {
  let count = 0;
  for (const status of ['failed', ...PARKED] as const) {
    const limit = status === 'failed' ? FAILED_BODIES_PER_READ : EVENTS_PER_PAGE;
    // Parked events are many, and those that pruning has passed have no body.
    let after =
      status === 'failed'
        ? undefined
        : await database.use(({ settings }) => readSetting(settings, parkedCursorKey(status)));
    do {
      const { data, next } = await database.use(({ inbox }) => inbox.list({ status, limit, after }));
      const picked = (await withBodies(database, data)).filter(({ body }) => picks(body));
      if (picked.length > 0)
        await database.tryCommit({ droppedBodyIds: picked.map(({ event }) => event.id) });
      count += picked.length;
      after = next ?? undefined;
    } while (after !== undefined);
  }
  return count;
}

async function withBodies(
  database: Database,
  events: readonly InboxEvent[],
): Promise<{ event: InboxEvent; body: string }[]> {
  const bodies = await database.use(({ inbox }) => inbox.bodies(events.map(({ id }) => id)));
  return events.flatMap((event) => {
    const body = bodies.get(event.id);
    return body === undefined ? [] : [{ event, body }];
  });
}
