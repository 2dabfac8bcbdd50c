import { ProviderRefusal } from '@paddlock/domain';
import { type Check, messageOf } from '@paddlock/domain/ports';
import { isRecord } from '../values.ts';
import type { BillingApi } from './api.ts';

// Paddle does not list a key's permissions. So each write is tried on an id that nothing has: Paddle
// refuses it either way, and its reason tells whether the key was allowed to ask.

const NO_ID = '0'.repeat(26);

interface Probe {
  readonly permission: string;
  readonly neededFor: string;
  readonly request: Parameters<BillingApi['write']>;
}

const NEW_TRANSACTION: Probe = {
  permission: 'transaction.write',
  neededFor: 'payment and card links',
  request: ['POST', '/transactions', { items: [{ price_id: `pri_${NO_ID}`, quantity: 1 }] }],
};

const PROBES: readonly Probe[] = [
  NEW_TRANSACTION,
  {
    permission: 'adjustment.write',
    neededFor: 'refunds',
    request: [
      'POST',
      '/adjustments',
      { action: 'refund', type: 'full', transaction_id: `txn_${NO_ID}`, reason: 'Set-up check' },
    ],
  },
  {
    permission: 'subscription.write',
    neededFor: 'changes to subscriptions',
    request: ['PATCH', `/subscriptions/sub_${NO_ID}`, { scheduled_change: null }],
  },
  {
    permission: 'customer_portal_session.write',
    neededFor: 'portal links',
    request: ['POST', `/customers/ctm_${NO_ID}/portal-sessions`, {}],
  },
];

/** Paddle's error code for each probe. */
type Refusals = ReadonlyMap<Probe, string>;

export async function checkWrites(api: BillingApi): Promise<Check[]> {
  try {
    const refusals = new Map<Probe, string>();
    for (const probe of PROBES) refusals.set(probe, await refusalOf(api, probe));
    return [checkPermissions(refusals), await checkPaymentLink(api, refusals)];
  } catch (error) {
    const detail = `They and the default payment link could not be checked. ${messageOf(error)}`;
    return [{ name: 'billing write permissions', status: 'warning', detail, mend: 'Try again in a minute' }];
  }
}

async function refusalOf(api: BillingApi, { request }: Probe): Promise<string> {
  try {
    await api.write(...request);
    return '';
  } catch (error) {
    if (error instanceof ProviderRefusal && error.providerCode !== 'too_many_requests')
      return error.providerCode;
    throw error;
  }
}

function checkPermissions(refusals: Refusals): Check {
  const name = 'billing write permissions';
  const lacking = PROBES.filter((probe) => refusals.get(probe) === 'forbidden');
  if (lacking.length === 0) {
    return {
      name,
      status: 'ok',
      detail: 'The key may make payment and card links, refunds, subscription changes and portal links',
    };
  }
  return {
    name,
    status: 'warning',
    detail: `Paddle will forbid ${lacking.map(({ neededFor }) => neededFor).join(', ')}`,
    mend: `In Paddle > Developer tools > Authentication, give the API key ${lacking.map(({ permission }) => permission).join(', ')}`,
  };
}

/** Paddle may refuse the unknown price before it looks for the link, so only a transaction's URL proves that there is one. */
async function checkPaymentLink(api: BillingApi, refusals: Refusals): Promise<Check> {
  const name = 'billing default payment link';
  const mend =
    'In Paddle > Checkout > Checkout settings, set the default payment link to a page of yours that loads Paddle.js';
  if (refusals.get(NEW_TRANSACTION) === 'transaction_default_checkout_url_not_set') {
    return { name, status: 'failed', detail: 'There is none, so Paddle creates no transaction', mend };
  }
  const { items } = await api.page('/transactions', { per_page: '30' });
  if (items.some((each) => isRecord(each) && isRecord(each.checkout) && each.checkout.url)) {
    return { name, status: 'ok', detail: 'Recent transactions have a checkout URL' };
  }
  return { name, status: 'skipped', detail: `No recent transaction shows whether there is one. ${mend}` };
}
