import type { Page, PageQuery } from '../page.ts';
import type { Instant } from '../time.ts';

export interface NoticeRecord {
  /** At most 160 characters. */
  readonly id: string;
  /** The id of the order or subscription that it is about. */
  readonly subject: string;
  readonly sequence: number;
  readonly type: string;
  readonly createdAt: Instant;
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
  /** `dropped` means that its handler was forgotten first. */
  readonly status: 'pending' | 'delivered' | 'dead' | 'dropped';
  readonly attempts: number;
  /** Null unless pending. A worker claims a delivery by moving this past the handler's time-out. */
  readonly dueAtMs: number | null;
  readonly deliveredAt: Instant | null;
  /** At most 500 characters. */
  readonly error: string | null;
}

export interface NoticeQuery extends PageQuery {
  /** Only those that no commit has named in `routedNoticeIds` yet. */
  readonly unrouted?: boolean | undefined;
}

export interface DeliveryQuery extends PageQuery {
  readonly status: 'pending' | 'dead';
}

export interface Outbox {
  get(ids: readonly string[]): Promise<NoticeRecord[]>;
  list(query: NoticeQuery): Promise<Page<NoticeRecord>>;
  /** Notices that no commit has named in `routedNoticeIds` yet, oldest first. */
  unrouted(limit: number): Promise<NoticeRecord[]>;
  /** Those of these notices that are still unrouted. */
  unroutedAmong(ids: readonly string[]): Promise<string[]>;
  /** These handlers' deliveries whose `dueAtMs` is at or before `nowMs`, soonest first. */
  due(handlers: readonly string[], nowMs: number, limit: number): Promise<Delivery[]>;
  /** The pending and dead deliveries of these subjects. */
  unfinished(subjects: readonly string[]): Promise<Delivery[]>;
  /** Every delivery of these notices. */
  deliveries(noticeIds: readonly string[]): Promise<Delivery[]>;
  listDeliveries(query: DeliveryQuery): Promise<Page<Delivery>>;
}

export function isUnfinished({ status }: Delivery): boolean {
  return status === 'pending' || status === 'dead';
}
