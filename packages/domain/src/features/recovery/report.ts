import type { EntityKind } from '../../ports/provider.ts';
import type { Period } from '../../values/time.ts';

export type Subject = EntityKind | 'events';

/** `applied`, `repeated`, `waiting`, `ignored` and `failed` add up to `read`. */
export interface RecoveryCounts {
  read: number;
  /** New to Paddlock, and now booked. */
  applied: number;
  /** Paddlock had it already. */
  repeated: number;
  waiting: number;
  ignored: number;
  /** It could not be understood. */
  failed: number;
  /** How many of `applied` were history, of which the host is not told. */
  history: number;
}

/** What one call did for one provider. */
export interface ProviderRecovery {
  readonly provider: string;
  /** It carried on from where an earlier call had stopped. */
  resumed: boolean;
  readonly counts: Partial<Record<Subject, RecoveryCounts>>;
  /** Sales from before the database first ran, which a first reconcile without `since` counts and does not book. */
  leftAlone: number;
  /** A time that the provider no longer has events for, and that could not be made good. */
  gap: Period | null;
  /** What could not be read or made good, for a person. */
  readonly warnings: string[];
}

export interface RecoveryReport {
  /** False when it was stopped. The next call carries on. */
  readonly complete: boolean;
  readonly providers: readonly ProviderRecovery[];
}

export interface RecoveryProgress {
  readonly provider: string;
  readonly subject: Subject;
  readonly counts: Readonly<RecoveryCounts>;
  /** Above 0 when it is about to wait this long for the provider's rate limit. */
  readonly waitMs: number;
}

export function noCounts(): RecoveryCounts {
  return { read: 0, applied: 0, repeated: 0, waiting: 0, ignored: 0, failed: 0, history: 0 };
}
