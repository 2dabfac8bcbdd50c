import { ProviderRefusal } from '@paddlock/domain';
import type { ProviderDetails } from '@paddlock/domain/ports';
import { z } from 'zod';
import { fromReply } from '../http.ts';
import { currency, link, listOf, readerOf } from '../values.ts';
import type { ClassicApi } from './api.ts';
import { minorUnits } from './money.ts';
import { decimal, time } from './values.ts';

const text = z.union([z.string(), z.number()]).transform(String);

const readSubscribers = readerOf(
  'subscribers',
  listOf(
    z.object({
      subscription_id: text,
      state: z.string(),
      update_url: link.nullish(),
      next_payment: z.object({ amount: text.pipe(decimal), currency, date: time }).nullish(),
      payment_information: z
        .object({
          payment_method: z.string(),
          card_type: text.nullish(),
          last_four_digits: text.nullish(),
          expiry_date: text.nullish(),
        })
        .nullish(),
    }),
  ),
);

/** Classic previews no price or change, and has no invoice to link to. */
export function classicDetails(api: ClassicApi): ProviderDetails {
  async function subscriber(subscriptionId: string) {
    const reply = await api.read('/subscription/users', { subscription_id: subscriptionId });
    const found = fromReply(() => readSubscribers(reply)).find(
      (row) => row.subscription_id === subscriptionId,
    );
    if (found) return found;
    throw new ProviderRefusal('not_found', `Paddle Classic lists no running subscription ${subscriptionId}`);
  }

  return {
    async outlook(subscriptionId) {
      const { state, next_payment: next } = await subscriber(subscriptionId);
      if (!next) return { nextCharge: null, amountDue: null };
      const money = { amount: minorUnits(next.amount, next.currency), currency: next.currency };
      // While it is past due, the next payment is the retry of the one that failed.
      return { nextCharge: { ...money, at: next.date }, amountDue: state === 'past_due' ? money : null };
    },

    async card(subscriptionId) {
      const { payment_information: method } = await subscriber(subscriptionId);
      if (!method) return null;
      const [, month, year] = /^(\d\d?)\/(\d{4})$/.exec(method.expiry_date ?? '') ?? [];
      return {
        type: method.payment_method,
        brand: method.card_type ?? null,
        last4: method.last_four_digits?.padStart(4, '0') ?? null,
        expiryMonth: month ? Number(month) : null,
        expiryYear: year ? Number(year) : null,
      };
    },

    async cardLink(subscriptionId) {
      const { update_url: url } = await subscriber(subscriptionId);
      if (url) return { url, transactionId: null };
      throw new ProviderRefusal(
        'not_supported',
        `Paddle Classic gave no link for subscription ${subscriptionId}`,
      );
    },
  };
}
