export type AuditCheck =
  | 'transaction'
  | 'booking'
  | 'status'
  | 'refunded'
  | 'grants'
  | 'account'
  | 'customer'
  | 'claim'
  | 'refund-limit'
  | 'notices'
  | 'markers'
  | 'cases'
  | 'inbox'
  | 'waiting'
  | 'subscription'
  | 'paid-through'
  | 'access'
  | 'plans'
  | 'unreadable'
  // Against Paddle.
  | 'unowned'
  | 'missing'
  | 'extra'
  | 'different';

export interface Finding {
  readonly check: AuditCheck;
  /** The id of the order, subscription, case, notice, event, transaction or adjustment. */
  readonly subject: string;
  /** Names no account, so that a report can be shared. */
  readonly detail: string;
}

export type Fault = readonly [check: AuditCheck, detail: string];

export function* differing(check: AuditCheck, what: string, stored: unknown, due: unknown): Iterable<Fault> {
  if (stored !== due) yield [check, `${what} is ${stored}, but should be ${due}`];
}
