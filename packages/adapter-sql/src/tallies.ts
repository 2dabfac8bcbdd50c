import { compareText, summed, type Tally, type TallyStore, withoutStripes } from '@paddlock/domain/ports';
import type { Connection, Statement } from './connection.ts';
import type { Dialect } from './dialect.ts';
import type { Fence } from './fence.ts';
import { insertsInto } from './statements.ts';
import { TALLIES } from './tables.ts';

export function addingTallies(dialect: Dialect, additions: readonly Tally[], fence?: Fence): Statement[] {
  const adding = ` ${dialect.onDuplicate('hour_ms, tally')} total = paddlock_tallies.total + ${dialect.incoming('total')}`;
  // PostgreSQL refuses an upsert that names one row twice, and writers that take their rows in one order cannot deadlock.
  const rows = summed(additions).sort((a, b) => a.hourMs - b.hourMs || compareText(a.name, b.name));
  return rows.length === 0 ? [] : insertsInto(dialect, TALLIES, rows, adding, fence);
}

export function tallies(connection: Connection, dialect: Dialect): TallyStore {
  return {
    async add(additions) {
      const statements = addingTallies(dialect, additions);
      if (statements.length > 0) await connection.transact(statements);
    },
    async since(earliestHourMs) {
      const rows = await connection.read(
        'SELECT hour_ms, tally, total FROM paddlock_tallies WHERE hour_ms >= ? ORDER BY hour_ms, tally',
        [earliestHourMs],
      );
      return withoutStripes(
        (rows as [number, string, number][]).map(([hourMs, name, count]) => ({ hourMs, name, count })),
      );
    },
  };
}
