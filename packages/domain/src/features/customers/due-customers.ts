import type { Buyer, CustomerRecord } from '../../model/customer.ts';
import { customerKey } from '../../model/keys.ts';
import { followCustomer } from '../../rules/customers/buyers.ts';
import { accountAt } from '../../rules/customers/owners.ts';
import { eraseUnlessShared } from '../privacy/erase-customers.ts';
import type { Needs } from '../shared/needs.ts';

const CUSTOMERS_PER_READ = 20;
const SALES_PER_CHANGE = 50;

/** Does for each customer what a decision cannot, since it takes an index. */
export async function tendDueCustomers(
  needs: Needs<'database' | 'engine' | 'clock'>,
  stop: AbortSignal,
): Promise<void> {
  const due = await needs.database.use(({ customers }) =>
    customers.due(needs.clock.now(), CUSTOMERS_PER_READ),
  );
  for (const customer of due) await tendCustomer(needs, customer, stop);
}

/** Safe to run twice, or beside itself. Cut short, it leaves the customer due. */
export async function tendCustomer(
  { database, engine }: Needs<'database' | 'engine'>,
  { id, ownersVersion, hasErasedSale }: CustomerRecord,
  stop?: AbortSignal,
): Promise<void> {
  if (hasErasedSale) await eraseUnlessShared({ database, engine }, id);
  for (const kind of ['orders', 'subscriptions'] as const) {
    for (let after: string | null | undefined; after !== null; ) {
      if (stop?.aborted) return;
      const query = { customer: id, limit: SALES_PER_CHANGE, after };
      const [{ data, next }, [customer]] = await database.use(
        async (store) => [await store[kind].list(query), await store.customers.get([id])] as const,
      );
      after = next;
      // Leaving out those that have moved lets a run that was cut short catch up quickly.
      const ids = data.filter(({ buyer }) => customer && isBehind(buyer, customer)).map((sale) => sale.id);
      if (ids.length === 0) continue;
      await engine.change({
        keys: [customerKey(id), ...ids.map((saleId) => ({ kind, id: saleId }))],
        decide(books) {
          for (const sale of books[kind].getAll(ids)) followCustomer(books, sale, books.customers.get(id));
        },
      });
    }
  }
  await engine.change({
    keys: [customerKey(id)],
    decide(books) {
      const customer = books.customers.get(id);
      if (customer.ownersVersion === ownersVersion && customer.hasErasedSale === hasErasedSale)
        customer.dueAtMs = null;
    },
  });
}

function isBehind(buyer: Buyer | null, customer: CustomerRecord): boolean {
  return buyer !== null && buyer.account !== accountAt(customer, buyer.boughtAt);
}
