import { eventKey } from '../../model/keys.ts';
import type { Receipt } from '../../model/shapes/event.ts';
import type { ProviderEvent, WebhookRequest } from '../../ports/provider.ts';
import { receiptOf } from '../../rules/events/record-event.ts';
import { PaddlockError } from '../../values/errors.ts';
import { SECOND_MS } from '../../values/time.ts';
import { recall, remember } from '../shared/cache-calls.ts';
import type { Needs } from '../shared/needs.ts';
import type { RefusalCause } from '../shared/tallies.ts';
import { applyEvent } from './apply-event.ts';

/** Paddle gives up after 5 s. */
const WEBHOOK_WAIT_MS = 3 * SECOND_MS;

// A parsed body is several times the size of its facts. No function here waits while it holds one:
// under load they would all outlive a young collection, and copying them costs more than deciding.

/** Resolves once the event is durably applied or durably kept. Any rejection but a bad request means "send it again". */
export async function receiveWebhook(
  needs: Needs<'engine' | 'providers' | 'settings' | 'clock' | 'logger' | 'cache' | 'tallies' | 'restores'>,
  providerName: string,
  request: WebhookRequest,
): Promise<Receipt> {
  try {
    const receipt = await verifyAndApply(needs, providerName, request);
    needs.tallies.count(receipt.repeated ? 'repeated' : receipt.status, needs.clock.now());
    return receipt;
  } catch (error) {
    countRefusal(needs, providerName, causeOf(error));
    throw error;
  }
}

export function countRefusal(
  { providers, tallies, clock }: Needs<'providers' | 'tallies' | 'clock'>,
  providerName: string,
  cause: RefusalCause,
): void {
  // The name may come from a stranger's URL, and each new one would be a new row.
  if (providers.all.some(({ name }) => name === providerName))
    tallies.countRefusal(providerName, cause, clock.now());
}

function causeOf(error: unknown): RefusalCause {
  if (!(error instanceof PaddlockError)) return 'storage';
  if (error.code === 'bad_signature') return error.cause === 'clock' ? 'clock' : 'signature';
  return error.code === 'malformed' ? 'malformed' : 'storage';
}

function verifyAndApply(
  needs: Needs<'engine' | 'providers' | 'settings' | 'clock' | 'logger' | 'cache' | 'restores'>,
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
  const waitMs = Math.min(WEBHOOK_WAIT_MS, needs.settings.lockWaitMs);
  const remembered = recall(needs, cacheKey);
  const applyNow = (): Promise<Receipt> => applyAndRemember(needs, providerName, event, cacheKey, waitMs);
  // A process that only takes webhooks would never learn that another account field has been adopted.
  const apply = needs.restores.isStale ? () => needs.restores.check().then(applyNow) : applyNow;
  if (remembered === undefined) return apply();
  // The cache is only a hint: a restore can take away an event that it still knows.
  return Promise.resolve(remembered)
    .then((hint) => (hint === undefined ? null : confirmRepeat(needs, event.id, waitMs)))
    .then((receipt) => receipt ?? apply());
}

/** Reads the inbox row alone, which spares translating the event, and locking and reading its records. */
function confirmRepeat({ engine }: Needs<'engine'>, id: string, waitMs: number): Promise<Receipt | null> {
  return engine.change(
    {
      keys: [eventKey(id)],
      decide: (books) => books.event(id)?.status === 'applied',
      answer: (stored, books) => (stored ? receiptOf(books, id) : null),
    },
    waitMs,
  );
}

function applyAndRemember(
  needs: Needs<'engine' | 'settings' | 'logger' | 'cache'>,
  providerName: string,
  event: ProviderEvent,
  cacheKey: string,
  waitMs: number,
): Promise<Receipt> {
  return applyEvent(needs, providerName, event, waitMs).then((receipt) => {
    if (receipt.status === 'applied') remember(needs, cacheKey, receipt.status);
    return receipt;
  });
}
