import { hash } from 'node:crypto';
import type { Connection } from '@paddlock/adapter-sql';

const MOST_NAMES_PER_STATEMENT = 1000;

/** Lock names are server-wide, blind to case and at most 64 characters, so they are hashed. */
export class LockNames {
  #database: string | undefined;

  async on(connection: Connection, names: readonly string[]): Promise<string[]> {
    // The server's spelling, since some servers take a database's name in any case.
    this.#database ??= String((await connection.read('SELECT CAST(HEX(DATABASE()) AS BINARY)', []))[0]?.[0]);
    // JSON keeps apart the names that UTF-8 cannot spell.
    return names.map(
      (name) => `paddlock:${hash('sha256', this.#database + JSON.stringify(name)).slice(0, 40)}`,
    );
  }
}

export function* batchesOf(names: readonly string[]): Generator<string[]> {
  for (let start = 0; start < names.length; start += MOST_NAMES_PER_STATEMENT) {
    yield names.slice(start, start + MOST_NAMES_PER_STATEMENT);
  }
}
