import { type SubscriptionFact, type SubscriptionFields, updatedAtOf } from '../../model/fact.ts';
import type { SubscriptionRecord, Update } from '../../model/subscription.ts';
import { sum } from '../../values/lists.ts';
import { compareInstants, compareText } from '../../values/time.ts';

const MOST_UPDATES = 16;

const timeOf = ({ revision }: { readonly revision: string }): string => updatedAtOf(revision) ?? '';
const statusAfter = ({ fields }: Update) => fields.state.status;

/**
 * Classic's times have whole seconds, and its alert ids within a second are in no fixed order. Each
 * update names the status before it, so those of one second chain, and the chain's last link stands.
 * Call this once the fact's fields have been merged by revision.
 */
export function orderSimultaneousUpdates(subscription: SubscriptionRecord, fact: SubscriptionFact): void {
  const { revision, previousStatus: from } = fact;
  const { account: _account, customerId: _customerId, state, ...terms } = fact.fields;
  if (from === undefined || state === undefined || state.status === 'canceled') return;
  const known = subscription.latestUpdates ?? [];
  if (known.some((each) => each.revision === revision || timeOf(each) > timeOf(fact))) return;
  const updates = [
    ...known.filter((each) => timeOf(each) === timeOf(fact)),
    { revision, from, fields: { state, ...terms } },
  ]
    .sort((a, b) => compareText(b.revision, a.revision))
    .slice(0, MOST_UPDATES);
  subscription.latestUpdates = updates;

  const newest = updates[0]?.revision ?? revision;
  const fields: Update['fields'] = Object.assign(
    {},
    ...updates.toReversed().map((each) => each.fields),
    lastOf(updates)?.fields,
  );
  for (const [name, value] of Object.entries(fields)) {
    const merged = subscription.fields[name as keyof SubscriptionFields];
    if (merged !== undefined && merged.revision > newest) continue;
    subscription.fields = { ...subscription.fields, [name]: { value, revision: newest } };
  }
}

/** Takes them highest revision first, which decides wherever their statuses do not. */
function lastOf(updates: readonly Update[]): Update | undefined {
  // The chain ends in the status that was entered more often than it was left.
  const ending = updates.find((update) => {
    const status = statusAfter(update);
    return sum(updates, (each) => Number(statusAfter(each) === status) - Number(each.from === status)) > 0;
  });
  // Otherwise it ends where it began. A failure came first if another update has moved the bill date on.
  return ending ?? updates.find((each) => statusAfter(each) !== 'past_due' || !isOutdated(each, updates));
}

function isOutdated({ fields: { period } }: Update, updates: readonly Update[]): boolean {
  return updates.some(
    ({ fields }) => period && fields.period && compareInstants(fields.period.endsAt, period.endsAt) > 0,
  );
}
