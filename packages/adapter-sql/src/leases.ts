import { type LeaseStore, WriteConflict } from '@paddlock/domain/ports';
import type { Connection } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { key } from './keys.ts';

/** A lease's row outlives its release, because it carries the fence. */
export function leases(connection: Connection, { nowMs }: Dialect): LeaseStore {
  async function read(resource: string, ttlMs: number) {
    const [row] = await connection.read(
      `SELECT ${nowMs}, fence, expires_at_ms FROM (SELECT 1) AS clock LEFT JOIN paddlock_leases ON resource = ?`,
      [resource],
    );
    const [readAtMs, fence, expiresAtMs] = row as [number, number | null, number | null];
    return {
      fence: fence ?? 0,
      taken: (expiresAtMs ?? 0) > readAtMs,
      expiresAtMs: readAtMs + Math.ceil(ttlMs),
    };
  }

  async function changesRow(sql: string, values: (string | number)[]): Promise<boolean> {
    try {
      return (await connection.write(sql, values)) === 1;
    } catch (error) {
      if (error instanceof WriteConflict) return false;
      throw error;
    }
  }

  return {
    async acquire(resource, owner, ttlMs) {
      const { fence, taken, expiresAtMs } = await read(resource, ttlMs);
      if (taken) return null;
      const won = await changesRow(
        fence === 0
          ? 'INSERT INTO paddlock_leases (owner, expires_at_ms, resource, refreshes, fence) VALUES (?, ?, ?, 0, ? + 1)'
          : `UPDATE paddlock_leases SET owner = ?, expires_at_ms = ?, fence = fence + 1 WHERE resource = ? AND fence = ? AND expires_at_ms <= ${nowMs}`,
        [key(owner), expiresAtMs, key(resource), fence],
      );
      return won ? { fence: fence + 1, expiresAtMs } : null;
    },

    async refresh(resource, owner, ttlMs) {
      const { fence, expiresAtMs } = await read(resource, ttlMs);
      // Counting makes the row change even when its expiry does not: some pools count only those.
      const kept = await changesRow(
        `UPDATE paddlock_leases SET expires_at_ms = ?, refreshes = refreshes + 1 WHERE resource = ? AND owner = ? AND fence = ? AND expires_at_ms > ${nowMs}`,
        [expiresAtMs, resource, owner, fence],
      );
      return kept ? { fence, expiresAtMs } : null;
    },

    release: (resource, owner) =>
      changesRow(
        `UPDATE paddlock_leases SET expires_at_ms = 0 WHERE resource = ? AND owner = ? AND expires_at_ms > ${nowMs}`,
        [resource, owner],
      ),
  };
}
