// Version 0.1 stored no payout, discount or country. An import fills them in, though its copy is no newer.

import { type AccountingDetails, type Revision, updatedAtOf } from '../../model/fact.ts';

type Snapshot = AccountingDetails & { readonly revision: Revision };

export function addsAccountingDetails(told: Snapshot, known: Snapshot): boolean {
  if (told.payout === undefined || known.payout !== undefined) return false;
  return updatedAtOf(told.revision) === updatedAtOf(known.revision);
}

export function accountingDetailsOf({
  payout,
  discount,
  discountCode,
  country,
}: AccountingDetails): AccountingDetails {
  const details = Object.entries({ payout, discount, discountCode, country });
  return Object.fromEntries(details.filter(([, value]) => value !== undefined));
}
