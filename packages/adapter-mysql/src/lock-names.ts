import { hash } from 'node:crypto';

const MOST_NAMES_PER_STATEMENT = 1000;

/** Lock names are server-wide, blind to case and at most 64 characters, so they are hashed. */
export function serverLockName(database: string, name: string): string {
  // JSON keeps apart the names that UTF-8 cannot spell.
  return `paddlock:${hash('sha256', database + JSON.stringify(name)).slice(0, 40)}`;
}

export function* batchesOf(names: readonly string[]): Generator<string[]> {
  for (let start = 0; start < names.length; start += MOST_NAMES_PER_STATEMENT) {
    yield names.slice(start, start + MOST_NAMES_PER_STATEMENT);
  }
}
