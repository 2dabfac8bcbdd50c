import type { Delivery } from '@paddlock/domain/ports';
import type { Statement, Value } from './connection.ts';
import type { Reader } from './reader.ts';
import { MOST_KEYS, selectsAmong } from './statements.ts';
import { DELIVERIES } from './tables.ts';

const IN_INDEX_ORDER = 'ORDER BY by_unfinished_subject, handler, notice_sequence LIMIT ?';
const MOST_HANDLERS_EXPECTED = 8;

/**
 * Nearly every subject has few unfinished deliveries, so one short read finds them all. Where it is cut
 * off in a long line, that subject's other handlers are asked for one by one, and the read goes on.
 */
export async function firstUnfinished(
  reader: Reader,
  subjects: readonly string[],
  handlers: readonly string[],
): Promise<Delivery[]> {
  const select = `SELECT row_position, record ${reader.from(DELIVERIES, 'unfinishedSubject')} WHERE by_unfinished_subject`;
  const read = async (sql: string, values: readonly Value[], limit: number): Promise<Delivery[]> =>
    (await reader.rows(`${sql} ${IN_INDEX_ORDER}`, [...values, BigInt(limit)])).map(DELIVERIES.decode);
  const wanted = new Set(handlers);
  const rowsPerSubject = 2 * Math.min(wanted.size, MOST_HANDLERS_EXPECTED) + 1;
  const unread = new Set(wanted.size === 0 ? [] : subjects);
  const firsts: Delivery[] = [];

  for (let count = MOST_KEYS; unread.size > 0; ) {
    const asked = [...unread].slice(0, count);
    const limit = asked.length * rowsPerSubject;
    const [{ sql, values }] = selectsAmong(select, asked) as [Statement];
    const rows = await read(sql, values, limit);
    const heads = rows.filter(
      ({ subject, handler }, at) => subject !== rows[at - 1]?.subject || handler !== rows[at - 1]?.handler,
    );
    firsts.push(...heads.filter(({ handler }) => wanted.has(handler)));

    const cutOff = rows[limit - 1]?.subject;
    const finished = new Set(cutOff === undefined ? asked : heads.map(({ subject }) => subject));
    for (const subject of finished) unread.delete(subject);
    // Where lines are long, asking for many subjects would read many rows to get past a few.
    count = Math.min(2 * finished.size, MOST_KEYS);
    if (cutOff === undefined) continue;
    for (const handler of wanted) {
      if (!heads.some((head) => head.subject === cutOff && head.handler === handler))
        firsts.push(...(await read(`${select} = ? AND handler = ?`, [cutOff, handler], 1)));
    }
  }
  return firsts;
}
