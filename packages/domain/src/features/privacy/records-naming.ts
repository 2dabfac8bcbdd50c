import type { RecordOf } from '../../model/kinds.ts';
import { SEVERAL_ACCOUNTS } from '../../model/named-accounts.ts';
import type { RecordRepository } from '../../ports/record-repository.ts';
import type { Database } from '../shared/database.ts';

/** Each record that names one of the accounts, once, among a few that do not. */
export async function* recordsThatMayName<Name extends 'orders' | 'subscriptions' | 'emails'>(
  database: Database,
  kind: Name,
  accounts: readonly string[],
): AsyncGenerator<RecordOf<Name>> {
  const filters = [
    ...accounts.map((account) => ({ account })),
    ...[...accounts, SEVERAL_ACCOUNTS].map((otherAccount) => ({ otherAccount })),
  ];
  const seen = new Set<string>();
  for (const filter of filters) {
    const records = database.everyRow((store, page) =>
      (store[kind] as RecordRepository<RecordOf<Name>, 'account' | 'otherAccount'>).list({
        ...page,
        ...filter,
      }),
    );
    for await (const record of records) {
      if (!seen.has(record.id)) yield record;
      seen.add(record.id);
    }
  }
}
