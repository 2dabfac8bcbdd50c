import type { LockHolder, LockProvider } from '@paddlock/domain';
import pLimit from 'p-limit';
import type { ServerOptions } from './unavailable.ts';

const HEARTBEAT_MS = 2000;

/** The locks of one borrowed connection, which `close` gives back. */
export interface ConnectionLocks extends LockHolder {
  /** Makes a round trip. If that fails, `lost` fires. */
  ping(): Promise<unknown>;
}

/**
 * Holders for locks that may be kept for hours. A holder has a connection only while it has a
 * lock, and first tries take turns, so any number of waiters share one connection.
 */
export function dedicatedLocks(
  borrow: () => Promise<ConnectionLocks>,
  { timeoutMs, unavailable }: ServerOptions,
): LockProvider {
  const holderClosed = () => unavailable('the lock holder is closed.');
  const oneAtATime = pLimit(1);
  let lastAnswerMs = 0;

  function inTurn<Result>(ask: () => Promise<Result>): Promise<Result> {
    const queuedMs = performance.now();
    return oneAtATime(async () => {
      // A long queue may take its time, but must not sit through one time-out after another.
      if (performance.now() - Math.max(queuedMs, lastAnswerMs) > timeoutMs / 2) {
        throw unavailable('the server is not answering requests for locks.');
      }
      const answer = await ask();
      lastAnswerMs = performance.now();
      return answer;
    });
  }

  async function open(): Promise<LockHolder> {
    const lost = new AbortController();
    let holding: ConnectionLocks | undefined;
    let heartbeat: NodeJS.Timeout | undefined;
    let closed = false;

    function keep(locks: ConnectionLocks): void {
      holding = locks;
      // The server must not take a holder that is at work for one that has vanished.
      heartbeat = setInterval(() => locks.ping().catch(() => {}), HEARTBEAT_MS).unref();
      const onLost = () => {
        clearInterval(heartbeat);
        if (!closed) lost.abort(locks.lost.reason);
      };
      if (locks.lost.aborted) onLost();
      else locks.lost.addEventListener('abort', onLost);
    }

    async function firstTry(wanted: readonly string[]): Promise<boolean[]> {
      if (holding) return holding.tryLock(wanted);
      const locks = await borrow();
      try {
        const granted = await locks.tryLock(wanted);
        if (closed) throw holderClosed();
        if (granted.includes(true)) keep(locks);
        return granted;
      } finally {
        if (holding !== locks) await locks.close();
      }
    }

    return {
      lost: lost.signal,
      async tryLock(wanted) {
        if (closed) throw holderClosed();
        if (wanted.length === 0) return [];
        return holding ? holding.tryLock(wanted) : inTurn(() => firstTry(wanted));
      },
      async close() {
        closed = true;
        clearInterval(heartbeat);
        await holding?.close();
      },
    };
  }

  return { open };
}
