import type { PricedItem } from '../../model/fact.ts';
import type { BasketItem, Checkout } from '../../model/order.ts';
import { groupBy, sum } from '../../values/lists.ts';
import { formatMoney } from '../../values/money.ts';
import { compareText } from '../../values/time.ts';

export interface Mismatch {
  readonly kind: 'underpaid' | 'plan-mismatch' | 'stale-link';
  readonly detail: string;
}

/** Compares list prices, never totals: tax, discounts, credit and trials are Paddle's to apply. */
export function compareWithBasket(
  { currency, items, alternatives }: Checkout,
  paid: readonly PricedItem[],
): Mismatch | null {
  if (paid.length > 0 && paid.every(({ priceId }) => alternatives?.includes(priceId))) return null;
  const ordered = groupBy(items, ({ priceId }) => priceId);
  const stranger = paid.find(({ priceId }) => !ordered.has(priceId) && !alternatives?.includes(priceId));
  if (stranger)
    return { kind: 'plan-mismatch', detail: `Paid for ${stranger.priceId}, which was not ordered` };
  const paidByPrice = groupBy(paid, ({ priceId }) => priceId);
  for (const [priceId, wanted] of ordered) {
    const got = paidByPrice.get(priceId) ?? [];
    const [wantedUnits, gotUnits] = [units(wanted), units(got)];
    if (gotUnits < wantedUnits) {
      return {
        kind: 'underpaid',
        detail: `Paid for ${gotUnits} of ${priceId}, but ${wantedUnits} were ordered`,
      };
    }
    const price = Math.max(...wanted.map(({ unitAmount }) => unitAmount ?? 0));
    const cheap = got.find(({ listPrice }) => listPrice?.currency === currency && listPrice.amount < price);
    if (cheap?.listPrice) {
      const detail = `${priceId} cost at most ${formatMoney(cheap.listPrice.amount, currency)}, but was ordered at ${formatMoney(price, currency)}`;
      return { kind: 'underpaid', detail };
    }
  }
  return null;
}

/** Whether all that it lacks is units, which another payment can add. */
export function isPartOfBasket(checkout: Checkout, paid: readonly PricedItem[]): boolean {
  const anyQuantity = { ...checkout, items: checkout.items.map((item) => ({ ...item, quantity: 0 })) };
  return compareWithBasket(checkout, paid) !== null && compareWithBasket(anyQuantity, paid) === null;
}

/** Whether `more` has any of the units that `paid` lacks. */
export function addsToBasket(
  { items }: Checkout,
  paid: readonly PricedItem[],
  more: readonly PricedItem[],
): boolean {
  return more.some(({ priceId }) => {
    const isIt = (item: { readonly priceId: string }): boolean => item.priceId === priceId;
    return units(paid.filter(isIt)) < units(items.filter(isIt));
  });
}

/** The order of a basket's lines does not matter. */
export function isSameCheckout(a: Checkout, b: Checkout): boolean {
  return a.account === b.account && a.currency === b.currency && spell(a.items) === spell(b.items);
}

function spell(items: readonly BasketItem[]): string {
  return JSON.stringify(
    mergedLines(items).map(({ priceId, quantity, unitAmount }) => [priceId, quantity, unitAmount]),
  );
}

/** One line for each price, in the order of their ids, with the highest amount that any expects. */
export function mergedLines(items: readonly BasketItem[]): BasketItem[] {
  return [...groupBy(items, ({ priceId }) => priceId)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([priceId, lines]) => {
      const amounts = lines.flatMap(({ unitAmount }) => unitAmount ?? []);
      return {
        priceId,
        quantity: units(lines),
        ...(amounts.length > 0 && { unitAmount: Math.max(...amounts) }),
      };
    });
}

function units(items: readonly { readonly quantity: number }[]): number {
  return sum(items, ({ quantity }) => quantity);
}
