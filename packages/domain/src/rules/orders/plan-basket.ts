import type { Checkout, OrderRecord } from '../../model/order.ts';
import { choosePrice, type PlanBook } from '../../model/plans.ts';
import { PaddlockError } from '../../values/errors.ts';
import { accountId } from '../../values/ids.ts';
import { hadTrial } from '../accounts/trials.ts';
import type { Books } from '../books.ts';

interface PlanChoice {
  readonly plan: string;
  readonly price?: string | undefined;
  readonly seats?: number | undefined;
  readonly skipTrial?: boolean | undefined;
}

/** What a checkout by plan sells to a newcomer, and to an account that has had a trial. */
export interface PlanOffer {
  readonly firstPriceId: string;
  readonly laterPriceId: string;
  readonly quantity: number;
}

/** A trial belongs to a price at Paddle, so skipping it means selling another price. */
export function offerOf(plans: PlanBook, { plan: name, price, seats = 1, skipTrial }: PlanChoice): PlanOffer {
  const plan = plans.named(name);
  const priceName = choosePrice(plan, price);
  const usual = plan.prices[priceName] as string;
  const withoutTrial = plan.withoutTrial[priceName];
  if (skipTrial && withoutTrial === undefined) {
    throw new PaddlockError(
      'invalid',
      `skipTrial: The plan ${name} has no \`withoutTrial\` price for ${priceName}. Add one, or the same id if it has no trial`,
    );
  }
  const laterPriceId = skipTrial === false ? usual : (withoutTrial ?? usual);
  return { firstPriceId: skipTrial ? laterPriceId : usual, laterPriceId, quantity: seats };
}

export function basketOfPlan(
  books: Books,
  order: OrderRecord,
  account: string,
  { firstPriceId, laterPriceId, quantity }: PlanOffer,
): Pick<Checkout, 'items' | 'alternatives'> {
  // A repeated checkout keeps the price that it had. By now its own payment may have used up the account's
  // trial.
  const isLater = order.checkout
    ? order.checkout.items[0]?.priceId === laterPriceId
    : hadTrial(books.accounts.get(accountId(account)));
  return {
    items: [{ priceId: isLater ? laterPriceId : firstPriceId, quantity }],
    alternatives: books.plans.ids?.prices ?? [],
  };
}
