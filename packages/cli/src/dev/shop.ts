import { randomUUID } from 'node:crypto';
import type { FakeBilling, Pages } from '@paddlock/adapter-paddle/testing';
import type { Plans } from '@paddlock/domain';
import type { Service } from '../service.ts';
import { shopPage } from './shop-page.ts';

/** Whoever opens the shop is signed in as this account. */
const SHOPPER = 'you';

/** Puts the shop's prices and coupon in the fake's catalogue. */
export function stockShop(billing: FakeBilling): Plans {
  const monthly = (productName: string, amount: number): string =>
    billing.addPrice({
      productName,
      name: 'Monthly',
      amount,
      interval: 'month',
      localAmounts: { EUR: amount, JPY: amount * 1.5 },
    }).id;
  billing.addDiscount({ code: 'WELCOME', percent: 25 });
  return {
    free: { default: true, limits: { projects: 1 } },
    pro: { prices: { monthly: monthly('Pro', 1200) }, features: ['export'], limits: { projects: 20 } },
    team: {
      prices: { monthly: monthly('Team', 3000) },
      features: ['export', 'sso'],
      limits: { projects: 200 },
    },
  };
}

interface Choice {
  readonly id: string;
  readonly plan: string;
}

/** The server side of a small app. The library checks whatever the page sends. */
export function shopPages({ paddlock, url }: Service): Pages {
  const account = SHOPPER;
  const action =
    (act: (choice: Choice) => Promise<unknown>): Pages[string] =>
    ({ body }) =>
      act(body as Choice);
  return {
    'GET /shop': shopPage,
    'GET /shop/state': async () => ({
      access: await paddlock.access(account),
      prices: (await paddlock.prices()).data,
      billing: await paddlock.billing(account),
      console: `${url}/console/account?id=${account}`,
    }),
    'POST /shop/checkout': action(({ plan }) =>
      paddlock.checkout({ attemptId: randomUUID(), account, plan, email: 'you@example.com' }),
    ),
    'POST /shop/preview': action(({ id, plan }) => paddlock.previewChange(id, { account, plan })),
    'POST /shop/change': action(({ id, plan }) => paddlock.changeSubscription(id, { account, plan })),
    'POST /shop/card': action(({ id }) => paddlock.createCardLink(id, { account })),
    'POST /shop/cancel': action(({ id }) =>
      paddlock.cancelSubscription(id, { account, effectiveFrom: 'immediately' }),
    ),
    'GET /shop/invoices/*': async ({ name }) =>
      Response.redirect((await paddlock.createInvoiceLink(name, { account })).url, 303),
  };
}
