import { it } from 'vitest';
import { AWKWARD_TEXT, newIds } from './awkward-text.ts';
import { PRECISE_INSTANT, sampleSubscription } from './sample-rows.ts';
import { describeStore, type MakeStore } from './store-under-test.ts';

export function subscriptionRepositoryContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: SubscriptionRepository`, makeStore, (tested) => {
    it('returns a subscription as it was given, however large its numbers and text', async () => {
      const items = [{ priceId: AWKWARD_TEXT, productId: 'pro_1', quantity: Number.MAX_SAFE_INTEGER }];
      const subscription = sampleSubscription({
        provider: null,
        fields: {
          items: { value: items, revision: '1' },
          period: { value: null, revision: '2' },
          state: { value: { status: 'paused', stopsAt: PRECISE_INSTANT }, revision: '3' },
        },
        orderIds: newIds(10_000),
      });
      await tested.commit({ subscriptions: [subscription] });

      await tested.expectRead((from) => from.subscriptions.get([subscription.id]), [subscription]);
    });
  });
}
