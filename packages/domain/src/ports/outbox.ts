import type { NOTICE_INDEXES } from '../model/indexes.ts';
import type { Delivery, NoticeRecord } from '../model/notice-record.ts';
import type { Page, PageQuery } from '../values/page.ts';
import type { IndexQuery } from './record-repository.ts';

export interface NoticeQuery extends IndexQuery<keyof typeof NOTICE_INDEXES> {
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
  /**
   * For each of these subjects and handlers, the pending or dead delivery with the lowest sequence. Its cost
   * must not grow with the number behind that one.
   */
  firstUnfinished(subjects: readonly string[], handlers: readonly string[]): Promise<Delivery[]>;
  /** Every delivery of these notices. */
  deliveries(noticeIds: readonly string[]): Promise<Delivery[]>;
  listDeliveries(query: DeliveryQuery): Promise<Page<Delivery>>;
}
