import { mysqlStore } from '@paddlock/adapter-mysql';
import { storeContract } from '@paddlock/domain/testing';
import { describe } from 'vitest';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';

describe.skipIf(!hasMysql)('on a real server', () => {
  storeContract('mysqlStore', async () => mysqlStore(await freshMysqlUrl()), {
    useTransaction: (transaction) => transaction.query('DO 0'),
  });
});
