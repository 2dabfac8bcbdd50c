import type { PricedItem } from '../../model/fact.ts';
import type { SubscriptionRecord, TermConcern } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import { sum } from '../../values/lists.ts';
import { compareInstants, type Instant, plus } from '../../values/time.ts';
import { PRESUMED } from '../access/arrears.ts';
import { type Charges, chargesOf, footingOf, hasFailed, isTroubled, termsFrom } from '../access/footing.ts';
import { itemsOn } from '../access/granted-items.ts';
import { bringsAbout, exceeds, quantityOf, SAME_ACT_MS } from '../access/item-steps.ts';
import { billedAtOf, latestPaidTerm, outlasts } from '../renewals/terms.ts';
import { firstOrderBlockOf, type SubscriptionState, stateOf } from '../subscriptions/state.ts';

export interface TimedConcern extends TermConcern {
  /** Null when it is a concern already. */
  readonly from: Instant | null;
}

/** Where access and money differ, now or once a date has come. */
export function subscriptionConcernsOf(subscription: SubscriptionRecord): TimedConcern[] {
  const state = stateOf(subscription);
  const charges = chargesOf(subscription, state);
  const live = state.status !== 'canceled';
  const unpaid = live ? debts(charges) : uncollectedChanges(subscription, charges);
  // While the first order blocks the subscription, each later order opens its own case. See
  // `paymentConcerns`.
  if (state.block !== null) return [...unpaid, ...duplicateStillBilled(subscription, state, charges)];
  if (live) unpaid.push(...paymentsTakenBack(subscription, state, charges));
  const explained = charges.openers.some((opener) =>
    unpaid.some(({ transactionId }) => transactionId === opener.transactionId && opener.block !== null),
  );
  const ungranted = [...(explained ? [] : keptForNothing(state, charges)), ...paidAfterStop(state, charges)];
  return [...unpaid, ...ungranted];
}

function concern(
  kind: TermConcern['kind'],
  { transactionId }: Term,
  detail: string,
  from: Instant | null = null,
): TimedConcern {
  return { kind, transactionId, detail, from };
}

/** A duplicate whose money has gone back will be charged again, so its case stays open until it is stopped. */
function duplicateStillBilled(
  subscription: SubscriptionRecord,
  { status, scheduledChange, takesOverAt }: SubscriptionState,
  { terms }: Charges,
): TimedConcern[] {
  const isStopped = status === 'canceled' || scheduledChange?.action === 'cancel';
  if (isStopped || takesOverAt !== null || firstOrderBlockOf(subscription) !== 'duplicate') return [];
  const latest = terms.findLast(({ kind, debt }) => kind === 'full' && !debt);
  if (!latest?.block) return [];
  const detail = `This payment was ${latest.block}, but Paddle goes on billing its duplicate subscription ${subscription.id}. Cancel that`;
  return [concern('duplicate', latest, detail)];
}

function debts({ terms, openers }: Charges): TimedConcern[] {
  const paid = openers.findLast(({ debt }) => debt === undefined);
  return terms.flatMap((term, index) => {
    const { debt } = term;
    if (debt === undefined) return [];
    if (term.transactionId === PRESUMED) {
      // The charge's own event is most likely on its way, and its order is the place for the case.
      const detail = 'The subscription fell past due as its plan was changed, so that change is unpaid';
      return paid ? [concern('unpaid', paid, detail, plus(debt.dueAt, SAME_ACT_MS))] : [];
    }
    if (debt.canceledAt === null)
      return [concern('unpaid', term, overdueDetail(term), debt.overdue ? null : debt.dueAt)];
    const superseded = openers.some((opener) => terms.indexOf(opener) > index);
    return superseded
      ? []
      : [concern('unpaid', term, 'Its invoice was canceled, and the subscription goes on')];
  });
}

export function overdueDetail({ invoiced }: { readonly invoiced?: true }): string {
  return invoiced
    ? 'Its invoice is overdue'
    : 'The charge for this plan change has failed, and the subscription goes on';
}

/** The plan changes that were refunded or disputed, while Paddle still bills for what they brought. */
export function changesTakenBack(charges: Charges, { items }: SubscriptionState): Term[] {
  const current = termsFrom(charges, footingOf(charges, hasFailed));
  return charges.steps.flatMap(({ charge }, index) => {
    if (charge === null || charge.debt || !isTroubled(charge) || !current.includes(charge)) return [];
    return exceeds(items, charges.steps[index - 1]?.items ?? []) ? [charge] : [];
  });
}

function paymentsTakenBack(
  { inheritance }: SubscriptionRecord,
  state: SubscriptionState,
  charges: Charges,
): TimedConcern[] {
  const changes = changesTakenBack(charges, state);
  return termsFrom(charges, footingOf(charges, hasFailed)).flatMap((term) => {
    const invoice = term.invoiced && term.block !== null && charges.openers.includes(term);
    const change = changes.includes(term) || inheritance?.unpaidChangeIds?.includes(term.transactionId);
    if (!invoice && !change) return [];
    const detail = `This ${change ? 'plan change' : 'invoice'} was ${term.block ?? 'refunded'}, and Paddle goes on billing for it. Change or cancel the subscription`;
    return [concern('unpaid', term, detail)];
  });
}

const isKept = ({ block, debt, free }: Term): boolean => block === null && !debt && !free;

/** Changes that were paid for on top of something whose money has gone back. */
function keptForNothing(state: SubscriptionState, charges: Charges): TimedConcern[] {
  const isLost = ({ block }: Term): boolean => block !== null;
  const footing = footingOf(charges, isLost);
  const { base, undone } = footing;
  if (base === undefined) return [];
  const lost = isLost(base) ? base : undone;
  const later = termsFrom(charges, { base: lost ?? base, undone })
    .slice(1)
    .filter(isKept);
  if (lost) {
    const detail = `This payment is kept but grants nothing, since ${lost.transactionId} was ${lost.block}`;
    return later.map((term) => concern('ungranted', term, detail));
  }
  const ended = base.refundedPriceIds;
  if (ended === undefined) return [];
  const granted = itemsOn(charges, footing, isLost, state.items);
  const detail = `This payment is kept but grants nothing, since its line of ${base.transactionId} was refunded`;
  return later
    .filter(
      ({ items }) =>
        items.length > 0 &&
        items.every(({ priceId }) => ended.includes(priceId) && quantityOf(granted, priceId) === 0),
    )
    .map((term) => concern('ungranted', term, detail));
}

function paidAfterStop({ status, stopsAt }: SubscriptionState, { terms }: Charges): TimedConcern[] {
  if (stopsAt === null) return [];
  return terms.flatMap((term) => {
    const { paidAt } = term;
    if (!isKept(term) || !paidAt || compareInstants(paidAt, stopsAt) <= 0 || !outlasts(term, paidAt))
      return [];
    // The payment for a resumption can be reported before the resumption.
    const from = status === 'paused' ? plus(paidAt, SAME_ACT_MS) : null;
    return [
      concern(
        'ungranted',
        term,
        `This was paid after the subscription was ${status}, so it grants nothing`,
        from,
      ),
    ];
  });
}

/** An upgrade that Paddlock asked to bill with the next renewal, which never came. */
function uncollectedChanges(
  { deferredChanges }: SubscriptionRecord,
  { terms, steps }: Charges,
): TimedConcern[] {
  const paid = latestPaidTerm(terms);
  const renewedAt = terms.findLast(
    (term) =>
      term.renewal && term.kind === 'full' && !term.debt && steps.every(({ charge }) => charge !== term),
  );
  const uncollected = deferredChanges.some(
    ({ items, askedAt }) =>
      (!renewedAt || compareInstants(billedAtOf(renewedAt), askedAt) < 0) &&
      steps.some((step, index) => {
        const before = steps[index - 1];
        return (
          before &&
          !step.charge &&
          bringsAbout(items, askedAt, step, before) &&
          costsMore(step.items, before.items)
        );
      }),
  );
  const detail = 'A plan change was to be billed with the next renewal, but the subscription ended first';
  return paid && uncollected ? [concern('unpaid', paid, detail)] : [];
}

/** Without the prices, anything added is taken to cost more. */
function costsMore(items: readonly PricedItem[], before: readonly PricedItem[]): boolean {
  if ([...items, ...before].some(({ listPrice }) => !listPrice)) return exceeds(items, before);
  const cost = (list: readonly PricedItem[]): number =>
    sum(list, ({ listPrice, quantity }) => (listPrice?.amount ?? 0) * quantity);
  return cost(items) > cost(before);
}
