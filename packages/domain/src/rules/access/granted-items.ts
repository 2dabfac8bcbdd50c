import type { SubscriptionItem } from '../../model/fact.ts';
import type { Term } from '../../model/term.ts';
import { compareInstants, compareText } from '../../values/time.ts';
import { billedAtOf, plainItem } from '../renewals/terms.ts';
import { type Charges, type Fails, type Footing, termsFrom } from './footing.ts';
import { type ItemStep, quantityOf } from './item-steps.ts';

type Items = readonly SubscriptionItem[];

/** A step, with its charge if that can still take the step back. */
type Change = Pick<ItemStep, 'items' | 'charge'>;

/** What is left of the reported items without each change whose charge has failed, and each refunded line. */
export function itemsOn(charges: Charges, footing: Footing, fails: Fails, reported: Items): Items {
  const { steps } = charges;
  if (steps.length === 0) return reported;
  // A paid period pays for its items, whatever became of the change that brought them.
  const current = new Set<Term | null>(termsFrom(charges, footing));
  const changes = steps
    .slice(0, footing.undone ? stepBefore(steps, footing.undone) + 1 : undefined)
    .map(({ items, charge }, index) => ({ items, charge: index > 0 && current.has(charge) ? charge : null }));
  const standing = changes.filter(({ charge }) => charge === null || !fails(charge));
  const items = itemsAfter(changes, fails);
  const { base } = footing;
  const ended = base === standing.at(-1)?.charge ? [] : (base?.refundedPriceIds ?? []);
  return items
    .filter(({ priceId }) => !ended.includes(priceId) || isBoughtAgain(priceId, standing, base))
    .map(plainItem)
    .sort((a, b) => compareText(a.priceId, b.priceId));
}

function stepBefore(steps: readonly ItemStep[], change: Term): number {
  const own = steps.findIndex(({ charge }) => charge === change);
  if (own >= 0) return Math.max(0, own - 1);
  return Math.max(
    0,
    steps.findLastIndex(({ at }) => compareInstants(at, billedAtOf(change)) <= 0),
  );
}

/** Plays the changes forward, and skips those that have failed. */
function itemsAfter(changes: readonly Change[], fails: Fails): Items {
  let had: Items = [];
  for (const [index, { items, charge }] of changes.entries()) {
    if (charge === null) had = items;
    else if (!fails(charge)) {
      const paidFor = withChange(had, (changes[index - 1] as Change).items, items, charge);
      had = charge.refundedPriceIds ? withLinesUndone(paidFor, had, charge.refundedPriceIds) : paidFor;
    }
  }
  return had;
}

/**
 * A charge pays only for what its change touched, so a small add-on does not bring back an upgrade
 * that has failed. A change to that upgrade itself replaces it, and grants as reported.
 */
function withChange(had: Items, before: Items, after: Items, charge: Term): Items {
  const isTouched = ({ priceId }: SubscriptionItem): boolean =>
    quantityOf(before, priceId) !== quantityOf(after, priceId) || quantityOf(charge.items, priceId) > 0;
  const unpaid = before.filter(({ priceId, quantity }) => quantity > quantityOf(had, priceId));
  if (unpaid.length === 0 || unpaid.some(isTouched)) return after;
  return [...had.filter((item) => !isTouched(item)), ...after.filter(isTouched)];
}

/** The refunded lines of a change give way to what they replaced. Its other lines stay. */
function withLinesUndone(items: Items, before: Items, refundedPriceIds: readonly string[]): Items {
  const kept = items.filter(({ priceId }) => !refundedPriceIds.includes(priceId));
  return [...kept, ...before.filter(({ priceId }) => quantityOf(kept, priceId) === 0)];
}

/**
 * Whether the price was taken off the subscription after `base`, and a change that is paid for has put it
 * back.
 */
function isBoughtAgain(priceId: string, standing: readonly Change[], base: Term | undefined): boolean {
  const lastWithout = standing.findLastIndex(({ items }) => quantityOf(items, priceId) === 0);
  const charge = lastWithout < 0 ? null : standing[lastWithout + 1]?.charge;
  return Boolean(charge && charge !== base && quantityOf(charge.items, priceId) > 0);
}
