import type { Check } from '../../ports/provider.ts';
import { MINUTE_MS, SECOND_MS } from '../../values/time.ts';

const WORRYING_SKEW_MS = 10 * SECOND_MS;
/** Well short of the 5 minutes at which good webhooks are refused as stale. */
const FAILING_SKEW_MS = MINUTE_MS;

export function checkClock(name: string, other: string, aheadMs: number): Check {
  const skewMs = Math.abs(aheadMs);
  const seconds = Math.round(skewMs / SECOND_MS);
  if (skewMs < WORRYING_SKEW_MS) return { name, status: 'ok', detail: `${seconds} s from this machine's` };
  return {
    name,
    status: skewMs < FAILING_SKEW_MS ? 'warning' : 'failed',
    detail: `This machine is ${seconds} s ${aheadMs > 0 ? 'behind' : 'ahead of'} ${other}`,
    mend: 'Turn on time synchronisation (NTP) on every machine that runs Paddlock or its database',
  };
}
