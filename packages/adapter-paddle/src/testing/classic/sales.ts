import { feeOn } from '../money.ts';
import { requireWhole } from '../refusal.ts';
import type { Cycle } from '../timeline.ts';
import { paymentSucceeded, subscriptionCreated, subscriptionPaymentSucceeded } from './alerts.ts';
import {
  type ClassicOrder,
  type ClassicProduct,
  type ClassicSubscription,
  type Purchase,
  purchaseOf,
} from './records.ts';
import { dateAfter } from './values.ts';
import type { Vendor } from './vendor.ts';

export interface ProductOptions {
  /** Per unit, in minor units. */
  readonly amount: number;
  /** Default USD. */
  readonly currency?: string;
  /** Makes it a plan. */
  readonly interval?: Cycle['interval'];
  readonly frequency?: number;
  readonly trialDays?: number;
  readonly name?: string;
  readonly id?: string;
}

export interface ClassicBuyer {
  /** Default: a new user. */
  readonly userId?: string;
  readonly email?: string;
  readonly customerName?: string;
  /** Default US. */
  readonly country?: string;
  /** 0.2 for 20%, added to the price. Default 0. */
  readonly taxRate?: number;
  /** A coupon's worth on this payment, in minor units. */
  readonly discount?: number;
}

export interface SaleOptions extends ClassicBuyer {
  readonly productId: string;
  readonly quantity?: number;
  /** An object is sent as JSON. */
  readonly passthrough?: string | object;
  /** Overrides the product's price. */
  readonly unitAmount?: number;
  readonly currency?: string;
}

export function addProduct({ products, world }: Vendor, options: ProductOptions): ClassicProduct {
  const { interval, frequency = 1 } = options;
  return products.put({
    id: options.id ?? world.ids.classic(),
    name: options.name ?? 'Inkwell Studio',
    amount: requireWhole('amount', options.amount, 0),
    currency: options.currency ?? 'USD',
    cycle: interval === undefined ? null : { interval, frequency },
    trialDays: options.trialDays ?? null,
  });
}

/** Books a payment and sends its alert. `subscription` is as the payment leaves it. */
export function takePayment(
  vendor: Vendor,
  payer: Purchase,
  {
    id,
    kind,
    subtotal,
    discount = 0,
  }: Pick<ClassicOrder, 'id' | 'kind'> & { subtotal: number; discount?: number },
  subscription?: ClassicSubscription,
): ClassicOrder {
  const purchase = purchaseOf(payer);
  const net = Math.max(0, subtotal - requireWhole('discount', discount, 0));
  const tax = Math.round(net * purchase.taxRate);
  const order = vendor.addOrder({
    ...purchase,
    id,
    kind,
    subscriptionId: subscription?.id ?? null,
    nextBillDate: subscription?.nextBillDate ?? null,
    discount,
    total: net + tax,
    tax,
    fee: feeOn(net + tax, tax),
    openDisputes: 0,
    paidAt: vendor.world.time.next(),
  });
  if (subscription === undefined) vendor.emit('payment_succeeded', id, () => paymentSucceeded(order));
  else
    vendor.emit('subscription_payment_succeeded', id, () =>
      subscriptionPaymentSucceeded(order, subscription),
    );
  return order;
}

export function nextOrderId({ world }: Vendor, { orderNumber }: ClassicSubscription): string {
  return `${orderNumber}-${world.ids.classic()}`;
}

export function sell(vendor: Vendor, options: SaleOptions): ClassicOrder {
  const { ids } = vendor.world;
  const product = vendor.products.get(options.productId);
  const { passthrough = '', userId = ids.classic(), discount = 0 } = options;
  const orderNumber = ids.classic();
  const purchase: Purchase = {
    product,
    quantity: requireWhole('quantity', options.quantity ?? 1, 1),
    unitAmount: requireWhole('unitAmount', options.unitAmount ?? product.amount, 0),
    currency: options.currency ?? product.currency,
    taxRate: options.taxRate ?? 0,
    checkoutId: `${orderNumber}-chre5f0a9c41d7e-83b6d20c17`,
    passthrough: typeof passthrough === 'string' ? passthrough : JSON.stringify(passthrough),
    userId,
    email: options.email ?? `buyer+${userId}@example.com`,
    // Not ASCII, so that every signature tests byte lengths.
    customerName: options.customerName ?? 'Zoë Tester & Co',
    country: options.country ?? 'US',
  };
  const subtotal = purchase.unitAmount * purchase.quantity;
  const { cycle, trialDays } = product;
  if (cycle === null)
    return takePayment(vendor, purchase, { id: orderNumber, kind: 'one_off', subtotal, discount });

  const today = vendor.today();
  const subscription = vendor.subscriptions.put({
    ...purchase,
    id: ids.classic(),
    status: trialDays ? 'trialing' : 'active',
    cycle,
    orderNumber,
    periodStartDate: today,
    nextBillDate: dateAfter(today, trialDays ? { interval: 'day', frequency: trialDays } : cycle),
    instalments: 1,
    carriedAmount: 0,
    unpaid: null,
    pause: null,
    cancellationDate: null,
  });
  vendor.emit('subscription_created', subscription.id, () => subscriptionCreated(subscription));
  const id = nextOrderId(vendor, subscription);
  return takePayment(
    vendor,
    purchase,
    { id, kind: 'initial', subtotal: trialDays ? 0 : subtotal, discount },
    subscription,
  );
}
