export type ErrorCode =
  /** The caller's input is wrong. */
  | 'invalid'
  | 'not_found'
  /** The request is well formed, but the order or subscription is in no state for it. */
  | 'conflict'
  /** It needs a provider, key or store feature that this instance was not given. */
  | 'not_configured'
  | 'bad_signature'
  /** A signed webhook that is no event at all. */
  | 'malformed'
  | 'lock_timeout'
  | 'overloaded'
  /** Storage failed or was too slow. The change may or may not be there, and a retry is safe. */
  | 'unavailable'
  | 'provider_refused'
  | 'provider_unavailable';

/**
 * Makes `instanceof` true for the errors of every copy of this class. A bundler copies it for each
 * route, while all the routes share one Paddlock.
 */
export function brand(kind: { readonly prototype: Error }, name: string): void {
  const mark = Symbol.for(`paddlock.error.${name}`);
  Object.defineProperty(kind.prototype, mark, { value: true });
  Object.defineProperty(kind, Symbol.hasInstance, {
    value(this: object, value: unknown): boolean {
      // A subclass inherits this method, and must not match its parent's errors.
      return this === kind ? mark in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
    },
  });
}

export class PaddlockError extends Error {
  static {
    brand(PaddlockError, 'PaddlockError');
  }
  override readonly name: string = 'PaddlockError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The provider said no, and did nothing. */
export class ProviderRefusal extends PaddlockError {
  static {
    brand(ProviderRefusal, 'ProviderRefusal');
  }
  override readonly name: string = 'ProviderRefusal';
  readonly providerCode: string;
  /** Set when the provider asked us to slow down. */
  readonly retryAfterMs: number | null;

  constructor(providerCode: string, message: string, retryAfterMs: number | null = null) {
    super('provider_refused', message);
    this.providerCode = providerCode;
    this.retryAfterMs = retryAfterMs;
  }
}

/** A checkout was refused, because it would bill the account twice for one thing. */
export class AlreadySubscribed extends PaddlockError {
  static {
    brand(AlreadySubscribed, 'AlreadySubscribed');
  }
  override readonly name: string = 'AlreadySubscribed';
  readonly subscriptionId: string;

  constructor(subscriptionId: string, what: string) {
    super(
      'conflict',
      `The account already has ${what} in the subscription ${subscriptionId}. Change that one, or set \`additional\` to sell a second`,
    );
    this.subscriptionId = subscriptionId;
  }
}

/** The call certainly never reached Paddle: no connection was made, or a proxy turned it away. */
export class ProviderUnreachable extends PaddlockError {
  static {
    brand(ProviderUnreachable, 'ProviderUnreachable');
  }
  override readonly name: string = 'ProviderUnreachable';

  constructor(message: string) {
    super('provider_unavailable', message);
  }
}

/** A commit lost to another writer and wrote nothing. The caller reads and decides again. */
export class WriteConflict extends Error {
  static {
    brand(WriteConflict, 'WriteConflict');
  }
  override readonly name: string = 'WriteConflict';
}

export class MutexAcquireError extends Error {
  static {
    brand(MutexAcquireError, 'MutexAcquireError');
  }
  override readonly name: string = 'MutexAcquireError';
}

export class MutexReleaseError extends Error {
  static {
    brand(MutexReleaseError, 'MutexReleaseError');
  }
  override readonly name: string = 'MutexReleaseError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

const TRANSIENT_CODES: readonly ErrorCode[] = [
  'lock_timeout',
  'overloaded',
  'unavailable',
  'provider_unavailable',
  'not_configured',
];

/** The fault lies with storage, Paddle or this node's set-up, so the same work may well succeed later. */
export function isTransient(error: unknown): boolean {
  return error instanceof PaddlockError && TRANSIENT_CODES.includes(error.code);
}

export function storageFailure(cause: unknown): PaddlockError {
  if (cause instanceof PaddlockError) return cause;
  return new PaddlockError('unavailable', `Storage failed: ${messageOf(cause)}`, { cause });
}

export function notFound(kind: string, id: string): PaddlockError {
  return new PaddlockError('not_found', `There is no ${kind} ${JSON.stringify(id)}`);
}

export function closedError(): PaddlockError {
  return new PaddlockError('unavailable', 'This Paddlock has been closed');
}
