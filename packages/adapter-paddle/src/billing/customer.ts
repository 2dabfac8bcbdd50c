import { type CustomerFact, revisionOf } from '@paddlock/domain/ports';
import { z } from 'zod';
import { email, id, nameOf, readerOf } from '../values.ts';
import { anything, BILLING, type Carrier, instant, takenAt } from './values.ts';

const readCustomer = readerOf(
  'customer',
  z.object({
    id,
    email,
    name: anything,
    import_meta: anything,
    created_at: instant.optional().catch(undefined),
    updated_at: instant,
  }),
);

export function customerFact(entity: unknown, carrier?: Carrier): CustomerFact {
  const customer = readCustomer(entity);
  return {
    type: 'customer',
    provider: BILLING,
    customerId: customer.id,
    email: customer.email,
    name: nameOf(customer.name),
    at: customer.updated_at,
    // An import's record is new, but its buyer is not.
    createdAt: customer.import_meta ? undefined : customer.created_at,
    revision: revisionOf({ final: false, statusRank: 0, ...takenAt(customer.updated_at, carrier) }),
  };
}
