import pLimit from 'p-limit';
import { byId } from '../../values/lists.ts';

/** A second read overlaps the wait for the first. More would only make each of them smaller. */
const MOST_READS_AT_ONCE = 2;
/** One statement's worth, so that a crowd is answered in parts and not all at its end. */
const MOST_IDS = 256;

interface Gathering<Row> {
  readonly ids: Set<string>;
  readonly rows: Promise<Map<string, Row>>;
}

/**
 * Lets callers who ask at about the same time share one read. A caller only ever joins a read that
 * has not begun, so it sees every commit that finished before it asked.
 */
export function sharedReads<Row extends { readonly id: string }>(
  read: (ids: string[]) => Promise<Row[]>,
): (id: string) => Promise<Map<string, Row>> {
  const limit = pLimit(MOST_READS_AT_ONCE);
  let gathering: Gathering<Row> | null = null;

  function gather(): Gathering<Row> {
    const ids = new Set<string>();
    const rows = limit(async () => {
      if (gathering?.ids === ids) gathering = null;
      return byId(await read([...ids]));
    });
    return { ids, rows };
  }

  return (id) => {
    if (gathering === null || gathering.ids.size === MOST_IDS) gathering = gather();
    gathering.ids.add(id);
    return gathering.rows;
  };
}
