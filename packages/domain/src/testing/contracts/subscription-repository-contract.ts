import { it } from 'vitest';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { LONGEST_ACCOUNT, LONGEST_ID } from '../../values/ids.ts';
import { AWKWARD_TEXT, newId, newIds } from './awkward-text.ts';
import { expectExactKeys, itChecksVersions, itFindsRows, itListsRows, type RowKind } from './row-tests.ts';
import { nextVersion, PRECISE_INSTANT, sampleSubscription } from './sample-rows.ts';
import { describeStore, idsOf, type List, type MakeStore } from './store-under-test.ts';

const subscriptionRows: RowKind<SubscriptionRecord> = {
  plural: 'subscriptions',
  longestId: LONGEST_ID,
  sample: (id) => sampleSubscription({ id }),
  write: (subscriptions) => ({ subscriptions }),
  read: (from, rows) => from.subscriptions.get(idsOf(rows)),
};

const ofAccount =
  (account: string | undefined): List<SubscriptionRecord> =>
  (from, query) =>
    from.subscriptions.list({ ...query, account });

export function subscriptionRepositoryContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: SubscriptionRepository`, makeStore, (tested) => {
    itListsRows(tested, subscriptionRows, ofAccount(undefined), (subscription) => {
      const claimed = nextVersion(subscription, { claim: 'ours' });
      return [{ subscriptions: [claimed] }, claimed];
    });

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

    it('lists the subscriptions of an account, as they join and leave it', async () => {
      const account = newId();
      const joining = sampleSubscription();
      const leaving = sampleSubscription({ account });
      const staying = newIds(3).map((id) => sampleSubscription({ id, account }));
      await tested.commit({ subscriptions: [joining, leaving, ...staying] });
      await tested.expectListed(ofAccount(account), [leaving, ...staying]);

      const joined = nextVersion(joining, { account });
      await tested.commit({ subscriptions: [nextVersion(leaving, { account: null }), joined] });

      await tested.expectListed(ofAccount(account), [joined, ...staying]);
      await tested.expectListed(ofAccount(newId()), []);
    });

    it('tells accounts apart byte for byte', () =>
      expectExactKeys(tested, subscriptionRows, {
        longest: LONGEST_ACCOUNT,
        field: 'account',
        find: async (from, account) => (await from.subscriptions.list({ limit: 10, account })).data,
      }));

    itFindsRows(tested, subscriptionRows);
    itChecksVersions(tested, subscriptionRows);
  });
}
