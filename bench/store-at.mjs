import { mysqlStore } from 'paddlock/mysql';
import { postgresStore } from 'paddlock/postgres';
import { sqliteStore } from 'paddlock/sqlite';

const STORES = {
  mysql: mysqlStore,
  postgres: postgresStore,
  sqlite: (url) => sqliteStore(url.slice('sqlite:'.length)),
};

/** From the bundled package, which is what a host installs. */
export const storeAt = (url) => STORES[url.split(':')[0]](url);
