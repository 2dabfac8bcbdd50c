import type { Check, Provider } from '../../ports/provider.ts';
import type { Store } from '../../ports/store.ts';
import { checkPlans } from '../plans/check-plans.ts';
import type { Needs } from '../shared/needs.ts';
import { checkClock } from './check-clock.ts';
import { checkStore } from './check-store.ts';

export interface Diagnosis {
  /** No check failed. There may be warnings. */
  readonly healthy: boolean;
  readonly checks: readonly Check[];
}

export async function doctor(
  needs: Needs<'providers' | 'settings' | 'clock' | 'locks' | 'usesStoreLocks'>,
  store: Store,
): Promise<Diagnosis> {
  const groups = await Promise.all([
    checkStore(needs, store),
    ...needs.providers.all.map(checkProvider),
    checkPlans(needs),
  ]);
  const checks = [...groups.flat(), checkWebhooks(needs.providers.all)];
  return { healthy: checks.every(({ status }) => status !== 'failed'), checks };
}

async function checkProvider({ name, verify, inspect }: Provider): Promise<Check[]> {
  if (inspect) {
    const { checks, clockAheadMs } = await inspect();
    return clockAheadMs === null
      ? [...checks]
      : [...checks, checkClock(`${name} clock`, 'Paddle', clockAheadMs)];
  }
  if (!verify) return [];
  return [
    {
      name: `${name} api credentials`,
      status: 'warning',
      detail: 'There are none, so a lost webhook stays lost and no refund can be started here',
      mend: 'Set PADDLE_API_KEY for Billing, or PADDLE_CLASSIC_VENDOR_ID and PADDLE_CLASSIC_AUTH_CODE for Classic',
    },
  ];
}

function checkWebhooks(providers: readonly Provider[]): Check {
  const name = 'webhooks';
  const verified = providers.filter(({ verify }) => verify).map((provider) => provider.name);
  const deaf = providers.filter(({ verify, inspect }) => inspect && !verify).map((provider) => provider.name);
  if (verified.length > 0 && deaf.length === 0)
    return { name, status: 'ok', detail: `There is a secret or key for ${verified.join(' and ')}` };
  return {
    name,
    status: verified.length > 0 ? 'warning' : 'failed',
    detail: `There is no secret or key to verify them with${deaf.length > 0 ? ` for ${deaf.join(' or ')}` : ''}`,
    mend: 'Set PADDLE_WEBHOOK_SECRET for Billing, or PADDLE_CLASSIC_PUBLIC_KEY for Classic',
  };
}
