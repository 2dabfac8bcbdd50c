import { type Environment, ProviderRefusal } from '@paddlock/domain';
import { type Check, type Inspection, messageOf } from '@paddlock/domain/ports';
import type { Connection } from '../http.ts';
import { failedCall, watchingClock } from '../probe.ts';
import { type BillingApi, billingApi } from './api.ts';
import { type Destination, ownDestinations } from './destinations.ts';
import { BILLING_EVENT_TYPES } from './event.ts';
import { checkWrites } from './inspect-writes.ts';

const PERMISSIONS = {
  '/events': 'notification.read',
  '/transactions': 'transaction.read',
  '/subscriptions': 'subscription.read',
  '/adjustments': 'adjustment.read',
};

/** The others tell of unpaid transactions, or repeat what one of these tells. */
const NEEDED_EVENT_TYPES = [
  'transaction.completed',
  'subscription.created',
  'subscription.updated',
  'subscription.canceled',
  'adjustment.created',
  'adjustment.updated',
];

const NOTIFICATIONS_PAGE = 'Paddle > Developer tools > Notifications';

export async function inspectBilling(
  plain: Connection,
  environment: Environment,
  secrets: readonly string[],
): Promise<Inspection> {
  const { connection, aheadMs } = watchingClock(plain);
  const api = billingApi(connection);
  const key = await checkKey(api, environment);
  const checks = [key];
  if (key.status === 'ok') {
    checks.push(...(await checkWrites(api)));
    checks.push(await checkCustomers(api));
    if (secrets.length > 0) checks.push(await checkEvents(api, secrets));
  }
  return { checks, clockAheadMs: aheadMs() };
}

function isForbidden(error: unknown): boolean {
  return error instanceof ProviderRefusal && error.providerCode === 'forbidden';
}

async function checkKey(api: BillingApi, environment: Environment): Promise<Check> {
  const name = 'billing api key';
  const lacking: string[] = [];
  for (const [path, permission] of Object.entries(PERMISSIONS)) {
    try {
      await api.get(path, { per_page: '1' });
    } catch (error) {
      if (!isForbidden(error)) {
        return failedCall(name, error, `Set PADDLE_API_KEY to a current key of your ${environment} account`);
      }
      lacking.push(permission);
    }
  }
  if (lacking.length === 0) {
    return { name, status: 'ok', detail: 'It reads events, transactions, subscriptions and adjustments' };
  }
  return {
    name,
    status: 'failed',
    detail: `Paddle forbids what needs ${lacking.join(', ')}`,
    mend: `In Paddle > Developer tools > Authentication, check that PADDLE_API_KEY is a ${environment} key with those permissions`,
  };
}

/** Only a warning: the money is booked without customers. */
async function checkCustomers(api: BillingApi): Promise<Check> {
  const name = 'billing customers';
  const mend = 'Give the API key the permission customer.read';
  try {
    await api.get('/customers', { per_page: '1' });
    return { name, status: 'ok', detail: 'The key reads them' };
  } catch (error) {
    if (!isForbidden(error)) return failedCall(name, error, mend);
    const detail =
      'Without customer.read, a customer whose event never came stays unknown, and no portal link signs in';
    return { name, status: 'warning', detail, mend };
  }
}

async function checkEvents(api: BillingApi, secrets: readonly string[]): Promise<Check> {
  const name = 'billing event types';
  let destinations: Destination[];
  try {
    destinations = await ownDestinations(api, secrets);
  } catch (error) {
    const mend = 'Give the API key the permission notification_setting.read';
    if (!(error instanceof ProviderRefusal) || error.retryAfterMs !== null)
      return failedCall(name, error, mend);
    return { name, status: 'warning', detail: `They could not be read. ${messageOf(error)}`, mend };
  }
  if (destinations.length === 0) {
    const mend = `Set PADDLE_WEBHOOK_SECRET to the secret key of your destination in ${NOTIFICATIONS_PAGE}`;
    return { name, status: 'failed', detail: 'No notification destination has our webhook secret', mend };
  }
  const sending = destinations.filter(({ sendsRealEvents }) => sendsRealEvents);
  if (sending.length === 0) {
    const mend = `In ${NOTIFICATIONS_PAGE}, activate it and let its usage type include platform events`;
    return { name, status: 'failed', detail: 'Our destination is inactive, or for simulations only', mend };
  }
  const sent = new Set(sending.flatMap(({ eventTypes }) => eventTypes));
  const missing = [...BILLING_EVENT_TYPES].filter((type) => !sent.has(type));
  if (missing.length === 0) return { name, status: 'ok', detail: 'Paddle sends all that Paddlock uses' };
  return {
    name,
    status: missing.some((type) => NEEDED_EVENT_TYPES.includes(type)) ? 'failed' : 'warning',
    detail: `Paddle does not send ${missing.join(', ')}`,
    mend: `In ${NOTIFICATIONS_PAGE}, edit ${sending.map(({ id }) => id).join(' or ')} and tick those events`,
  };
}
