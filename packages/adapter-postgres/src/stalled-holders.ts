import type { Connection } from '@paddlock/adapter-sql';

const CHECK_EVERY_MS = 1000;

/**
 * The server drops a session that is silent between two requests, but waits for ever for the rest of a
 * request that it has begun. So a process that keeps being refused a lock looks for such a holder, and ends it.
 */
export class StalledHolders {
  readonly #connection: Connection;
  readonly #silenceSeconds: number;
  readonly #refused = new Set<bigint>();
  #sinceMs = 0;

  constructor(connection: Connection, silenceSeconds: number) {
    this.#connection = connection;
    this.#silenceSeconds = silenceSeconds;
  }

  noteRefused(key: bigint): void {
    if (this.#refused.size === 0) this.#sinceMs = performance.now();
    this.#refused.add(key);
    if (performance.now() - this.#sinceMs < CHECK_EVERY_MS) return;
    // The next refusal tries again.
    this.#connection.read(this.#endingHoldersOf([...this.#refused]), []).catch(() => {});
    this.#refused.clear();
  }

  #endingHoldersOf(keys: readonly bigint[]): string {
    return `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND state = 'active' AND wait_event IN ('ClientRead', 'ClientWrite')
        AND query_start < clock_timestamp() - interval '${this.#silenceSeconds} s'
        AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 1 AND granted
          AND ((classid::bigint << 32) | objid::bigint) = ANY ('{${keys.join()}}'::bigint[]))`;
  }
}
