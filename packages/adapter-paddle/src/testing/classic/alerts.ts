import { share } from '../money.ts';
import type { ClassicOrder, ClassicRefund, ClassicReview, ClassicSubscription, Purchase } from './records.ts';
import { classicTime, decimal } from './values.ts';
import type { Fields } from './vendor.ts';

// The fields of each alert. The seller's balance is in the currency of the sale.

function decimals(currency: string, amounts: Record<string, number>): Fields {
  return Object.fromEntries(
    Object.entries(amounts).map(([name, amount]) => [name, decimal(amount, currency)]),
  );
}

function checkout({ checkoutId, passthrough }: Purchase): Fields {
  return { checkout_id: checkoutId, passthrough, marketing_consent: '0' };
}

function buyer(purchase: Purchase): Fields {
  return { ...checkout(purchase), email: purchase.email, currency: purchase.currency };
}

function standing({ id, product, userId, status }: ClassicSubscription): Fields {
  return { subscription_id: id, subscription_plan_id: product.id, user_id: userId, status };
}

function seats({ quantity, unitAmount, currency }: Purchase): Fields {
  return { quantity: String(quantity), unit_price: decimal(unitAmount, currency) };
}

export function links({ id, userId }: ClassicSubscription): Fields {
  const link = (action: string): string =>
    `https://checkout.example.com/subscription/${action}?user=${userId}&subscription=${id}`;
  return { cancel_url: link('cancel'), update_url: link('update') };
}

function instalment(orderId: string, subscription: ClassicSubscription): Fields {
  return {
    ...standing(subscription),
    ...seats(subscription),
    subscription_payment_id: orderId.slice(orderId.indexOf('-') + 1),
    instalments: String(subscription.instalments),
  };
}

function sale(order: ClassicOrder): Fields {
  const { total, tax, fee, currency } = order;
  const earnings = total - tax - fee;
  return {
    ...buyer(order),
    ...decimals(currency, { sale_gross: total, payment_tax: tax, fee, earnings }),
    ...decimals(currency, {
      balance_gross: total,
      balance_tax: tax,
      balance_fee: fee,
      balance_earnings: earnings,
    }),
    balance_currency: currency,
    order_id: order.id,
    quantity: String(order.quantity),
    coupon: order.discount > 0 ? 'WELCOME' : '',
    country: order.country,
    customer_name: order.customerName,
    payment_method: total === 0 ? 'free' : 'card',
    receipt_url: `https://receipts.example.com/${order.id}`,
  };
}

/** What the next renewal will cost, with tax. */
export function nextPaymentOf({ unitAmount, quantity, carriedAmount, taxRate }: ClassicSubscription): number {
  const subtotal = Math.max(0, unitAmount * quantity + carriedAmount);
  return subtotal + Math.round(subtotal * taxRate);
}

export function paymentSucceeded(order: ClassicOrder): Fields {
  const { product } = order;
  return {
    ...sale(order),
    product_id: product.id,
    product_name: product.name,
    used_price_override: order.unitAmount === product.amount ? '0' : '1',
    ip: '192.0.2.1',
  };
}

export function subscriptionPaymentSucceeded(order: ClassicOrder, subscription: ClassicSubscription): Fields {
  return {
    ...sale(order),
    ...instalment(order.id, subscription),
    plan_name: order.product.name,
    initial_payment: order.kind === 'initial' ? '1' : '0',
    next_bill_date: subscription.nextBillDate,
    next_payment_amount: decimal(nextPaymentOf(subscription), order.currency),
  };
}

export function subscriptionPaymentFailed(
  subscription: ClassicSubscription,
  unpaid: NonNullable<ClassicSubscription['unpaid']>,
  retryDate: string,
): Fields {
  return {
    ...buyer(subscription),
    ...instalment(unpaid.orderId, subscription),
    ...links(subscription),
    order_id: unpaid.orderId,
    amount: decimal(nextPaymentOf(subscription), subscription.currency),
    attempt_number: String(unpaid.attempts),
    next_retry_date: retryDate,
  };
}

function subscriptionAlert(subscription: ClassicSubscription): Fields {
  return { ...buyer(subscription), ...standing(subscription), linked_subscriptions: '' };
}

export function subscriptionCreated(subscription: ClassicSubscription): Fields {
  return {
    ...subscriptionAlert(subscription),
    ...seats(subscription),
    ...links(subscription),
    next_bill_date: subscription.nextBillDate,
    source: 'example.com/pricing',
  };
}

export function subscriptionUpdated(old: ClassicSubscription, current: ClassicSubscription): Fields {
  const terms = (age: string, { quantity, unitAmount, currency }: ClassicSubscription): Fields => ({
    [`${age}_quantity`]: String(quantity),
    ...decimals(currency, { [`${age}_unit_price`]: unitAmount, [`${age}_price`]: unitAmount * quantity }),
  });
  const { pause } = current;
  return {
    ...subscriptionAlert(current),
    ...links(current),
    ...terms('old', old),
    ...terms('new', current),
    old_status: old.status,
    old_subscription_plan_id: old.product.id,
    old_next_bill_date: old.nextBillDate,
    next_bill_date: current.nextBillDate,
    ...(pause && {
      paused_at: classicTime(pause.at),
      paused_from: `${pause.from} 00:00:00`,
      paused_reason: pause.reason,
    }),
  };
}

export function subscriptionCancelled(subscription: ClassicSubscription): Fields {
  return {
    ...subscriptionAlert(subscription),
    ...seats(subscription),
    cancellation_effective_date: subscription.cancellationDate ?? '',
  };
}

export function feeRefundedBy({ type, total }: ClassicRefund, order: ClassicOrder): number {
  return type === 'vat' ? 0 : share(order.fee, total, order.total);
}

export function refunded(
  refund: ClassicRefund,
  order: ClassicOrder,
  subscription: ClassicSubscription | undefined,
): Fields {
  const { total, tax } = refund;
  const fee = feeRefundedBy(refund, order);
  const amounts = {
    gross_refund: total,
    tax_refund: tax,
    fee_refund: fee,
    earnings_decrease: total - tax - fee,
  };
  const twins = Object.fromEntries(
    Object.entries(amounts).map(([name, amount]) => [`balance_${name}`, amount]),
  );
  return {
    ...buyer(order),
    ...decimals(order.currency, { amount: total, ...amounts, ...twins }),
    ...(subscription && {
      ...instalment(order.id, subscription),
      initial_payment: order.kind === 'initial' ? '1' : '0',
    }),
    balance_currency: order.currency,
    order_id: order.id,
    quantity: String(order.quantity),
    refund_type: refund.type,
    refund_reason: refund.reason,
  };
}

/** In cents. It converts to other currencies at par. */
export const DISPUTE_FEE_USD = 2000;

/** `amount` includes the fee, and `balance_amount` does not. A closing alert returns both. */
export function disputed(order: ClassicOrder, status: 'open' | 'closed'): Fields {
  return {
    ...buyer(order),
    order_id: order.id,
    ...decimals(order.currency, {
      amount: order.total + DISPUTE_FEE_USD,
      balance_amount: order.total,
      balance_fee: DISPUTE_FEE_USD,
    }),
    balance_currency: order.currency,
    fee_usd: decimal(DISPUTE_FEE_USD, 'USD'),
    status,
  };
}

export function reviewed({ id, status, createdAt }: ClassicReview, order: ClassicOrder): Fields {
  return {
    ...checkout(order),
    ...(status !== 'pending' && { order_id: order.id }),
    case_id: id,
    status,
    risk_score: '81.5',
    created_at: classicTime(createdAt),
    product_id: order.product.id,
    customer_user_id: order.userId,
    customer_email_address: order.email,
  };
}

export function fulfillment(order: ClassicOrder): Fields {
  const { total, tax, fee, currency } = order;
  return {
    ...decimals(currency, {
      p_price: order.unitAmount,
      p_sale_gross: total,
      p_tax_amount: tax,
      p_paddle_fee: fee,
    }),
    p_order_id: order.id,
    p_product_id: order.product.id,
    p_quantity: String(order.quantity),
    p_currency: currency,
    p_country: order.country,
    p_earnings: JSON.stringify({ 1: decimal(total - tax - fee, currency) }),
    passthrough: order.passthrough,
  };
}
