import type { Instant } from '../values/time.ts';
import type { Line } from './fact.ts';

/** A refund that began here. It is committed before the provider is called, and never sent twice. */
export interface LedgerEntry {
  readonly id: string;
  readonly requestId: string;
  /** Names the one call that may send it. */
  readonly sender: string;
  readonly transactionId: string;
  readonly amount: number;
  readonly full: boolean;
  /** It asked for less than was left. */
  readonly partial: boolean;
  readonly lines: readonly Line[];
  readonly reason: string;
  readonly requestedAt: Instant;
  readonly state: 'sending' | 'sent' | 'failed';
  readonly adjustmentId: string | null;
  readonly failure: { readonly code: string; readonly detail: string } | null;
  /** The provider's report will carry no id that its reply gave us. */
  readonly matchesByAmount: boolean;
  readonly lookUps: number;
  readonly nextLookUpMs: number;
  /** When it becomes a case, if still unconfirmed. */
  readonly confirmByMs: number;
  readonly overdue: boolean;
}
