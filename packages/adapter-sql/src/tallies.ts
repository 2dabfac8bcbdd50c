import { compareText, type Tally, type TallyStore } from '@paddlock/domain/ports';
import type { Connection } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { insertsInto } from './statements.ts';
import { TALLIES } from './tables.ts';

export function tallies(connection: Connection, dialect: Dialect): TallyStore {
  const adding = ` ${dialect.onDuplicate('hour_ms, tally')} total = paddlock_tallies.total + ${dialect.incoming('total')}`;
  return {
    async add(additions) {
      if (additions.length === 0) return;
      // Writers that take their rows in one order cannot deadlock.
      const sorted = additions.toSorted((a, b) => a.hourMs - b.hourMs || compareText(a.name, b.name));
      await connection.transact(insertsInto(dialect, TALLIES, merged(sorted), adding));
    },
    async since(earliestHourMs) {
      const rows = await connection.read(
        'SELECT hour_ms, tally, total FROM paddlock_tallies WHERE hour_ms >= ? ORDER BY hour_ms, tally',
        [earliestHourMs],
      );
      return (rows as [number, string, number][]).map(([hourMs, name, count]) => ({ hourMs, name, count }));
    },
  };
}

/** PostgreSQL refuses an upsert that names one row twice. */
function merged(sorted: readonly Tally[]): Tally[] {
  const sums: Tally[] = [];
  for (const tally of sorted) {
    const last = sums.at(-1);
    if (last?.hourMs !== tally.hourMs || last.name !== tally.name) sums.push(tally);
    else sums[sums.length - 1] = { ...last, count: last.count + tally.count };
  }
  return sums;
}
