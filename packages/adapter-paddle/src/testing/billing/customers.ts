import { Refusal } from '../refusal.ts';
import type { Account } from './account.ts';
import { pageOf } from './listing.ts';
import { customerPayload } from './payloads.ts';
import type { Customer } from './records.ts';
import { newCustomer, parsed } from './requests.ts';
import type { Routes } from './routes.ts';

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

function requireFree(account: Account, email: string, askerId?: string): void {
  const holder = account.customerWith(email);
  if (holder && holder.id !== askerId)
    throw new Refusal(
      'customer_already_exists',
      `customer email conflicts with customer of id ${holder.id}`,
      409,
    );
}

export function updateCustomer(account: Account, customer: Customer, change: CustomerChange): Customer {
  requireFree(account, change.email ?? '', customer.id);
  return account.saveCustomer({ ...customer, ...change }, 'updated');
}

export function customerRoutes(account: Account): Routes {
  const { customers } = account;
  return {
    'POST /customers': ({ body }) => {
      const { email, name } = parsed(newCustomer, body);
      requireFree(account, email);
      return {
        status: 201,
        data: customerPayload(customerFor(account, { email, customerName: name ?? undefined })),
      };
    },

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
