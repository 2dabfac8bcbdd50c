import { compareText, type TallyStore } from '@paddlock/domain/ports';
import type { Connection } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { key } from './keys.ts';
import { inserts } from './statements.ts';

export function tallies(connection: Connection, dialect: Dialect): TallyStore {
  const adding = ` ${dialect.onDuplicate('hour_ms, name')} total = total + ${dialect.incoming('total')}`;
  return {
    async add(additions) {
      if (additions.length === 0) return;
      // Writers that take their rows in one order cannot deadlock.
      const rows = additions
        .toSorted((a, b) => a.hourMs - b.hourMs || compareText(a.name, b.name))
        .map(({ hourMs, name, count }) => [hourMs, key(name), count]);
      await connection.transact(inserts('paddlock_tallies', ['hour_ms', 'name', 'total'], rows, adding));
    },
    async since(earliestHourMs) {
      const rows = await connection.read(
        'SELECT hour_ms, name, total FROM paddlock_tallies WHERE hour_ms >= ? ORDER BY hour_ms, name',
        [earliestHourMs],
      );
      return (rows as [number, string, number][]).map(([hourMs, name, count]) => ({ hourMs, name, count }));
    },
  };
}
