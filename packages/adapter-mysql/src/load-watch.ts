import type { Connection } from '@paddlock/adapter-sql';
import { unavailable } from './errors.ts';

/** A load that creates no table and locks none for this long has ended, or was a rebuild of one table. */
const LONGEST_STALL_MS = 30_000;

const CREATION_TIMES = `SELECT table_name, CAST(create_time AS CHAR) FROM information_schema.tables
  WHERE table_schema = DATABASE() AND table_name LIKE 'paddlock\\_%'`;
const LOCKED_TABLES =
  "SHOW OPEN TABLES WHERE `Database` = DATABASE() AND `Table` LIKE 'paddlock\\_%' AND In_use > 0";

type CreationTimes = ReadonlyMap<unknown, unknown>;

/**
 * A dump replaces the tables one by one, in the order of their names. A commit in between would keep its
 * event and lose its order, and every later copy of that event would pass for a repeat. So writes are
 * refused from when the first table has been replaced until the last one has.
 */
export class LoadWatch {
  readonly #connection: Connection;
  #whole: CreationTimes | null = null;
  #loading: { readonly tables: string; readonly seenAtMs: number } | null = null;
  #migrations = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Throws while a dump is half loaded. */
  async check(connection = this.#connection): Promise<void> {
    const times: CreationTimes = new Map((await connection.read(CREATION_TIMES, [])) as [string, string][]);
    if (this.#migrations === 0 && (await this.#isLoading(times, connection)))
      throw unavailable('a dump is being loaded into the database. Nothing is written until that has ended.');
    this.#whole = times;
    this.#loading = null;
  }

  /** It costs nothing unless a check has found a load. A session passes its own connection, as the pool may have no other. */
  guarding<Arguments extends unknown[], Result>(
    write: (...given: Arguments) => Promise<Result>,
    connection = this.#connection,
  ): (...given: Arguments) => Promise<Result> {
    return (...given) =>
      this.#loading ? this.check(connection).then(() => write(...given)) : write(...given);
  }

  /** A migration replaces tables too. */
  async during(migrate: () => Promise<void>): Promise<void> {
    if (this.#loading) await this.check();
    this.#migrations += 1;
    try {
      await migrate();
      await this.check();
    } finally {
      this.#migrations -= 1;
    }
  }

  async #isLoading(times: CreationTimes, connection: Connection): Promise<boolean> {
    const whole = this.#whole;
    if (whole === null) return false;
    const names = [...whole.keys()].sort();
    const [first, last] = [names[0], names.at(-1)];
    const begun = this.#loading !== null || times.get(first) !== whole.get(first);
    if (!begun || (times.has(last) && times.get(last) !== whole.get(last))) return false;

    const tables = [...times].sort().join();
    if (tables !== this.#loading?.tables || (await connection.read(LOCKED_TABLES, [])).length > 0)
      this.#loading = { tables, seenAtMs: performance.now() };
    return this.#loading !== null && performance.now() - this.#loading.seenAtMs < LONGEST_STALL_MS;
  }
}
