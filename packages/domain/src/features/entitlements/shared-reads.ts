import pLimit from 'p-limit';

/** They overlap each other's waits. More would only make each of them smaller. */
const MOST_READS_AT_ONCE = 3;
/** A crowd is read in parts, so that we answer one part while the database finds the next. */
const MOST_IDS = 64;

interface Gathering<Found> {
  readonly ids: Set<string>;
  readonly found: Promise<Found>;
}

/**
 * Lets callers who ask at about the same time share one read. A caller only ever joins a read that
 * has not begun, so it sees every commit that finished before it asked.
 */
export function sharedReads<Found>(read: (ids: string[]) => Promise<Found>): (id: string) => Promise<Found> {
  const limit = pLimit(MOST_READS_AT_ONCE);
  let gathering: Gathering<Found> | null = null;

  function gather(): Gathering<Found> {
    const ids = new Set<string>();
    const found = limit(() => {
      if (gathering?.ids === ids) gathering = null;
      return read([...ids]);
    });
    return { ids, found };
  }

  return (id) => {
    if (gathering === null || gathering.ids.size === MOST_IDS) gathering = gather();
    gathering.ids.add(id);
    return gathering.found;
  };
}
