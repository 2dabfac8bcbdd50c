import type { Sale } from '../histories/sale.ts';
import type { HeldSubscription, Holdings } from './holdings.ts';
import type { Model } from './model.ts';

// The cases that only a whole account can show: two subscriptions to one product, and a second trial.

export function accountCasesOf(sales: readonly Sale[], holdings: Holdings, model: Model): string[] {
  const payments = new Map(holdings.payments.map((payment) => [payment.id, payment]));
  const beginnings = new Map(
    sales
      .filter(({ foreign }) => !foreign)
      .flatMap((sale) =>
        sale.paymentIds.map(
          (id) => [payments.get(id)?.subscriptionId, { sale, first: payments.get(id) }] as const,
        ),
      ),
  );
  const successors = new Map(holdings.subscriptions.map((each) => [each.importedFrom, each]));
  const billed = new Map<string, Sale[]>();
  const tried = new Set<string>();
  const cases: string[] = [];

  // Paddle lists them as they began, Classic's first.
  for (const original of holdings.subscriptions) {
    if (!beginnings.has(original.id)) continue;
    const { sale, first } = beginnings.get(original.id);
    const { id, status, items }: HeldSubscription = successors.get(original.id) ?? original;
    const keys = items.map(({ productId }) => `${sale.account} ${productId}`);
    const mayHaveCase = !model.idleDuplicateIds.has(id);
    if (status === 'trialing' && mayHaveCase && keys.some((key) => tried.has(key)))
      cases.push(`repeat-trial ${id}`);
    if (sale.trialPaymentIds.includes(first.id)) tried.add(`${sale.account} ${first.items[0].productId}`);
    // A trial that moved to Billing goes on there, under Billing's product.
    if (status === 'trialing' && id !== original.id) for (const key of keys) tried.add(key);
    if (status === 'paused' || status === 'canceled') continue;
    const doubles = keys.some((key) => billed.get(key)?.some((other) => other !== sale));
    // Only a checkout can say so.
    const additional = sale.additional && sale.attemptId !== null;
    if (doubles && mayHaveCase && !additional) cases.push(`overlap ${id}`);
    for (const key of keys) billed.set(key, [...(billed.get(key) ?? []), sale]);
  }
  return cases;
}
