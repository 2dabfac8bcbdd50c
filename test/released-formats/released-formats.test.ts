import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPaddlock, movableClock, silentLogger } from '@paddlock/domain';
import Database from 'better-sqlite3';
import { createConnection } from 'mysql2/promise';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasMysql } from '../support/mariadb.ts';
import { freshDatabase } from '../support/stores.ts';
import { readBooks } from './read-books.ts';

const formats = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));

const RESTORE = {
  sqlite: (url, sql) => new Database(url.slice('sqlite:'.length)).exec(sql).close(),
  async mysql(uri, sql) {
    const connection = await createConnection({ uri, multipleStatements: true });
    await connection.query("SET sql_mode = 'STRICT_ALL_TABLES,NO_BACKSLASH_ESCAPES'");
    await connection.query(sql);
    await connection.end();
  },
};

describe.each(hasMysql ? ['sqlite', 'mysql'] : ['sqlite'])('a released format on %s', (kind) => {
  async function restored(format) {
    const file = (name) => readFileSync(join(import.meta.dirname, format, name), 'utf8');
    const [{ at }, ...books] = file('books.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const database = await freshDatabase(kind);
    await RESTORE[kind](database.url, file(`${kind}.sql`) + file('rows.sql'));
    const paddlock = createPaddlock({
      store: database.open(),
      clock: movableClock(at),
      logger: silentLogger,
    });
    onTestFinished(() => paddlock.close());
    return { paddlock, books };
  }

  it.each(formats)('%s reads as it was written, and passes the audit', async (format) => {
    const { paddlock, books } = await restored(format);

    expect(await readBooks(paddlock)).toMatchObject(books);
    expect(await paddlock.audit()).toMatchObject({ findings: [] });
  });

  it.each(formats)('%s goes on from where it stopped', async (format) => {
    const { paddlock, books } = await restored(format);
    const heard = [];
    paddlock.on('order.paid', 'licence', ({ order }) => heard.push(order.attemptId));
    const [{ priceId }] = books[0].basket;

    const items = [{ priceId, quantity: 1 }];
    await paddlock.checkout({ attemptId: 'early', account: 'late', currency: 'USD', items });
    await paddlock.runDue();

    expect(heard).toEqual(expect.arrayContaining(['released', 'early']));
    expect(heard).not.toContain('refunded');
    expect(await paddlock.listEvents({ status: 'waiting' })).toMatchObject({ data: [] });
    expect(await paddlock.audit()).toMatchObject({ findings: [] });
  });
});
