import { PaddlockError } from '@paddlock/domain';

/** Makes the error for a storage failure, with the database's name in front. */
export type Unavailable = (reason: string, cause?: unknown) => PaddlockError;

export function unavailableOn(database: string): Unavailable {
  return (reason, cause) =>
    new PaddlockError('unavailable', `${database}: ${reason}`, cause === undefined ? undefined : { cause });
}

export interface ServerOptions {
  /** The longest wait for a connection, and for each answer. */
  readonly timeoutMs: number;
  readonly unavailable: Unavailable;
}

/** How long a server keeps the mutexes of a process that froze, or vanished without closing its sockets. */
export const SILENCE_LIMIT_SECONDS = 300;

/**
 * The same for a session's locks and transaction. It can be short, since a session that is dropped
 * too soon commits nothing, and its changes are decided again.
 */
export const sessionSilenceSeconds = (timeoutMs: number): number =>
  Math.max(Math.ceil((2 * timeoutMs) / 1000), 3);
