import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const STORES = {
  mysql: (url) => require('paddlock/mysql').mysqlStore(url),
  postgres: (url) => require('paddlock/postgres').postgresStore(url),
  sqlite: (url) => require('paddlock/sqlite').sqliteStore(url.slice('sqlite:'.length)),
};

/** From the bundled package, which is what a host installs. Like a host, it loads one store only. */
export const storeAt = (url) => STORES[url.split(':')[0]](url);
