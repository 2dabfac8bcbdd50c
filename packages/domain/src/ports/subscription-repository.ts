import type { SubscriptionRecord } from '../model/subscription.ts';
import type { Page, PageQuery } from '../values/page.ts';

export interface SubscriptionQuery extends PageQuery {
  readonly account?: string | undefined;
}

export interface SubscriptionRepository {
  get(ids: readonly string[]): Promise<SubscriptionRecord[]>;
  list(query: SubscriptionQuery): Promise<Page<SubscriptionRecord>>;
}
