import {
  type CustomerRecord,
  customerKeyOf,
  emailKeyOf,
  predatesErasure,
  type Sighting,
} from '../../model/customer.ts';
import type { CustomerFact } from '../../model/fact.ts';
import { including, keepIfEqual } from '../../values/lists.ts';
import { compareInstants, compareText, type Instant } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { touchesErasedSale } from '../privacy/erase-customer.ts';
import { copyClaim } from './claims.ts';

/** Each Classic renewal is a sighting. Past this many, those that show no change are dropped. */
const MOST_SIGHTINGS = 16;

export function recordCustomer(books: Books, fact: CustomerFact): void {
  const { provider, customerId, email, name, at, revision } = fact;
  // A Classic alert tells of its sale first, and then of the buyer.
  if (touchesErasedSale(books)) return;

  const emailKey = emailKeyOf(email);
  const customer = books.customers.get(customerKeyOf({ provider, customerId, emailKey }) as string);
  if (staysErased(customer, fact.boughtAt)) return;
  customer.provider = provider;
  customer.customerId = customerId;
  const isNewEmail = customer.sightings.every((sighting) => sighting.emailKey !== emailKey);
  const record = isNewEmail ? books.emails.get(emailKey) : null;
  const since = fact.boughtAt ?? earliestUseOf(fact, customer);
  if (record?.erasedAtMs != null && (since === undefined || predatesErasure(since, record))) {
    if (customer.email === null) customer.erasedAtMs = record.erasedAtMs;
    return;
  }
  customer.unknownAtProvider = false;
  if (customer.email === null || revision > customer.email.revision)
    customer.email = { value: email, revision };
  if (name !== undefined && (customer.name === null || revision > customer.name.revision))
    customer.name = { value: name, revision };

  if (record !== null) {
    record.customerKeys = including(record.customerKeys, customer.id);
    copyClaim(record, customer);
  }
  customer.sightings = keepIfEqual(
    customer.sightings,
    withSighting(customer.sightings, { at, revision, emailKey }),
  );
}

/** A renewal or an update can be the first word of an email that the customer has had for years. */
function earliestUseOf(fact: CustomerFact, { email, sightings }: CustomerRecord): Instant | undefined {
  if (email === null) return fact.createdAt;
  if (!fact.changesUnannounced) return fact.at;
  return sightings.findLast(({ at }) => compareInstants(at, fact.at) <= 0)?.at;
}

/** Only a new purchase makes an erased buyer known again. */
export function staysErased(customer: CustomerRecord, boughtAt: Instant | undefined): boolean {
  if (customer.erasedAtMs === null || customer.email !== null) return false;
  return boughtAt === undefined || predatesErasure(boughtAt, customer);
}

function withSighting(known: readonly Sighting[], next: Sighting): Sighting[] {
  const sorted = [...known, next].sort(
    (a, b) => compareInstants(a.at, b.at) || compareText(a.revision, b.revision),
  );
  const tooMany = sorted.length > MOST_SIGHTINGS;
  return sorted.filter(({ at, emailKey }, index) => {
    const previous = sorted[index - 1];
    if (previous?.emailKey !== emailKey) return true;
    // Of several sightings of one email in a row, the last stays. A change of email that is reported late
    // cannot have come before it.
    return tooMany ? sorted[index + 1]?.emailKey !== emailKey : compareInstants(previous.at, at) !== 0;
  });
}
