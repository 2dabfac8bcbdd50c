import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { UNSERVED } from './countries.ts';

// The bodies that Paddle's API accepts. Like Paddle, these refuse unknown fields.

const amount = z.string().regex(/^\d+$/).transform(Number);
const quantity = z.int().min(1);
const currency = z.string().regex(/^[A-Z]{3}$/);
const time = z.iso.datetime({ offset: true });
const timing = z.enum(['next_billing_period', 'immediately']).nullish();
const onResume = z.enum(['continue_existing_billing_period', 'start_new_billing_period']).optional();
const customData = z.record(z.string(), z.unknown()).nullish();

const unitPrice = z.strictObject({ amount, currency_code: currency });
const cycle = z.strictObject({ interval: z.enum(['day', 'week', 'month', 'year']), frequency: quantity });

const customPrice = z.object({
  description: z.string().min(2),
  name: z.string().nullish(),
  product_id: z.string().optional(),
  unit_price: unitPrice,
  unit_price_overrides: z
    .array(z.strictObject({ country_codes: z.array(z.string()), unit_price: unitPrice }))
    .default([]),
  billing_cycle: cycle.nullish(),
  trial_period: z.object({ interval: z.literal('day'), frequency: quantity }).nullish(),
  tax_mode: z.enum(['account_setting', 'external', 'internal', 'location']).optional(),
  quantity: z.strictObject({ minimum: quantity, maximum: quantity }).optional(),
  custom_data: customData,
});

export type CustomPrice = z.output<typeof customPrice>;

export const newTransaction = z.strictObject({
  items: z
    .array(
      z.union([
        z.strictObject({ price_id: z.string(), quantity }),
        z.strictObject({ price: customPrice, quantity }),
      ]),
    )
    .min(1)
    .max(100),
  customer_id: z.string().nullish(),
  address_id: z.string().nullish(),
  currency_code: currency.nullish(),
  discount_id: z.string().nullish(),
  custom_data: customData,
  collection_mode: z.literal('automatic').optional(),
  checkout: z.strictObject({ url: z.string().nullish() }).nullish(),
});

export const pricingPreview = z.strictObject({
  items: z
    .array(z.strictObject({ price_id: z.string(), quantity }))
    .min(1)
    .max(100),
  currency_code: currency.nullish(),
  discount_id: z.string().nullish(),
  address: z
    .strictObject({
      country_code: z
        .string()
        .regex(/^[A-Z]{2}$/)
        .refine((code) => !UNSERVED.includes(code), 'Paddle does not sell there'),
      postal_code: z.string().nullish(),
    })
    .nullish(),
  customer_ip_address: z.string().nullish(),
});

export const newCustomer = z.strictObject({ email: z.email(), name: z.string().nullish() });

export const transactionUpdate = z.strictObject({ status: z.literal('canceled') });

export const subscriptionUpdate = z
  .strictObject({
    items: z
      .array(z.strictObject({ price_id: z.string(), quantity: quantity.optional() }))
      .min(1)
      .max(100)
      .optional(),
    proration_billing_mode: z
      .enum([
        'prorated_immediately',
        'prorated_next_billing_period',
        'full_immediately',
        'full_next_billing_period',
        'do_not_bill',
      ])
      .optional(),
    on_payment_failure: z.enum(['prevent_change', 'apply_change']).optional(),
    next_billed_at: time.optional(),
    scheduled_change: z.null().optional(),
    custom_data: customData,
  })
  .refine(
    (body) => (body.items ?? body.next_billed_at) === undefined || body.proration_billing_mode !== undefined,
    {
      path: ['proration_billing_mode'],
      message: 'is required when items or next_billed_at change',
    },
  );

export const cancellation = z.strictObject({ effective_from: timing });
export const pausing = z.strictObject({
  effective_from: timing,
  resume_at: time.nullish(),
  on_resume: onResume,
});
export const resumption = z.strictObject({
  effective_from: z.literal('immediately').or(time).nullish(),
  on_resume: onResume,
});
export const portalSession = z.strictObject({ subscription_ids: z.array(z.string()).max(25).optional() });

const adjustedItem = z.discriminatedUnion('type', [
  z.strictObject({ item_id: z.string(), type: z.literal('full'), amount: amount.nullish() }),
  z.strictObject({ item_id: z.string(), type: z.literal('partial'), amount }),
]);

export const newAdjustment = z
  .strictObject({
    action: z.enum(['refund', 'credit']),
    transaction_id: z.string(),
    reason: z.string().regex(/\S/),
    type: z.enum(['full', 'partial']).default('partial'),
    tax_mode: z.enum(['internal', 'external']).optional(),
    items: z.array(adjustedItem).min(1).max(100).nullish(),
  })
  .refine(({ type, items }) => (type === 'full') === !items, {
    path: ['items'],
    message: 'is required for a partial adjustment, and not allowed for a full one',
  })
  .refine(({ type, tax_mode }) => type === 'partial' || tax_mode === undefined, {
    path: ['tax_mode'],
    message: 'is only for a partial adjustment',
  });

export function parsed<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const errors = result.error.issues.map(({ path, message }) => ({ field: path.join('.'), message }));
  throw new Refusal('bad_request', 'Invalid request', 400, errors);
}
