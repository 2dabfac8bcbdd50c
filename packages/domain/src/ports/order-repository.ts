import type { Grant } from '../model/grant.ts';
import type { OrderRecord, TransactionLink } from '../model/order.ts';
import type { Page, PageQuery } from '../values/page.ts';

export interface OrderQuery extends PageQuery {
  readonly account?: string | undefined;
  /** Leave out records that are not `booked`. */
  readonly bookedOnly?: boolean | undefined;
}

export interface OrderRepository {
  get(ids: readonly string[]): Promise<OrderRecord[]>;
  links(transactionIds: readonly string[]): Promise<TransactionLink[]>;
  list(query: OrderQuery): Promise<Page<OrderRecord>>;
  /** The `grants` of all the account's orders in one list, without loading the orders. */
  grants(account: string): Promise<Grant[]>;
  /** Orders whose `dueAtMs` is at or before `nowMs`, soonest first. */
  due(nowMs: number, limit: number): Promise<OrderRecord[]>;
}
