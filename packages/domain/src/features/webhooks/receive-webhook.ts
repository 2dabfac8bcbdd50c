import type { Receipt } from '../../model/shapes/event.ts';
import type { ProviderEvent, WebhookRequest } from '../../ports/provider.ts';
import { PaddlockError } from '../../values/errors.ts';
import { SECOND_MS } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import { applyEvent } from './apply-event.ts';
import { recall, remember } from './cache-calls.ts';

/** Paddle gives up after 5 s. */
const WEBHOOK_WAIT_MS = 3 * SECOND_MS;

// A parsed body is several times the size of its facts. No function here waits while it holds one:
// under load they would all outlive a young collection, and copying them costs more than deciding.

/** Resolves once the event is durably applied or durably kept. Any rejection but a bad request means "send it again". */
export async function receiveWebhook(
  needs: Needs<'engine' | 'providers' | 'settings' | 'clock' | 'logger' | 'cache' | 'tallies'>,
  providerName: string,
  request: WebhookRequest,
): Promise<Receipt> {
  const receipt = await verifyAndApply(needs, providerName, request);
  needs.tallies.count(receipt.repeated ? 'repeated' : receipt.status, needs.clock.now());
  return receipt;
}

function verifyAndApply(
  needs: Needs<'engine' | 'providers' | 'settings' | 'clock' | 'logger' | 'cache'>,
  providerName: string,
  request: WebhookRequest,
): Receipt | Promise<Receipt> {
  const { verify, read } = needs.providers.named(providerName);
  if (verify === undefined) {
    throw new PaddlockError(
      'not_configured',
      `Paddle ${providerName} has no secret or key to check webhooks with`,
    );
  }
  verify(request, needs.clock.now());
  const event = read(request.body);
  const cacheKey = `${needs.settings.environment}/${needs.settings.storeName}/event:${event.id}`;
  const apply = (orderId: string | undefined): Receipt | Promise<Receipt> =>
    orderId === undefined
      ? applyAndRemember(needs, providerName, event, cacheKey)
      : repeatOf(event.id, orderId);
  const remembered = recall(needs, cacheKey);
  return remembered instanceof Promise ? remembered.then(apply) : apply(remembered);
}

function applyAndRemember(
  needs: Needs<'engine' | 'settings' | 'logger' | 'cache'>,
  providerName: string,
  event: ProviderEvent,
  cacheKey: string,
): Promise<Receipt> {
  const waitMs = Math.min(WEBHOOK_WAIT_MS, needs.settings.lockWaitMs);
  return applyEvent(needs, providerName, event, waitMs).then((receipt) => {
    if (receipt.status === 'applied') remember(needs, cacheKey, receipt.orderId ?? '');
    return receipt;
  });
}

function repeatOf(id: string, orderId: string): Receipt {
  return {
    id,
    status: 'applied',
    orderId: orderId || null,
    subscriptionId: null,
    note: 'Already applied',
    repeated: true,
  };
}
