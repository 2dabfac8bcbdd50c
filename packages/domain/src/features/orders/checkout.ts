import { z } from 'zod';
import { emailKeyOf } from '../../model/customer.ts';
import { accountKey, emailKey, orderKey } from '../../model/keys.ts';
import type { Checkout, CustomData } from '../../model/order.ts';
import type { ByPlanNames, Plans } from '../../model/plans.ts';
import type { Order } from '../../model/shapes/order.ts';
import { vouchAtCheckout } from '../../rules/customers/claims.ts';
import { mergedLines } from '../../rules/orders/basket.ts';
import { customDataOf } from '../../rules/orders/checkout-seal.ts';
import { checkOut } from '../../rules/orders/commands.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { basketOfPlan, offerOf } from '../../rules/orders/plan-basket.ts';
import { attemptOrderId } from '../../values/ids.ts';
import {
  accountInput,
  amountInput,
  currencyInput,
  emailInput,
  idInput,
  parseInput,
  quantityInput,
} from '../../values/input.ts';
import { planNameInput } from '../plans/plans-input.ts';
import type { Needs } from '../shared/needs.ts';
import { attemptIdInput } from './read-orders.ts';

/** Paddle's own limit on a transaction. */
export const MOST_ITEMS = 100;

const BASKET_FIELDS = ['currency', 'items'] as const;
const PLAN_FIELDS = ['plan', 'price', 'seats', 'skipTrial'] as const;

export const checkoutInput = z
  .strictObject({
    attemptId: attemptIdInput.describe('Unguessable, and the same for every retry of one purchase'),
    account: accountInput,
    email: emailInput
      .nullish()
      .describe("You have verified that it is the account's. It is claimed, if no other account has it"),
    currency: currencyInput.optional().describe('Required with `items`'),
    items: z
      .array(
        z.strictObject({
          priceId: idInput.describe('For Classic, the product or plan id'),
          quantity: quantityInput,
          unitAmount: amountInput.optional().describe('The list price that you expect, in minor units'),
        }),
      )
      .min(1)
      .max(MOST_ITEMS)
      .optional(),
    plan: planNameInput.optional().describe('In place of `items` and `currency`'),
    price: planNameInput.optional().describe("The name of one of the plan's prices. Default: its only one"),
    seats: quantityInput.optional().describe('With `plan`. Default: 1'),
    skipTrial: z
      .boolean()
      .optional()
      .describe(
        "Sell the plan's `withoutTrial` price. Default: if it has one, and the account has had a trial",
      ),
    discountCode: z.string().trim().max(100).nullish().describe('Passed on in `open`, for Paddle to check'),
    additional: z.boolean().default(false).describe('Sell it even if the account already subscribes to it'),
  })
  .superRefine((input, context) => {
    const byPlan = input.plan !== undefined;
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    for (const field of byPlan ? BASKET_FIELDS : PLAN_FIELDS) {
      if (input[field] !== undefined)
        refuse(field, byPlan ? 'Not allowed with `plan`' : 'Allowed only with `plan`');
    }
    for (const field of byPlan ? [] : BASKET_FIELDS) {
      if (input[field] === undefined) refuse(field, 'Required, unless `plan` is given');
    }
  });

type Given = z.input<typeof checkoutInput>;

export type CheckoutInput<Defined extends Plans = Plans> = Omit<Given, 'plan' | 'price'> &
  ByPlanNames<Defined>;

/** The argument of `Paddle.Checkout.open`. It is plain JSON. */
export interface CheckoutOpening {
  items: { priceId: string; quantity: number }[];
  customData: { [Key in keyof CustomData]: CustomData[Key] };
  customer?: { email: string };
  discountCode?: string;
}

export interface CheckoutResult {
  readonly order: Order;
  /** Give this to Paddle.js as `customData`, or as JSON text in Classic's `passthrough`. */
  readonly customData: CustomData;
  readonly open: CheckoutOpening;
  /** False when this attempt already had its order. */
  readonly created: boolean;
}

export async function checkout(
  needs: Needs<'engine' | 'settings' | 'restores'>,
  given: Given,
): Promise<CheckoutResult> {
  const { engine, settings, restores } = needs;
  const input = parseInput(checkoutInput, given);
  const { attemptId, account, email, plan, currency = '', items = [], discountCode, additional } = input;
  const offer = plan === undefined ? null : offerOf(settings.plans, { ...input, plan });
  const vouched = email ? { emailKey: emailKeyOf(email) } : {};
  const id = attemptOrderId(attemptId);
  // A seal is worth nothing if the database has lost its key.
  if (restores.isStale) await restores.check();
  const result = await engine.change({
    keys: [orderKey(id), ...(vouched.emailKey ? [emailKey(vouched.emailKey)] : []), accountKey(account)],
    decide(books) {
      // What the email claims is committed first: it may be the subscription, or the trial, that decides this checkout.
      if (vouchAtCheckout(books, { account, ...vouched })) return null;
      const order = books.orders.get(id);
      order.attemptId = attemptId;
      const created = checkOut(books, order, {
        account,
        currency,
        ...(offer ? basketOfPlan(books, order, account, offer) : { items }),
        ...vouched,
        ...(additional && { additional }),
      });
      return { order, created };
    },
    answer(decided): CheckoutResult | null {
      if (decided === null) return null;
      const { order, created } = decided;
      const stored = order.checkout as Checkout;
      const customData = customDataOf(
        { storeName: settings.storeName, provenance: restores },
        attemptId,
        stored,
      );
      const open: CheckoutOpening = {
        items: mergedLines(stored.items).map(({ priceId, quantity }) => ({ priceId, quantity })),
        customData,
        ...(email && { customer: { email } }),
        ...(discountCode && { discountCode }),
      };
      return { order: viewOrder(order), customData, open, created };
    },
  });
  return result ?? checkout(needs, given);
}
