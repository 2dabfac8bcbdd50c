import { isDeepStrictEqual } from 'node:util';
import { type CustomerRecord, type EmailRecord, emailKeyOf, predatesErasure } from '../../model/customer.ts';
import type { SaleRecord } from '../../model/sale-terms.ts';
import type { Repositories } from '../../ports/store.ts';
import { byId } from '../../values/lists.ts';
import { sortable } from '../../values/time.ts';
import type { Fault } from './finding.ts';
import type { Examiner } from './sweep.ts';

export function customerExaminer({ customers, emails }: Repositories): Examiner<CustomerRecord> {
  return {
    list: (query) => customers.list(query),
    get: (ids) => customers.get(ids),
    async prepare(rows) {
      const known = await emailsOf(emails, rows);
      return function* ({ id, email, name, sightings, claims }) {
        const keys = [...new Set(sightings.map(({ emailKey }) => emailKey))];
        if (email === null ? keys.length > 0 || name !== null : !keys.includes(emailKeyOf(email.value)))
          yield ['customer', 'Its email and name do not fit the history of its emails'];
        if (keys.some((key) => !known.get(key)?.customerKeys.includes(id)))
          yield ['customer', 'One of its emails does not lead to it'];
        const due = keys.flatMap((key) => known.get(key)?.claim ?? []);
        if (!isDeepStrictEqual(new Set(claims), new Set(due)))
          yield ['claim', 'Its claims are not those on its emails'];
      };
    },
  };
}

export function emailExaminer({ customers, emails }: Repositories): Examiner<EmailRecord> {
  return {
    list: (query) => emails.list(query),
    get: (ids) => emails.get(ids),
    async prepare(rows) {
      const known = byId(await customers.get([...new Set(rows.flatMap(({ customerKeys }) => customerKeys))]));
      return function* ({ id, claim, vouchedFor, customerKeys }) {
        if (claim !== null && !vouchedFor.includes(claim.account))
          yield ['claim', 'It is claimed by an account that it was not vouched for'];
        if (customerKeys.some((key) => !known.get(key)?.sightings.some(({ emailKey }) => emailKey === id)))
          yield ['customer', 'It leads to a customer who never had it'];
      };
    },
  };
}

/** Works out afresh, from the claims themselves, whose each sale is that names no account. */
export async function buyerJudge(
  { customers, emails }: Repositories,
  sales: readonly SaleRecord[],
): Promise<(sale: SaleRecord) => Iterable<Fault>> {
  const rows = await customers.get([...new Set(sales.flatMap(({ buyer }) => buyer?.customerKey ?? []))]);
  const known = byId(rows);
  const claims = await emailsOf(emails, rows);
  return function* (sale) {
    const { buyer, createdAt } = sale;
    if (buyer === null) {
      if (restsOnCustomer(sale)) yield ['claim', 'It names no account, yet no claim can reach it'];
      return;
    }
    const customer = known.get(buyer.customerKey);
    if (customer === undefined) return yield ['claim', 'Its customer is missing'];
    // Deferred work has yet to move it, or an erasure has taken the evidence.
    if (customer.dueAtMs !== null || predatesErasure(buyer.boughtAt ?? createdAt, customer)) return;
    const boughtAt = buyer.boughtAt === null ? '' : sortable(buyer.boughtAt);
    let [then] = customer.sightings;
    for (const sighting of customer.sightings) {
      if (then && sortable(then.at) < boughtAt && sortable(sighting.at) <= boughtAt) then = sighting;
    }
    const claimant = claims.get(then?.emailKey ?? '')?.claim?.account;
    if (buyer.account !== (claimant ?? (customer.keepsBareId ? customer.customerId : null)))
      yield ['claim', 'Its account is not the one that claimed the email which it was bought with'];
  };
}

function restsOnCustomer(sale: SaleRecord): boolean {
  if (sale.assignedAccount !== null || sale.recordedOwner !== undefined) return false;
  if ('payments' in sale) {
    const snapshot = sale.payments[0]?.snapshot ?? sale.payments[0]?.bill;
    const hasCustomer = Boolean(snapshot?.customerId ?? snapshot?.emailKey);
    return sale.attemptId === null && snapshot?.kind === 'purchase' && snapshot.unowned && hasCustomer;
  }
  const { inheritance, origin, fields } = sale;
  return (
    !inheritance?.account && !origin?.account && fields.unowned?.value === true && 'customerId' in fields
  );
}

async function emailsOf(
  emails: Repositories['emails'],
  customers: readonly CustomerRecord[],
): Promise<Map<string, EmailRecord>> {
  const keys = customers.flatMap(({ sightings }) => sightings.map(({ emailKey }) => emailKey));
  return byId(await emails.get([...new Set(keys)]));
}
