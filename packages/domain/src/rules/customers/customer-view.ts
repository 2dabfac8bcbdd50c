import type { CustomerRecord } from '../../model/customer.ts';
import type { Customer } from '../../model/shapes/customer.ts';

export function viewCustomer({ provider, customerId, email, name }: CustomerRecord): Customer {
  return { provider: provider ?? '', id: customerId, email: email?.value ?? null, name: name?.value ?? null };
}
