// Paddle reports a plan change twice, as new items and as a charge, and neither names the other.
// They are paired here by their items and their times.

import { type PricedItem, type SubscriptionItem, updatedAtOf } from '../../model/fact.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import { compareInstants, compareText, HOUR_MS, type Instant, preciseMsOf } from '../../values/time.ts';
import { billedAtOf, openingTerms, outlasts } from '../renewals/terms.ts';

/** How far apart Paddle's times for one act may be. */
export const SAME_ACT_MS = HOUR_MS;

export function isSameAct(a: Instant, b: Instant): boolean {
  return Math.abs(Date.parse(a) - Date.parse(b)) < SAME_ACT_MS;
}

/** The items that a subscription had, until the next step. */
export interface ItemStep {
  readonly items: readonly PricedItem[];
  /** They came into force after `afterMs`, and were first seen at `at`. */
  readonly afterMs: number;
  readonly at: Instant;
  /** The change's own charge, if it had one. */
  charge: Term | null;
}

/** Earliest first. The last has the items that Paddle now reports. */
export function itemStepsOf(
  subscription: SubscriptionRecord,
  terms: readonly Term[],
  reported: readonly SubscriptionItem[],
): ItemStep[] {
  const steps: ItemStep[] = [];
  let afterMs = -Infinity;
  for (const { items, at } of sightingsOf(subscription, reported)) {
    const last = steps.at(-1);
    if (!last || !isSame(last.items, items)) steps.push({ items, afterMs, at, charge: null });
    afterMs = Math.max(afterMs, preciseMsOf(at));
  }
  const pastDueAt = subscription.itemHistory.flatMap((report) => report.pastDueAt ?? []);
  for (const charge of pairCharges(steps, terms)) {
    const step = stepPaidLate(steps, charge, pastDueAt);
    if (step) step.charge = charge;
    else addMissedStep(steps, charge);
  }
  return steps;
}

function sightingsOf(
  { itemHistory, terms, fields, createdAt }: SubscriptionRecord,
  reported: readonly SubscriptionItem[],
): Pick<ItemStep, 'items' | 'at'>[] {
  // The history is in the order of its revisions, which settles ties.
  const seen = itemHistory
    .flatMap(({ items, seenAt }) => seenAt.map((at) => ({ items, at })))
    .sort((a, b) => compareInstants(a.at, b.at));
  const last = seen.at(-1);
  if (!last || !isSame(last.items, reported))
    seen.push({ items: reported, at: updatedAtOf(fields.items?.revision ?? '') ?? createdAt });
  // After an import, only a payment tells what came before the first report.
  const firstAt = (seen[0] as (typeof seen)[number]).at;
  const earlier = openingTerms(terms).findLast(
    (term) => term.kind === 'full' && compareInstants(billedAtOf(term), firstAt) < 0,
  );
  if (!earlier?.items.length) return seen;
  const items = earlier.items.filter((item) => item === find(earlier.items, item.priceId));
  return [{ items, at: billedAtOf(earlier) }, ...seen];
}

/** Classic calls every payment a renewal, but a real one does not start inside time that is paid for. */
function possibleCharges(terms: readonly Term[]): Term[] {
  return terms.filter((term, index) => {
    const previous = terms[index - 1];
    if (term.kind === 'full')
      return term.renewal && previous !== undefined && outlasts(previous, term.startsAt);
    return term.kind !== 'typed';
  });
}

/** Pairs the closest first. Returns the charges that are left over. */
function pairCharges(steps: readonly ItemStep[], terms: readonly Term[]): Term[] {
  const charges = possibleCharges(terms);
  // The first items that are known came by a change only if no payment shows what was there before.
  const mayBeFirst = (charge: Term): boolean =>
    terms.slice(0, terms.indexOf(charge) + 1).every(({ kind }) => kind !== 'full');
  const pairs = steps.flatMap((step, index) =>
    charges
      .filter((charge) => index > 0 || mayBeFirst(charge))
      .filter((charge) => bringsAbout(charge.items, billedAtOf(charge), step, steps[index - 1]))
      .map((charge) => ({
        step,
        charge,
        inexact: charge.items.some(({ priceId, quantity }) => quantity !== quantityOf(step.items, priceId)),
        gapMs: Math.abs(preciseMsOf(billedAtOf(charge)) - preciseMsOf(step.at)),
      })),
  );
  pairs.sort((a, b) => Number(a.inexact) - Number(b.inexact) || a.gapMs - b.gapMs);
  const left = new Set(charges);
  for (const { step, charge } of pairs) if (step.charge === null && left.delete(charge)) step.charge = charge;
  return [...left];
}

/** Whether these items, billed or asked for at that time, can be the change from `before` to `step`. */
export function bringsAbout(
  items: readonly Pick<SubscriptionItem, 'priceId' | 'quantity'>[],
  at: Instant,
  step: ItemStep,
  before: ItemStep | undefined,
): boolean {
  const atMs = Date.parse(at);
  return (
    atMs > step.afterMs - SAME_ACT_MS &&
    atMs < Date.parse(step.at) + SAME_ACT_MS &&
    items.every(({ priceId, quantity }) => quantity <= quantityOf(step.items, priceId)) &&
    items.some(({ priceId }) => quantityOf(step.items, priceId) !== quantityOf(before?.items ?? [], priceId))
  );
}

/** Classic dates a charge by the try that succeeded, which can be days after a change that left it past due. */
function stepPaidLate(
  steps: readonly ItemStep[],
  charge: Term,
  pastDueAt: readonly Instant[],
): ItemStep | undefined {
  const step = steps.slice(1).findLast(({ at }) => compareInstants(at, billedAtOf(charge)) <= 0);
  if (charge.kind !== 'full' || step?.charge !== null || !isSame(step.items, charge.items)) return undefined;
  return pastDueAt.some((at) => isSameAct(at, step.at)) ? step : undefined;
}

/** A charge between two reports shows items that neither of them has. */
function addMissedStep(steps: ItemStep[], charge: Term): void {
  const at = billedAtOf(charge);
  const index = steps.findIndex((step) => step.afterMs < preciseMsOf(at) && compareInstants(at, step.at) < 0);
  const [before, after] = [steps[index - 1], steps[index]];
  if (!before || !after) return;
  if (charge.items.every(({ priceId, quantity }) => quantity === quantityOf(before.items, priceId))) return;
  const kept = before.items.filter(
    ({ priceId }) => !find(charge.items, priceId) && find(after.items, priceId),
  );
  const items = [...kept, ...charge.items].sort((a, b) => compareText(a.priceId, b.priceId));
  steps.splice(index, 0, { items, afterMs: after.afterMs, at, charge });
}

function find<Item extends SubscriptionItem>(items: readonly Item[], priceId: string): Item | undefined {
  return items.find((item) => item.priceId === priceId);
}

export function quantityOf(items: readonly SubscriptionItem[], priceId: string): number {
  return find(items, priceId)?.quantity ?? 0;
}

/** Whether `items` has anything that `other` lacks. */
export function exceeds(items: readonly SubscriptionItem[], other: readonly SubscriptionItem[]): boolean {
  return items.some(({ priceId, quantity }) => quantity > quantityOf(other, priceId));
}

function isSame(a: readonly SubscriptionItem[], b: readonly SubscriptionItem[]): boolean {
  return !exceeds(a, b) && !exceeds(b, a);
}
