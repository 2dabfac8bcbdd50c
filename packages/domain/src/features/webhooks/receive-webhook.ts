import type { Core } from '../../core.ts';
import type { Receipt } from '../../model/shapes/event.ts';
import type { ProviderEvent, WebhookRequest } from '../../ports/provider.ts';
import { applyingFacts, keeping } from '../../rules/events/record-event.ts';
import { messageOf, PaddlockError } from '../../values/errors.ts';
import { SECOND_MS } from '../../values/time.ts';
import { recall, remember } from './cache-calls.ts';

/** Paddle gives up after 5 s. */
const WEBHOOK_WAIT_MS = 3 * SECOND_MS;

// A parsed body is several times the size of its facts. No function here waits while it holds one:
// under load they would all outlive a young collection, and copying them costs more than deciding.

/** Resolves once the event is durably applied or durably kept. Any rejection but a bad request means "send it again". */
export async function receiveWebhook(
  core: Core,
  providerName: string,
  request: WebhookRequest,
): Promise<Receipt> {
  const receipt = await verifyAndApply(core, providerName, request);
  core.tallies.count(receipt.repeated ? 'repeated' : receipt.status, core.clock.now());
  return receipt;
}

function verifyAndApply(
  core: Core,
  providerName: string,
  request: WebhookRequest,
): Receipt | Promise<Receipt> {
  const { verify, read } = core.provider(providerName);
  if (verify === undefined) {
    throw new PaddlockError(
      'not_configured',
      `Paddle ${providerName} has no secret or key to check webhooks with`,
    );
  }
  verify(request, core.clock.now());
  const event = read(request.body);
  const cacheKey = core.eventCachePrefix + event.id;
  const apply = (orderId: string | undefined): Receipt | Promise<Receipt> =>
    orderId === undefined
      ? applyAndRemember(core, providerName, event, cacheKey)
      : repeatOf(event.id, orderId);
  const remembered = recall(core, cacheKey);
  return remembered instanceof Promise ? remembered.then(apply) : apply(remembered);
}

function applyAndRemember(
  core: Core,
  providerName: string,
  event: ProviderEvent,
  cacheKey: string,
): Promise<Receipt> {
  const waitMs = Math.min(WEBHOOK_WAIT_MS, core.settings.lockWaitMs);
  return applyEvent(core, providerName, event, waitMs).then((receipt) => {
    if (receipt.status === 'applied') remember(core, cacheKey, receipt.orderId ?? '');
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

/** The path of a webhook after its signature, for events that come by other ways too. */
export function applyEvent(
  core: Core,
  providerName: string,
  event: ProviderEvent,
  waitMs?: number,
): Promise<Receipt> {
  const envelope = { id: event.id, type: event.type, occurredAt: event.occurredAt, body: event.body };
  const keepAsFailed = (error: unknown): Promise<Receipt> => {
    if (isPassing(error)) return Promise.reject(error);
    const cause = messageOf(error);
    core.logger.error({ eventId: envelope.id, cause }, 'Could not understand an event; keeping it as failed');
    return core.change(keeping(providerName, envelope, 'failed', cause), waitMs);
  };
  try {
    const translation = event.translate();
    const change =
      'ignored' in translation
        ? keeping(providerName, envelope, 'ignored', translation.ignored)
        : applyingFacts(providerName, envelope, translation.facts, core.settings.storeName);
    return core.change(change, waitMs).catch(keepAsFailed);
  } catch (error) {
    return keepAsFailed(error);
  }
}

function isPassing(error: unknown): boolean {
  return (
    error instanceof PaddlockError &&
    ['lock_timeout', 'overloaded', 'unavailable', 'not_configured'].includes(error.code)
  );
}
