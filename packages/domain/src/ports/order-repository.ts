import type { OrderRecord, TransactionLink } from '../model/order.ts';
import type { Page } from '../values/page.ts';
import type { IndexOf, IndexQuery, RepositoryOf } from './record-repository.ts';

export interface OrderQuery extends IndexQuery<IndexOf<'orders'>> {
  /** Leave out records that are not `booked`. */
  readonly bookedOnly?: boolean | undefined;
}

export interface OrderRepository extends RepositoryOf<'orders'> {
  list(query: OrderQuery): Promise<Page<OrderRecord>>;
  /** The same as `get` of the links' own repository. */
  links(transactionIds: readonly string[]): Promise<TransactionLink[]>;
}
