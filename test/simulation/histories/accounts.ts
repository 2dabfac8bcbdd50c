import { DAY_MS } from '@paddlock/domain/ports';
import type { Purchase } from './purchase.ts';
import type { Plan, Stage } from './sale.ts';

/** One of a few accounts that many buyers share, as teams do. */
export function sharedAccount({ world, sales }: Stage): string {
  return `team-${world.dice.whole(0, Math.floor(sales.length / 10))}`;
}

/** Both checkouts are made before either is paid, so neither is refused. */
async function buyInTwoTabs(purchase: Purchase, plans: readonly Plan[]): Promise<void> {
  const tabs = plans.map((plan, index) => purchase.another(plan, `tab-${index}`));
  await Promise.all([purchase, ...tabs].map((each) => each.checkOut()));
  await Promise.all(tabs.map((tab) => tab.pause(20 * DAY_MS).then(() => tab.pay())));
}

/** A person gives the sale to a shared account, at any time before or after its payment and renewals. */
async function handOver(
  purchase: Purchase,
  request: (paddlock, orderId: string, account: string) => Promise<unknown>,
): Promise<void> {
  const { order } = await purchase.checkOut();
  const account = sharedAccount(purchase.stage);
  const moving = purchase
    .pause(90 * DAY_MS)
    .then(() => purchase.ask((paddlock) => request(paddlock, order.id, account)));
  await Promise.all([moving, purchase.pay()]);
  purchase.sale.account = account;
}

/** Each begins on an account of its own. */
export const ACCOUNT_STORIES: Record<string, (purchase: Purchase) => Promise<unknown>> = {
  'subscription in two tabs': (purchase) =>
    buyInTwoTabs(purchase, ['monthly', purchase.stage.world.dice.pick(['monthly', 'annual'])]),
  'second trial': (purchase) => buyInTwoTabs(purchase, ['trial', 'trial']),
  'sale moved': (purchase) =>
    handOver(purchase, (paddlock, id, account) => paddlock.moveOrder(id, { account })),
  'account merged': (purchase) =>
    handOver(purchase, (paddlock, _, account) => paddlock.mergeAccount(account, { from: purchase.account })),
};
