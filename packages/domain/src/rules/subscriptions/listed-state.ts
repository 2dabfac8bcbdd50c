// A provider's list shows a subscription as it is now, with no word of when it became so.

import { isListed, type SubscriptionFields, type SubscriptionStatus } from '../../model/fact.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { isEqual } from '../../values/lists.ts';

type Fields = Partial<SubscriptionFields>;

/** The fields that the books have otherwise. Where they agree, an event's fuller word stays, and a rerun writes nothing. */
export function newsIn(listed: Fields, { fields }: SubscriptionRecord): Fields {
  const known: Fields = Object.fromEntries(Object.entries(fields).map(([name, { value }]) => [name, value]));
  const [theirs, ours] = [gistOf(listed), gistOf(known)];
  return Object.fromEntries(Object.entries(listed).filter(([name]) => !isEqual(theirs[name], ours[name])));
}

/** A list only estimates when a period began, and when a stop takes effect. */
function gistOf(fields: Fields): Record<string, unknown> {
  return {
    ...fields,
    state: fields.state?.status,
    period: fields.period === null ? null : fields.period?.endsAt,
  };
}

/** The status that the host takes it to have. It was not told of one that came from a list. */
export function statusHeard(before: SubscriptionRecord, now: SubscriptionRecord): SubscriptionStatus {
  const heard = before.announced?.status ?? 'active';
  const { state } = now.fields;
  const isConfirmed =
    isListed(before.fields.state?.revision) && !isListed(state?.revision) && state?.value.status === heard;
  return isConfirmed && heard !== 'trialing' ? 'active' : heard;
}
