import type { Period } from '@paddlock/domain/ports';
import { share, sum } from '../money.ts';
import { countriesPayingIn } from './countries.ts';
import type {
  Adjustment,
  Amounts,
  Customer,
  Discount,
  Item,
  PaymentAttempt,
  Price,
  Subscription,
  Transaction,
} from './records.ts';

// Records in Paddle's JSON shapes. Payouts are in the currency of the sale.

/** For the entities that the fake only names, one per record: addresses, invoices and discounts. */
function relatedId(prefix: string, id: string | null): string | null {
  return id === null ? null : `${prefix}_${id.slice(-26)}`;
}

export function periodPayload(period: Period | null): object | null {
  return period && { starts_at: period.startsAt, ends_at: period.endsAt };
}

function collectionPayload({ termsDays }: Transaction | Subscription): object {
  if (termsDays === null) return { collection_mode: 'automatic', billing_details: null };
  return {
    collection_mode: 'manual',
    billing_details: {
      enable_checkout: false,
      payment_terms: { interval: 'day', frequency: termsDays },
      purchase_order_number: 'PO-1001',
      additional_information: null,
    },
  };
}

function prorationPayload({ proration }: { readonly proration?: Item['proration'] }): object | null {
  return proration ? { rate: String(proration.rate), billing_period: periodPayload(proration.period) } : null;
}

export function amountsPayload({ subtotal, discount, tax, total }: Amounts, units = 1): object {
  const each = (amount: number): string => String(Math.round(amount / units));
  return { subtotal: each(subtotal), discount: each(discount), tax: each(tax), total: each(total) };
}

export function pricePayload(price: Price): object {
  return {
    id: price.id,
    product_id: price.productId,
    name: price.name,
    description: `${price.name}, at the list price shown on the pricing page`,
    type: price.custom ? 'custom' : 'standard',
    status: price.archived ? 'archived' : 'active',
    billing_cycle: price.cycle,
    trial_period:
      price.trialDays === null
        ? null
        : { interval: 'day', frequency: price.trialDays, requires_payment_method: !price.cardless },
    tax_mode: price.taxIncluded ? 'internal' : 'account_setting',
    unit_price: { amount: String(price.amount), currency_code: price.currency },
    unit_price_overrides: Object.entries(price.localAmounts).map(([currency, amount]) => ({
      country_codes: countriesPayingIn(currency),
      unit_price: { amount: String(amount), currency_code: currency },
    })),
    quantity: price.seats,
    custom_data: price.customData,
    import_meta: null,
    created_at: price.createdAt,
    updated_at: price.createdAt,
  };
}

/** As wordy as a real product, since payload size is part of what a webhook costs. */
export function productPayload({ productId, productName, createdAt }: Price): object {
  return {
    id: productId,
    name: productName,
    description:
      'A writing desk for long documents: outlines that fold, footnotes that follow their text, a full history of ' +
      'every draft, and export to print, web and e-book. Works offline on macOS, Windows and Linux, and keeps ' +
      'a whole team’s library in step. Includes every update while the licence runs, and support by email.',
    type: 'standard',
    status: 'active',
    tax_category: 'standard',
    image_url: `https://cdn.example.com/catalogue/${productId}/icon-512.png`,
    custom_data: {
      platforms: ['macos', 'windows', 'linux'],
      features: {
        outlines: true,
        draft_history: true,
        shared_libraries: true,
        ebook_export: true,
        single_sign_on: false,
      },
      limits: { devices_per_seat: 3, storage_gigabytes: 50, guests_per_library: 10 },
      links: {
        manual: 'https://example.com/inkwell/manual',
        releases: 'https://example.com/inkwell/releases',
      },
      requirements: { macos: '13 or later', windows: '10 or later', linux: 'glibc 2.31 or later' },
      languages: ['de', 'en', 'es', 'fr', 'it', 'ja', 'ko', 'nl', 'pl', 'pt', 'sv', 'zh'],
      renewal_note:
        'We write to you a week before each renewal. If you stop, your documents stay yours: you can open, ' +
        'print and export them for as long as you like, and pick up again later.',
      receipt_note:
        'Your licence key is on its way by email. Paste it under Help, Enter licence, on each of your devices. ' +
        'You can move it to another device at any time from your account page.',
    },
    import_meta: null,
    created_at: createdAt,
    updated_at: createdAt,
  };
}

export function discountPayload({ id, code, type, amount, recur, createdAt }: Discount): object {
  return {
    id,
    status: 'active',
    description: `Coupon ${code}`,
    enabled_for_checkout: true,
    code,
    mode: 'standard',
    type,
    amount: String(amount),
    currency_code: type === 'flat' ? 'USD' : null,
    recur,
    maximum_recurring_intervals: null,
    usage_limit: null,
    restrict_to: null,
    expires_at: null,
    custom_data: null,
    times_used: 0,
    discount_group_id: null,
    import_meta: null,
    created_at: createdAt,
    updated_at: createdAt,
  };
}

export function customerPayload(customer: Customer): object {
  const { id, email, name, status, importedFrom } = customer;
  return {
    id,
    name,
    email,
    status,
    marketing_consent: false,
    locale: 'en',
    custom_data: null,
    import_meta: importedFrom && { external_id: importedFrom, imported_from: 'paddle_classic' },
    created_at: customer.createdAt,
    updated_at: customer.updatedAt,
  };
}

function attemptPayload(
  { id, methodId, captured, card: { brand, last4 }, at }: PaymentAttempt,
  amount: number,
): object {
  const card = {
    type: brand,
    last4,
    expiry_month: 9,
    expiry_year: 2040,
    cardholder_name: 'Test Buyer',
  };
  return {
    payment_attempt_id: id,
    stored_payment_method_id: id,
    payment_method_id: methodId,
    amount: String(amount),
    status: captured ? 'captured' : 'error',
    error_code: captured ? null : 'declined',
    method_details: { type: 'card', card },
    created_at: at,
    captured_at: captured ? at : null,
  };
}

/** The API passes the transaction's adjustments; webhooks have no `adjusted_payout_totals`. */
export function transactionPayload(
  transaction: Transaction,
  adjustments?: readonly Adjustment[],
): Record<string, unknown> {
  const { id, lines, fee, grandTotal, currency } = transaction;
  const collectedTax = share(transaction.tax, grandTotal, transaction.total);
  const taxRate = String(transaction.taxRate);
  const totals = {
    ...amountsPayload(transaction),
    credit: String(transaction.credit),
    credit_to_balance: String(transaction.creditToBalance),
    grand_total: String(grandTotal),
    grand_total_tax: String(collectedTax),
    balance: String(transaction.paidAt === null ? grandTotal : 0),
    fee: fee === null ? null : String(fee),
    earnings: fee === null ? null : String(transaction.total - transaction.tax - fee),
    currency_code: currency,
  };
  const refunds =
    adjustments?.filter(({ action, status }) => action === 'refund' && status === 'approved') ?? [];
  const refunded = sum(refunds, (refund) => refund.total);
  const refundedTax = sum(refunds, (refund) => refund.tax);
  const feeLeft = (fee ?? 0) - sum(refunds, (refund) => refund.fee - refund.retainedFee);
  const adjusted = {
    subtotal: String(transaction.total - transaction.tax - refunded + refundedTax),
    tax: String(transaction.tax - refundedTax),
    total: String(transaction.total - refunded),
    fee: String(feeLeft),
    earnings: String(
      fee === null ? 0 : transaction.total - refunded - transaction.tax + refundedTax - feeLeft,
    ),
    currency_code: currency,
  };
  return {
    id,
    status: transaction.status,
    origin: transaction.origin,
    ...collectionPayload(transaction),
    customer_id: transaction.customerId,
    address_id: relatedId('add', transaction.customerId),
    business_id: null,
    subscription_id: transaction.subscriptionId,
    discount_id: transaction.discountId ?? (transaction.discount > 0 ? relatedId('dsc', id) : null),
    invoice_id: transaction.invoiceNumber === null ? null : relatedId('inv', id),
    invoice_number: transaction.invoiceNumber,
    custom_data: transaction.customData,
    currency_code: currency,
    billing_period: periodPayload(transaction.period),
    items: lines.map((line) => ({
      price: pricePayload(line.price),
      quantity: line.quantity,
      proration: prorationPayload(line),
    })),
    details: {
      tax_rates_used: [{ tax_rate: taxRate, totals: amountsPayload(transaction) }],
      totals,
      adjusted_totals: { ...adjusted, grand_total: String(grandTotal - refunded) },
      payout_totals: fee === null ? null : totals,
      ...(adjustments && {
        adjusted_payout_totals:
          fee === null ? null : { ...adjusted, chargeback_fee: { amount: '0', original: null } },
      }),
      line_items: lines.map((line) => ({
        id: line.id,
        price_id: line.price.id,
        quantity: line.quantity,
        ...(line.proration && { proration: prorationPayload(line) }),
        tax_rate: taxRate,
        unit_totals: amountsPayload(line, line.quantity),
        totals: amountsPayload(line),
        product: productPayload(line.price),
      })),
    },
    payments: transaction.attempts.map((attempt) => attemptPayload(attempt, grandTotal)),
    checkout: { url: transaction.checkoutUrl },
    created_at: transaction.createdAt,
    updated_at: transaction.updatedAt,
    billed_at: transaction.billedAt,
    revised_at: null,
  };
}

export function subscriptionPayload(subscription: Subscription): object {
  const { status, period, scheduledChange: scheduled, importedFrom } = subscription;
  const stopped = status === 'paused' || status === 'canceled';
  const resumesAt = scheduled?.action === 'resume' ? scheduled.effectiveAt : (scheduled?.resumeAt ?? null);
  const nextBilledAt = stopped || scheduled !== null || subscription.awaitsCard ? resumesAt : period.endsAt;
  return {
    id: subscription.id,
    status,
    ...collectionPayload(subscription),
    customer_id: subscription.customerId,
    address_id: relatedId('add', subscription.customerId),
    business_id: null,
    custom_data: subscription.customData,
    currency_code: subscription.currency,
    discount: subscription.discountId && {
      id: subscription.discountId,
      starts_at: subscription.firstBilledAt,
      ends_at: null,
    },
    billing_cycle: subscription.cycle,
    current_billing_period: stopped ? null : periodPayload(period),
    scheduled_change: scheduled && {
      action: scheduled.action,
      effective_at: scheduled.effectiveAt,
      resume_at: scheduled.resumeAt,
    },
    items: subscription.items.map(({ price, quantity }) => ({
      status: status === 'trialing' ? 'trialing' : status === 'paused' ? 'inactive' : 'active',
      quantity,
      recurring: true,
      price: pricePayload(price),
      product: productPayload(price),
      trial_dates: periodPayload(subscription.trial),
      previously_billed_at: subscription.firstBilledAt === null ? null : period.startsAt,
      next_billed_at: nextBilledAt,
      created_at: subscription.createdAt,
      updated_at: subscription.updatedAt,
    })),
    import_meta:
      importedFrom === null ? null : { external_id: importedFrom, imported_from: 'paddle_classic' },
    created_at: subscription.createdAt,
    updated_at: subscription.updatedAt,
    started_at: subscription.trial?.startsAt ?? subscription.firstBilledAt,
    first_billed_at: subscription.firstBilledAt,
    next_billed_at: nextBilledAt,
    paused_at: subscription.pausedAt,
    canceled_at: subscription.canceledAt,
  };
}

export function adjustmentPayload(adjustment: Adjustment): Record<string, unknown> {
  const { action, total, tax, fee, chargebackFee } = adjustment;
  const signed = (amount: number): string => String(action === 'credit_reverse' ? -amount : amount);
  const split = (part: { total: number; tax: number }): object => ({
    subtotal: signed(part.total - part.tax),
    tax: signed(part.tax),
    total: signed(part.total),
  });
  const totals = {
    ...split(adjustment),
    fee: signed(fee),
    retained_fee: signed(adjustment.retainedFee),
    earnings: signed(total - tax - fee),
    currency_code: adjustment.currency,
  };
  return {
    id: adjustment.id,
    action,
    type: adjustment.type,
    status: adjustment.status,
    transaction_id: adjustment.transactionId,
    subscription_id: adjustment.subscriptionId,
    customer_id: adjustment.customerId,
    reason: adjustment.reason,
    credit_applied_to_balance: adjustment.toBalance,
    currency_code: adjustment.currency,
    items: adjustment.items.map((item) => ({
      id: item.id,
      item_id: item.lineId,
      type: item.type,
      amount: signed(item.total),
      proration: prorationPayload(item),
      totals: split(item),
    })),
    totals,
    payout_totals: {
      ...totals,
      ...(chargebackFee !== null && { chargeback_fee: { amount: String(chargebackFee), original: null } }),
    },
    created_at: adjustment.createdAt,
    updated_at: adjustment.updatedAt,
  };
}
