/**
 * Owns locks, as one connection does. Two holders never have one name at once, in one process or
 * in several, and a holder's locks are freed when its process or connection dies.
 */
export interface LockHolder {
  /**
   * Tries each name without waiting and says which it now has. Names are exact text of any length,
   * and one that this holder already has is granted again. A storage failure throws.
   */
  tryLock(names: readonly string[]): Promise<boolean[]>;
  /** Fires if the locks are lost before `close`. */
  readonly lost: AbortSignal;
  /** Frees every lock, however often it was granted. Safe to call twice. */
  close(): Promise<void>;
}

/** Nothing here waits: Paddlock polls, so a waiter keeps no connection. */
export interface LockProvider {
  /** A holder may stay open for hours, so it must not starve the store of connections. */
  open(): Promise<LockHolder>;
}
