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

/** How long a server keeps the locks of a machine that vanished without closing its sockets. */
export const SILENCE_LIMIT_SECONDS = 300;
