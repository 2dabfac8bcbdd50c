import { mysqlStore } from '@paddlock/adapter-mysql';
import { postgresStore } from '@paddlock/adapter-postgres';
import { sqliteStore } from '@paddlock/adapter-sqlite';

/** The store of a `PADDLOCK_DATABASE_URL`. It is plain JavaScript, so that a child process can load it. */
export function storeAt(url, options) {
  if (url.startsWith('sqlite:')) return sqliteStore(url.slice('sqlite:'.length));
  return url.startsWith('postgres') ? postgresStore(url, options) : mysqlStore(url, options);
}
