import type { CustomerFact, Fact } from '@paddlock/domain/ports';
import { email, nameOf, textOrNull } from '../values.ts';
import { type Alert, CLASSIC, revisionOfAlert } from './values.ts';

/** Classic has no customer events. The alerts of sales and subscriptions name the buyer instead. */
export function customerFacts(alert: Alert, others: readonly Fact[]): CustomerFact[] {
  const address = textOrNull(email, alert.fields.email);
  const payment = others.find((fact) => fact.type === 'payment');
  if (address === null || !(payment ?? others.some(({ type }) => type === 'subscription'))) return [];
  return [
    {
      type: 'customer',
      provider: CLASSIC,
      customerId: alert.customerId,
      email: address,
      // Only a payment's alert has the name, so the silence of another withdraws none.
      name: nameOf(alert.fields.customer_name) ?? undefined,
      at: alert.time,
      revision: revisionOfAlert(alert, 0, false),
      boughtAt: payment?.snapshot.kind === 'purchase' ? alert.time : undefined,
      changesUnannounced: true,
    },
  ];
}
