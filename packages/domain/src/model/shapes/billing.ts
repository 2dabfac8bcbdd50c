import { z } from 'zod';
import { formatMoney } from '../../values/money.ts';
import { instantOutput } from '../../values/output.ts';
import type { PlanName, Plans, PriceName } from '../plans.ts';
import { subscriptionSchema } from './subscription.ts';

const money = z.object({
  amount: z.int().describe('In minor units'),
  currency: z.string(),
  formatted: z.string().describe('In English, such as `$49.00`'),
});

export type Money = z.output<typeof money>;

export function moneyOf(amount: number, currency: string): Money {
  return { amount, currency, formatted: formatMoney(amount, currency) };
}

const charge = money.extend({ at: instantOutput });

const cardSchema = z.object({
  type: z.string().describe('`card`, `paypal` and so on'),
  brand: z.string().nullable(),
  last4: z.string().nullable(),
  expiryMonth: z.int().nullable(),
  expiryYear: z.int().nullable(),
});

export type Card = z.output<typeof cardSchema>;

const gapSchema = z.object({
  what: z.enum(['prices', 'nextCharge', 'amountDue', 'card']),
  subscriptionId: z.string().nullable(),
  code: z
    .string()
    .describe('`provider_unavailable`, `provider_refused`, `not_configured`, `not_found` or `overloaded`'),
  cause: z.string().describe('For you, and not for the buyer'),
  knownAt: instantOutput
    .nullable()
    .describe('When the value given in its place was read. Null if there is none'),
});

/** Something that Paddle could not be asked just now. */
export type Gap = z.output<typeof gapSchema>;

const missing = z.array(gapSchema).describe('What Paddle could not be asked. Empty when the answer is whole');

const duration = z.object({ interval: z.string(), frequency: z.int() });

export const priceListSchema = z.object({
  country: z.string().nullable(),
  data: z.array(
    z.object({
      plan: z.string(),
      price: z.string(),
      priceId: z.string(),
      total: money.nullable().describe('Of one seat, with tax. It and the rest are null while missing'),
      tax: money.nullable(),
      interval: z.string().nullable().describe('`day`, `week`, `month` or `year`. Null for a one-time price'),
      frequency: z.int().nullable(),
      trial: duration.nullable(),
      trialDays: z.int().nullable().describe('The trial in days, with a month as 30'),
      seats: z.object({ minimum: z.int(), maximum: z.int() }).nullable(),
    }),
  ),
  missing,
});

type Listed = z.output<typeof priceListSchema>['data'][number];

export type PriceList<Defined extends Plans = Plans> = Omit<z.output<typeof priceListSchema>, 'data'> & {
  data: (Listed & { plan: PlanName<Defined>; price: PriceName<Defined> })[];
};

const invoiceSchema = z.object({
  orderId: z.string(),
  transactionId: z.string(),
  subscriptionId: z.string().nullable(),
  number: z.string().nullable(),
  at: instantOutput.describe('When it was paid, or else billed'),
  status: z.enum(['paid', 'partially_refunded', 'refunded', 'disputed', 'due', 'overdue']),
  total: money.describe('With tax, and before credit'),
  charged: money.describe("After credit: what the buyer's bank shows"),
  refunded: money,
  hasPdf: z.boolean().describe('Whether it has an invoice link'),
});

export type Invoice = z.output<typeof invoiceSchema>;

const planChoice = {
  plan: z.string().nullable().describe('The highest plan among the items. Null where no plan lists any'),
  price: z.string().nullable().describe("The price's name in that plan"),
  seats: z.int().nullable(),
};

export const billingSchema = z.object({
  account: z.string(),
  subscriptions: z
    .array(
      subscriptionSchema.extend({
        ...planChoice,
        scheduledChange: subscriptionSchema.shape.scheduledChange
          .unwrap()
          .extend(planChoice)
          .nullable()
          .describe('Only a change of items has a plan'),
        renewsAt: instantOutput.nullable().describe('From the books, so known even while Paddle is down'),
        nextCharge: charge.nullable().describe('With tax, and after discounts and credit'),
        amountDue: money.nullable().describe('What is past due or invoiced, and unpaid'),
        card: cardSchema.nullable(),
      }),
    )
    .describe('Those that are not canceled come first, and the newest first'),
  invoices: z.array(invoiceSchema).describe('The newest first'),
  missing,
});

export type BilledSubscription = z.output<typeof billingSchema>['subscriptions'][number];

export type Billing<Defined extends Plans = Plans> = Omit<z.output<typeof billingSchema>, 'subscriptions'> & {
  subscriptions: (BilledSubscription & {
    plan: PlanName<Defined> | null;
    price: PriceName<Defined> | null;
  })[];
};

export const changePreviewSchema = z.object({
  effectiveAt: instantOutput.describe('When the account would have the new items'),
  now: money.describe('What would be collected at once, after credit'),
  credit: money.describe('What the unused time is worth. Any that is left over lowers later charges'),
  next: charge.nullable(),
  recurring: money.describe('A usual period from then on'),
});

export type ChangePreview = z.output<typeof changePreviewSchema>;

export const invoiceLinkSchema = z.object({ url: z.string().describe('A PDF. The link lasts an hour') });

export const cardLinkSchema = z.object({
  url: z.string(),
  transactionId: z
    .string()
    .nullable()
    .describe('For `Paddle.Checkout.open`, in place of the link. Null on Classic'),
});
