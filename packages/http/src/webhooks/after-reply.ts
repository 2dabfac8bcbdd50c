import { type Logger, type Paddlock, PaddlockError } from '@paddlock/domain';
import { messageOf, SECOND_MS } from '@paddlock/domain/ports';

export interface AfterReplyOptions {
  /** `after` from `next/server`. With it, the route runs the handlers once it has replied. */
  readonly after?: ((task: () => Promise<void>) => unknown) | undefined;
  /** The same for a platform's `waitUntil`, which keeps the function alive until a promise settles. */
  readonly waitUntil?: ((work: Promise<void>) => unknown) | undefined;
}

const BUDGET_MS = 10 * SECOND_MS;

/** What to call for each webhook that was taken, or null if the route is not to run handlers. */
export function afterReply(
  paddlock: Paddlock,
  { after, waitUntil }: AfterReplyOptions,
  logger: Logger,
): (() => void) | null {
  for (const [name, given] of Object.entries({ after, waitUntil })) {
    if (given !== undefined && typeof given !== 'function')
      throw new PaddlockError('invalid', `${name}: expected a function`);
  }
  if (!after && !waitUntil) return null;

  // The webhook is committed, so a failure from here on must not change its reply.
  const giveUp = (error: unknown): void =>
    logger.warn({ cause: messageOf(error) }, 'Could not run the handlers after a webhook; runDue() will');
  const deliver = coalesced(() => paddlock.deliverNotices({ budgetMs: BUDGET_MS }), giveUp);
  return () => {
    try {
      if (after) after(deliver);
      else waitUntil?.(deliver());
    } catch (error) {
      giveUp(error);
    }
  };
}

/**
 * Calls that come during one run share the next, so a burst of webhooks polls the outbox once. They
 * cannot share the current run, which may have looked for the last time before their commit.
 */
function coalesced(work: () => Promise<unknown>, onError: (error: unknown) => void): () => Promise<void> {
  let latest: Promise<void> = Promise.resolve();
  let hasBegun = true;
  return () => {
    if (!hasBegun) return latest;
    hasBegun = false;
    latest = latest
      .then(async () => {
        hasBegun = true;
        await work();
      })
      .catch(onError);
    return latest;
  };
}
