import type { AccountRecord, LiveSubscription } from '../../model/account.ts';
import type { Concern } from '../../model/case.ts';
import type { Checkout } from '../../model/order.ts';
import { AlreadySubscribed } from '../../values/errors.ts';
import { accountId } from '../../values/ids.ts';
import type { Books } from '../books.ts';
import { byBeginning } from './trials.ts';

/** A buyer who checks out for what they already subscribe to wants a change of plan, not a second bill. */
export function refuseSecondSubscription(books: Books, { account, items }: Checkout): void {
  const live = books.accounts
    .get(accountId(account))
    .live.filter(
      ({ recordedUntil }) => recordedUntil === undefined || Date.parse(recordedUntil) > books.nowMs,
    );
  if (live.length === 0) return;
  for (const { id: priceId, productId } of books.prices.getAll(items.map((item) => item.priceId))) {
    const held = live.find((subscription) =>
      subscription.items.some((item) => item.priceId === priceId || item.productId === productId),
    );
    if (held) throw new AlreadySubscribed(held.id, `${priceId}, or its product,`);
    const onPlan =
      books.plans.ids?.lists({ priceId, productId }) && live.find(({ planFit }) => planFit === 'listed');
    if (onPlan) throw new AlreadySubscribed(onPlan.id, 'a plan');
  }
}

/** A checkout names only prices, so their products are learnt from the subscriptions that have them. */
export function learnPrices(books: Books, { items }: LiveSubscription): void {
  const prices = books.prices.getAll(items.map(({ priceId }) => priceId));
  for (const [index, price] of prices.entries()) price.productId = items[index]?.productId ?? null;
}

/** The overlaps, repeated trials and stray sales among an account's subscriptions, by the order that each case is on. */
export function doubleBillingConcerns({ live, trials }: AccountRecord): Map<string, Concern[]> {
  const concerns = new Map<string, Concern[]>();
  const holders = new Map<string, LiveSubscription[]>();
  const onPlans: LiveSubscription[] = [];
  for (const subscription of live
    .filter(({ recordedUntil }) => recordedUntil === undefined)
    .sort(byBeginning)) {
    const { id, items, caseOrderId, additional, duplicate, trialing, planFit } = subscription;
    const productIds = items.map(({ productId }) => productId);
    const found: Concern[] = [];
    // Subscriptions bought on one checkout, such as three seats and then two more, are one purchase.
    const earlier = productIds
      .map((productId) => holders.get(productId)?.find((other) => other.caseOrderId !== caseOrderId))
      .find(Boolean);
    if (earlier && !additional) {
      const detail = `${id} bills for what ${earlier.id} already gives this account. Cancel one of them, and refund it if the buyer did not mean it`;
      found.push({ kind: 'overlap', reference: id, detail });
    } else if (planFit === 'listed' && !additional) {
      const other = onPlans.find((each) => each.caseOrderId !== caseOrderId);
      const detail = `${id} and ${other?.id} both bill this account for a plan. Cancel one of them, and refund it if the buyer did not mean it`;
      if (other) found.push({ kind: 'overlap', reference: id, detail });
    }
    if (planFit === 'listed' && !additional) onPlans.push(subscription);
    if (planFit === 'stray') {
      const prices = items.map(({ priceId }) => priceId).join(', ');
      const detail = `${id} bills for ${prices}, which gives no plan. List it in a plan, or change or cancel the subscription`;
      found.push({ kind: 'plan-mismatch', reference: id, detail });
    }
    const tried = trials.find(
      (trial) => productIds.includes(trial.productId) && byBeginning(trial, subscription) < 0,
    );
    if (tried && trialing) {
      const detail = `${id} is a trial of ${tried.productId}, which this account has already tried in ${tried.firstId}`;
      found.push({ kind: 'repeat-trial', reference: id, detail });
    }
    if (caseOrderId !== null && !duplicate && found.length > 0)
      concerns.set(caseOrderId, [...(concerns.get(caseOrderId) ?? []), ...found]);
    for (const productId of productIds) {
      if (holders.get(productId)?.push(subscription) === undefined) holders.set(productId, [subscription]);
    }
  }
  return concerns;
}
