import { z } from 'zod';
import type { Account } from '../billing/account.ts';
import { chooseItems, requireOnSale } from '../billing/catalogue.ts';
import { COUNTRIES, type Country, currencyIn, isCountry } from '../billing/countries.ts';
import { codeOf } from '../billing/discounts.ts';
import type { Card, Line, Transaction } from '../billing/records.ts';
import { parsed } from '../billing/requests.ts';
import { capture, complete, decline, draft, requireUnpaid, reviseCheckout } from '../billing/transactions.ts';
import { formatted, inMajorUnits } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { checkoutPage, paymentLinkPage } from './checkout-page.ts';
import { PADDLE_JS } from './paddle-js.ts';
import { type Pages, served } from './pages.ts';

/** Paddle's own test numbers. */
const CARDS = new Map<string, Card & { readonly pays: boolean }>([
  ['4242424242424242', { brand: 'visa', last4: '4242', pays: true }],
  ['4000056655665556', { brand: 'visa', last4: '5556', pays: true }],
  ['5555555555554444', { brand: 'mastercard', last4: '4444', pays: true }],
  ['4000000000000002', { brand: 'visa', last4: '0002', pays: false }],
]);

/** The options of `Paddle.Checkout.open`. */
const opening = z.object({
  transactionId: z.string().nullish(),
  items: z.array(z.object({ priceId: z.string(), quantity: z.int().optional() })).default([]),
  customData: z.record(z.string(), z.unknown()).nullish(),
  discountCode: z.string().nullish(),
  discountId: z.string().nullish(),
  customer: z
    .object({
      id: z.string().nullish(),
      email: z.string().nullish(),
      address: z.object({ countryCode: z.string().nullish() }).nullish(),
    })
    .nullish(),
});

const form = z.object({
  transactionId: z.string(),
  country: z.enum(Object.keys(COUNTRIES) as Country[]),
  coupon: z.string().trim(),
  seats: z.array(z.int()),
});

const payment = form.extend({ email: z.string().trim().pipe(z.email()), card: z.string() });

export function checkoutPages(account: Account): Pages {
  const script = (): Response => served('text/javascript; charset=utf-8', PADDLE_JS);
  return {
    'GET /paddle.js': script,
    'GET /paddle/v2/paddle.js': script,
    'GET /pay': paymentLinkPage,
    'GET /checkout': checkoutPage,
    'POST /checkout/open': ({ body }) => open(account, parsed(opening, body)),
    'POST /checkout/update': ({ body }) => stateOf(account, revise(account, parsed(form, body))),
    'POST /checkout/pay': ({ body }) => stateOf(account, pay(account, parsed(payment, body))),
  };
}

function open(account: Account, options: z.output<typeof opening>): object {
  const { transactionId, items, customData, customer, discountId } = options;
  const given = customer?.address?.countryCode;
  const country = isCountry(given) ? given : 'US';
  let transaction: Transaction;
  if (transactionId) transaction = account.transactions.get(transactionId);
  else {
    const chosen = chooseItems(account, items);
    for (const { price } of chosen) requireOnSale(price);
    const currency = currencyIn(country, chosen[0].price);
    transaction = draft(account, 'web', { items, customData, currency, taxRate: COUNTRIES[country].taxRate });
  }
  requireUnpaid(transaction);

  // A wrong code leaves the checkout open at the full price.
  let problem: string | undefined;
  try {
    const discountCode = discountId ? account.discounts.get(discountId).code : options.discountCode;
    if (discountCode) transaction = reviseCheckout(account, transaction, { discountCode });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problem = error.message;
  }
  const email =
    account.customers.find(transaction.customerId ?? customer?.id ?? '')?.email ?? customer?.email;
  return { ...stateOf(account, transaction), email, country, problem };
}

function revise(account: Account, typed: z.output<typeof form> & { readonly email?: string }): Transaction {
  const transaction = account.transactions.get(typed.transactionId);
  const { origin, subscriptionId, lines } = transaction;
  if (subscriptionId !== null) return transaction;
  const { country, coupon, seats, email } = typed;
  const choices = origin === 'web' && {
    items: lines.map(({ price }, index) => ({ priceId: price.id, quantity: seats[index] })),
    currency: currencyIn(country, (lines[0] as Line).price),
  };
  return reviseCheckout(account, transaction, { ...choices, country, email, discountCode: coupon || null });
}

function pay(account: Account, typed: z.output<typeof payment>): Transaction {
  const card = CARDS.get(typed.card.replace(/[\s-]/g, ''));
  if (card === undefined) throw new Refusal('bad_request', 'That is none of the test cards.');
  const transaction = revise(account, typed);
  return card.pays
    ? complete(account, capture(account, transaction, { card }))
    : decline(account, transaction, { card });
}

/** What the page shows. */
function stateOf(account: Account, transaction: Transaction): object {
  const { origin, currency, lines, subtotal, discount, tax, credit, grandTotal } = transaction;
  const amounts = { Subtotal: subtotal, Discount: -discount, Tax: tax, Credit: -credit };
  const totals = [
    ...Object.entries(amounts).filter(([, amount]) => amount !== 0),
    ['Due today', grandTotal] as const,
  ];
  return {
    lines: lines.map(({ price, quantity }) => ({
      name: `${price.productName}: ${price.name}${price.trialDays && transaction.subscriptionId === null ? `, free for ${price.trialDays} days` : ''}`,
      quantity,
      seats: price.seats,
      fixed: origin !== 'web',
    })),
    totals: totals.map(([name, amount]) => [name, formatted(amount, currency)]),
    coupon: codeOf(account, transaction),
    ofSubscription: origin !== 'web' && origin !== 'api',
    savesCard: origin === 'subscription_payment_method_change',
    event: eventData(account, transaction),
  };
}

/** The `data` of a Paddle.js event. Unlike the API, it has amounts as numbers in major units. */
function eventData(account: Account, transaction: Transaction): object {
  const { id, status, currency, customerId, customData, lines } = transaction;
  const totalsOf = ({ subtotal, discount, tax, total }: Line | Transaction): object => ({
    subtotal: inMajorUnits(subtotal, currency),
    discount: inMajorUnits(discount, currency),
    tax: inMajorUnits(tax, currency),
    total: inMajorUnits(total, currency),
  });
  return {
    id: `che${id.slice(3)}`,
    transaction_id: id,
    status,
    currency_code: currency,
    custom_data: customData,
    customer: { id: customerId, email: account.customers.find(customerId ?? '')?.email ?? null },
    items: lines.map((line) => ({
      price_id: line.price.id,
      price_name: line.price.name,
      product: { id: line.price.productId, name: line.price.productName },
      billing_cycle: line.price.cycle,
      quantity: line.quantity,
      totals: totalsOf(line),
    })),
    totals: totalsOf(transaction),
  };
}
