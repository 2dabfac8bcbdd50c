import { ProviderRefusal } from '@paddlock/domain';
import { type Check, messageOf } from '@paddlock/domain/ports';
import type { Connection } from './http.ts';

/** A connection that notes how far Paddle's clock is ahead of ours, by the `Date` of its replies. */
export function watchingClock(connection: Connection): { connection: Connection; aheadMs(): number | null } {
  let aheadMs: number | null = null;
  const fetch: Connection['fetch'] = async (url, init) => {
    const response = await connection.fetch(url, init);
    const dateMs = Date.parse(response.headers.get('date') ?? '');
    if (!Number.isNaN(dateMs)) aheadMs = dateMs - connection.clock.now();
    return response;
  };
  return { connection: { ...connection, fetch }, aheadMs: () => aheadMs };
}

/** `mendRefusal` is for when Paddle turned the credentials down, as against being out of reach or busy. */
export function failedCall(name: string, error: unknown, mendRefusal: string): Check {
  let mend = "Check that this machine can reach Paddle's API over HTTPS, and any API address that you set";
  if (error instanceof ProviderRefusal) {
    mend =
      error.retryAfterMs === null ? mendRefusal : 'Paddle is limiting calls from here: try again in a minute';
  }
  return { name, status: 'failed', detail: messageOf(error), mend };
}
