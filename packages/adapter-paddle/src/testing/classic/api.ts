import { jsonReply, type ProviderApi } from '../api/call.ts';
import { Refusal } from '../refusal.ts';
import { nextPaymentOf } from './alerts.ts';
import { alertHistory } from './history.ts';
import { productList, subscriberList, transactionListAt } from './lists.ts';
import type { ClassicProduct, PayLink } from './records.ts';
import { decide, requestRefund } from './refunds.ts';
import { cancel, change, pause, resume } from './subscriptions.ts';
import { amountIn, decimal, numberOf } from './values.ts';
import type { Vendor } from './vendor.ts';

export const CLASSIC_API_PATH = '/api/2.0';

const LONGEST_REASON = 255;

type Form = Partial<Record<string, string>>;

const isTrue = (text: string): boolean => text === 'true' || text === '1';

function countIn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(text))
    throw new Refusal(101, `The quantity must be a positive whole number, not ${text}`);
  return Number(text);
}

function priceOverride(text: string | undefined): Pick<PayLink, 'currency' | 'unitAmount'> {
  if (text === undefined) return {};
  const [currency = '', amount = ''] = text.split(':');
  const unitAmount = amountIn(amount, currency);
  if (unitAmount === null) throw new Refusal(130, `A price is written like USD:9.99, not ${text}`);
  return { currency, unitAmount };
}

function planReply({ id, name, cycle, amount, currency, trialDays }: ClassicProduct): object {
  return {
    id: numberOf(id),
    name,
    billing_type: cycle?.interval,
    billing_period: cycle?.frequency,
    initial_price: { [currency]: '0.00' },
    recurring_price: { [currency]: decimal(amount, currency) },
    trial_days: trialDays ?? 0,
  };
}

function routesOf(vendor: Vendor): Record<string, (form: Form) => unknown> {
  const { orders, subscriptions, products, world } = vendor;
  return {
    '/payment/refund': ({ order_id = '', amount: text, reason }) => {
      const order = orders.get(order_id);
      if (reason !== undefined && [...reason].length > LONGEST_REASON) {
        throw new Refusal(101, `The reason must have at most ${LONGEST_REASON} characters`);
      }
      // No amount means the whole payment, which is too much once a part has been refunded.
      const amount = text === undefined ? order.total : amountIn(text, order.currency);
      if (amount === null) throw new Refusal(155, `${text} is no amount in ${order.currency}`);
      const refund = requestRefund(vendor, order, { amount, reason });
      if (world.autoApproveRefunds) decide(vendor, refund, 'approved');
      return { refund_request_id: numberOf(refund.id) };
    },

    '/product/generate_pay_link': (form) => {
      const link = vendor.payLinks.put({
        id: `https://checkout.example.com/custom/${world.ids.classic()}`,
        productId: products.get(form.product_id ?? '').id,
        quantity: countIn(form.quantity) ?? 1,
        passthrough: form.passthrough ?? '',
        ...priceOverride(form['prices[0]'] ?? form['prices[]']),
      });
      return { url: link.id };
    },

    '/subscription/users_cancel': ({ subscription_id = '' }) => {
      cancel(vendor, subscriptions.get(subscription_id));
    },

    '/subscription/users/update': (form) => {
      const { subscription_id: id = '', prorate = 'true', bill_immediately = 'false' } = form;
      if (form.pause !== undefined) (isTrue(form.pause) ? pause : resume)(vendor, subscriptions.get(id));
      else {
        const billing = { prorate: isTrue(prorate), billImmediately: isTrue(bill_immediately) };
        change(vendor, subscriptions.get(id), {
          productId: form.plan_id,
          quantity: countIn(form.quantity),
          ...billing,
        });
      }
      const changed = subscriptions.get(id);
      const { currency } = changed;
      return {
        subscription_id: numberOf(id),
        user_id: numberOf(changed.userId),
        plan_id: numberOf(changed.product.id),
        next_payment: {
          amount: Number(decimal(nextPaymentOf(changed), currency)),
          currency,
          date: changed.nextBillDate,
        },
      };
    },

    '/subscription/plans': ({ plan }) =>
      products
        .list(plan === undefined ? {} : { id: plan })
        .filter(({ cycle }) => cycle !== null)
        .map(planReply),

    '/product/get_products': () => productList(vendor),

    '/subscription/users': (form) => subscriberList(vendor, form),

    '/alert/webhooks': (form) => alertHistory(world, form),
  };
}

export function classicApi(
  vendor: Vendor,
  credentials: { readonly vendorId: string; readonly authCode: string },
): ProviderApi {
  const routes = routesOf(vendor);
  const formIn = (text: string): Form => Object.fromEntries(new URLSearchParams(text));
  return {
    read({ url, text }) {
      const { vendor_id: _id, vendor_auth_code: _code, ...body } = formIn(text);
      return { provider: 'classic', path: url.pathname.slice(CLASSIC_API_PATH.length), body };
    },

    answer({ method, path }, { text }) {
      const route = method === 'POST' ? (routes[path] ?? transactionListAt(vendor, path)) : null;
      if (route === null) throw new Refusal(101, `The fake Paddle has no ${method} ${path}`);
      const form = formIn(text);
      if (form.vendor_id !== credentials.vendorId) throw new Refusal(107, 'This vendor has no access');
      if (form.vendor_auth_code !== credentials.authCode) throw new Refusal(102, 'Bad API key');
      return jsonReply(200, { success: true, response: route(form) });
    },

    refuse: ({ code, message }) => jsonReply(200, { success: false, error: { code, message } }),
  };
}
