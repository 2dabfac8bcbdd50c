import type { Instant } from '../values/time.ts';

export interface NoticeRecord {
  /** At most 160 characters. */
  readonly id: string;
  /** The id of the order or subscription that it is about. */
  readonly subject: string;
  readonly sequence: number;
  readonly type: string;
  readonly createdAt: Instant;
  /**
   * When what it tells of happened, by Paddle's clock. Null where a person did it. Absent where `data` has
   * the time paid, and in notices stored by 0.1.
   */
  readonly happenedAt?: Instant | null;
  /** Plain JSON. */
  readonly data: object;
}

/** One notice on its way to one handler. */
export interface Delivery {
  /** Made of the notice's id and the handler's name; at most 300 characters. */
  readonly id: string;
  /** 1 when first stored, and one more with each write. */
  readonly version: number;
  readonly noticeId: string;
  readonly subject: string;
  readonly sequence: number;
  readonly type: string;
  readonly createdAt: Instant;
  /** At most 100 characters. */
  readonly handler: string;
  /** `dropped` means that its handler was forgotten first, and `skipped` that it is from before `notifyFrom`. */
  readonly status: 'pending' | 'delivered' | 'dead' | 'dropped' | 'skipped';
  readonly attempts: number;
  /** How many of the last attempts in a row have no outcome: one under way, and those whose process died. */
  readonly unanswered: number;
  /**
   * Set while a failing delivery is tried before its back-off has ended. If that try fails, it does not count
   * as an attempt, and the back-off goes on until this time.
   */
  readonly backOffEndsAtMs: number | null;
  /** Null unless pending. A worker reserves a delivery by moving this past the handler's time-out. */
  readonly dueAtMs: number | null;
  readonly deliveredAt: Instant | null;
  /** At most 500 characters. */
  readonly error: string | null;
}

export function isUnfinished({ status }: Delivery): boolean {
  return status === 'pending' || status === 'dead';
}
