// A process that freezes in the middle of a commit keeps its rows locked, and a database makes other
// writers wait for those. So each writer of the outbox first tries a named lock, and leaves what is taken.

import type { Delivery, NoticeRecord } from '../../model/notice-record.ts';
import type { Session } from '../../ports/store.ts';
import type { Database } from '../shared/database.ts';

export const deliveryLock = ({ id }: Delivery): string => `outbox:delivery:${id}`;
/** For the whole subject, so that no notice is routed ahead of an earlier one. */
export const routingLock = ({ subject }: NoticeRecord | Delivery): string => `outbox:routing:${subject}`;

/** Tries these locks, and returns those that someone else has. */
export async function takenLocks(session: Session, names: readonly string[]): Promise<Set<string>> {
  const distinct = [...new Set(names)];
  const granted = await session.tryLock(distinct);
  return new Set(distinct.filter((_, index) => !granted[index]));
}

export interface Written {
  readonly stored: readonly Delivery[];
  /** Someone else had their locks. The rest had been changed since they were read. */
  readonly taken: readonly Delivery[];
}

/** Writes them together if it can, and else each that it still can. */
export async function writeDeliveries(database: Database, deliveries: readonly Delivery[]): Promise<Written> {
  if (deliveries.length === 0) return { stored: [], taken: [] };
  let free = deliveries;
  let taken: Delivery[] = [];
  const committed = await database.tryCommit(async (session) => {
    const locks = await takenLocks(session, deliveries.map(deliveryLock));
    taken = deliveries.filter((delivery) => locks.has(deliveryLock(delivery)));
    free = deliveries.filter((delivery) => !locks.has(deliveryLock(delivery)));
    return { deliveries: free };
  });
  if (committed || free.length === 1) return { stored: committed ? free : [], taken };
  const half = Math.ceil(free.length / 2);
  const first = await writeDeliveries(database, free.slice(0, half));
  const second = await writeDeliveries(database, free.slice(half));
  return { stored: [...first.stored, ...second.stored], taken: [...taken, ...first.taken, ...second.taken] };
}

const WRITES_PER_COMMIT = 256;

/** Stores what `revise` returns for each delivery of this status, oldest first. Returns how many it stored. */
export async function reviseEvery(
  database: Database,
  status: 'pending' | 'dead',
  revise: (delivery: Delivery) => Delivery | null,
): Promise<number> {
  const revisions: Delivery[] = [];
  let count = 0;
  const write = async (): Promise<void> => {
    count += (await writeDeliveries(database, revisions.splice(0))).stored.length;
  };
  for await (const delivery of database.everyRow(({ outbox }, page) =>
    outbox.listDeliveries({ ...page, status }),
  )) {
    const revision = revise(delivery);
    if (revision !== null && revisions.push(revision) === WRITES_PER_COMMIT) await write();
  }
  await write();
  return count;
}
