import { createPaddlock, movableClock, silentLogger } from '@paddlock/domain';
import { expect, it, onTestFinished } from 'vitest';
import { onEachStore } from '../support/stores.ts';
import { readAccounts, readBooks } from './read-books.ts';
import { FORMATS, restored, storesOf } from './recorded.ts';

for (const format of FORMATS)
  onEachStore(
    `format ${format}`,
    (kind) => {
      async function opened() {
        const { database, books, at, plans } = await restored(kind, format);
        const paddlock = createPaddlock({
          store: database.open(),
          plans,
          clock: movableClock(at),
          logger: silentLogger,
        });
        onTestFinished(() => paddlock.close());
        return { paddlock, books };
      }

      it('reads as it was written, and passes the audit', async () => {
        const { paddlock, books } = await opened();

        const accounts = format === '1' ? [] : await readAccounts(paddlock);
        expect([...(await readBooks(paddlock)), ...accounts]).toMatchObject(books);
        expect(await paddlock.audit()).toMatchObject({ findings: [] });
      });

      it('goes on from where it stopped', async () => {
        const { paddlock, books } = await opened();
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
    },
    storesOf(format),
  );
