import { Refusal } from '../refusal.ts';
import type { Account } from './account.ts';
import { pageOf } from './listing.ts';
import { customerPayload } from './payloads.ts';
import type { Routes } from './reads.ts';
import type { Customer } from './records.ts';

export interface Identity {
  /** Default: the customer who has `email`, or else a new one. */
  readonly customerId?: string | undefined;
  /** Default: one that no other customer has. */
  readonly email?: string | undefined;
  readonly customerName?: string | undefined;
}

export type CustomerChange = Partial<Pick<Customer, 'email' | 'name' | 'status'>>;

/** As at Paddle, whoever types a known email buys as that customer. */
export function customerFor(
  account: Account,
  { customerId, email, customerName }: Identity,
  importedFrom: string | null = null,
): Customer {
  const known = customerId ? account.customers.find(customerId) : account.customerWith(email ?? '');
  if (known) return known;
  const id = customerId ?? account.world.ids.billing('ctm');
  const createdAt = account.world.time.next();
  return account.saveCustomer(
    {
      id,
      email: email ?? `buyer+${id.slice(-16)}@example.com`,
      name: customerName ?? null,
      status: 'active',
      importedFrom,
      createdAt,
      updatedAt: createdAt,
    },
    importedFrom === null ? 'created' : 'imported',
  );
}

export function updateCustomer(account: Account, customer: Customer, change: CustomerChange): Customer {
  const holder = account.customerWith(change.email ?? '');
  if (holder && holder.id !== customer.id)
    throw new Refusal('customer_already_exists', `That email belongs to customer ${holder.id}`, 409);
  return account.saveCustomer({ ...customer, ...change }, 'updated');
}

export function customerRoutes({ customers }: Account): Routes {
  return {
    'GET /customers/:id': ({ id }) => ({ data: customerPayload(customers.get(id)) }),

    'GET /customers': ({ url }) => {
      // Paddle lists archived entities only when it is asked to.
      const listed = customers.list(url.searchParams.has('status') ? {} : { status: 'active' });
      const { records, pagination } = pageOf(listed, url, {
        defaultPageSize: 50,
        largestPageSize: 200,
        filters: {
          id: (record) => record.id,
          email: (record) => record.email,
          status: (record) => record.status,
        },
      });
      return { data: records.map(customerPayload), pagination };
    },
  };
}
