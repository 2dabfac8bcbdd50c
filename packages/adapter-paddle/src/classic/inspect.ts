import type { Environment } from '@paddlock/domain';
import type { Check, Inspection } from '@paddlock/domain/ports';
import type { Connection } from '../http.ts';
import { failedCall, watchingClock } from '../probe.ts';
import { classicApi } from './api.ts';

const name = 'classic api credentials';

const ALERTS: Check = {
  name: 'classic event types',
  status: 'skipped',
  detail: "Classic's API does not tell. Tick every payment, subscription and risk alert in its dashboard",
};

export async function inspectClassic(
  plain: Connection,
  vendorId: string,
  environment: Environment,
): Promise<Inspection> {
  const { connection, aheadMs } = watchingClock(plain);
  const mend = `Set PADDLE_CLASSIC_VENDOR_ID and PADDLE_CLASSIC_AUTH_CODE to those of your ${environment} account`;
  const credentials = await classicApi(connection, vendorId)
    .read('/alert/webhooks', { alerts_per_page: 1 })
    .then(
      (): Check => ({ name, status: 'ok', detail: 'They read the alert history' }),
      (error: unknown) => failedCall(name, error, mend),
    );
  return { checks: [credentials, ALERTS], clockAheadMs: aheadMs() };
}
