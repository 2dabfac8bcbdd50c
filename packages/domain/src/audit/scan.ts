import { setImmediate as nextTurn } from 'node:timers/promises';
import { everyRow, type Page, type PageQuery } from '../page.ts';

/** A store that answers at once, as SQLite does, would keep webhooks waiting for a whole scan. */
export async function inTurn<Row>(read: () => Promise<Page<Row>>): Promise<Page<Row>> {
  await nextTurn();
  return read();
}

/** Walks a list of any length, and lets other work run between its pages. */
export function scan<Row>(list: (query: PageQuery) => Promise<Page<Row>>): AsyncGenerator<Row> {
  return everyRow((query) => inTurn(() => list(query)));
}
