import { type LeaseStore, nextCount, type StoredLease, WriteConflict } from '@paddlock/domain/ports';
import type { Connection, Statement, Value } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { SCHEMA_FENCE } from './fence.ts';
import { key } from './keys.ts';
import { insertsInto } from './statements.ts';
import { LEASES } from './tables.ts';

/** A lease's row outlives its release, because it carries the fence. */
export function leases(connection: Connection, dialect: Dialect): LeaseStore {
  const { nowMs } = dialect;
  const firstGrant = (lease: StoredLease) => insertsInto(dialect, LEASES, [lease])[0] as Statement;

  async function read(resource: string, ttlMs: number) {
    const [row] = await connection.read(
      `SELECT ${nowMs}, fence, expires_at_ms FROM (SELECT 1) AS clock LEFT JOIN paddlock_leases ON lease = ?`,
      [resource],
    );
    const [readAtMs, fence, expiresAtMs] = row as [number, number | null, number | null];
    return {
      fence: fence ?? 0,
      nextFence: nextCount(fence ?? 0, readAtMs),
      taken: (expiresAtMs ?? 0) > readAtMs,
      expiresAtMs: readAtMs + Math.ceil(ttlMs),
    };
  }

  async function changesRow(sql: string, values: readonly Value[]): Promise<boolean> {
    try {
      return (await connection.write(sql, values)) === 1;
    } catch (error) {
      if (error instanceof WriteConflict) return false;
      throw error;
    }
  }

  return {
    async acquire(resource, owner, ttlMs) {
      const { fence, nextFence, taken, expiresAtMs } = await read(resource, ttlMs);
      if (taken) return null;
      const { sql, values } =
        fence === 0
          ? firstGrant({ resource, owner, fence: nextFence, expiresAtMs })
          : {
              sql: `UPDATE paddlock_leases SET owner = ?, expires_at_ms = ?, fence = ? WHERE lease = ? AND fence = ? AND expires_at_ms <= ${nowMs} AND ${SCHEMA_FENCE}`,
              values: [key(owner), expiresAtMs, nextFence, resource, fence],
            };
      const won = await changesRow(sql, values);
      return won ? { fence: nextFence, expiresAtMs } : null;
    },

    async refresh(resource, owner, ttlMs) {
      const { fence, expiresAtMs } = await read(resource, ttlMs);
      // Counting makes the row change even when its expiry does not: some pools count only those.
      const kept = await changesRow(
        `UPDATE paddlock_leases SET expires_at_ms = ?, refreshes = refreshes + 1 WHERE lease = ? AND owner = ? AND fence = ? AND expires_at_ms > ${nowMs} AND ${SCHEMA_FENCE}`,
        [expiresAtMs, resource, owner, fence],
      );
      return kept ? { fence, expiresAtMs } : null;
    },

    release: (resource, owner) =>
      changesRow(
        `UPDATE paddlock_leases SET expires_at_ms = 0 WHERE lease = ? AND owner = ? AND expires_at_ms > ${nowMs} AND ${SCHEMA_FENCE}`,
        [resource, owner],
      ),
  };
}
