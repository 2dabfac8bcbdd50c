import { mysqlStore } from '@paddlock/adapter-mysql';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import { createPaddlock } from '@paddlock/domain';

/** A child process's Paddlock, on the built packages. */
export function paddlockOn(url) {
  const store = url.startsWith('mysql:') ? mysqlStore(url) : sqliteStore(url.slice('sqlite:'.length));
  return createPaddlock({ store });
}
