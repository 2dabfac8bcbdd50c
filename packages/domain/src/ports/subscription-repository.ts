import type { IndexOf, IndexQuery, RepositoryOf } from './record-repository.ts';

export type SubscriptionQuery = IndexQuery<IndexOf<'subscriptions'>>;

export type SubscriptionRepository = RepositoryOf<'subscriptions'>;
