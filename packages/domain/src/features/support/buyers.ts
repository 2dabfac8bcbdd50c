import type { Customer } from '../../model/shapes/customer.ts';
import type { Store } from '../../ports/store.ts';
import { viewCustomer } from '../../rules/customers/customer-view.ts';
import { customersOn } from '../customers/read-customers.ts';

export async function buyersOf(store: Store, saleIds: readonly string[]): Promise<Map<string, Customer>> {
  const sales = [...(await store.orders.get(saleIds)), ...(await store.subscriptions.get(saleIds))];
  const keys = new Map(sales.map((sale) => [sale.id, customersOn(sale)[0]?.[0]]));
  const customers = await store.customers.get([...new Set(keys.values())].filter((key) => key !== undefined));
  const known = new Map(customers.map((customer) => [customer.id, viewCustomer(customer)]));
  const buyers = new Map<string, Customer>();
  for (const [saleId, key] of keys) {
    const buyer = known.get(key ?? '');
    if (buyer?.email) buyers.set(saleId, buyer);
  }
  return buyers;
}
