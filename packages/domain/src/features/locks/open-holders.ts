import type { LockHolder, LockProvider } from '../../ports/lock-provider.ts';
import { closedError } from '../../values/errors.ts';

/**
 * The holders of one Paddlock's mutexes. Closing it frees them, even where their provider lives on,
 * as a shared memory store or a host's own provider does.
 */
export class OpenHolders implements LockProvider {
  private readonly provider: LockProvider;
  private readonly losses = new Map<LockHolder, AbortController>();
  private closed = false;

  constructor(provider: LockProvider) {
    this.provider = provider;
  }

  async open(): Promise<LockHolder> {
    const holder = await this.provider.open();
    if (this.closed) {
      await holder.close();
      throw closedError();
    }
    const loss = new AbortController();
    const lose = (): void => loss.abort(holder.lost.reason);
    if (holder.lost.aborted) lose();
    holder.lost.addEventListener('abort', lose);
    this.losses.set(holder, loss);
    return {
      lost: loss.signal,
      tryLock: (names) => holder.tryLock(names),
      close: () => {
        this.losses.delete(holder);
        holder.lost.removeEventListener('abort', lose);
        return holder.close();
      },
    };
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(
      [...this.losses].map(([holder, loss]) => {
        loss.abort(closedError());
        return holder.close();
      }),
    );
  }
}
