import { randomUUID } from 'node:crypto';
import { formatMoney } from '@paddlock/domain';
import { aMonthBefore, type Scene } from './past-day.ts';
import type { Stage } from './stage.ts';

export const SUBSCRIBER = 'acct_1042';
const ROUGHLY = { duplicates: 2, race: true };

/** What one act sent, and what the books then said. */
export interface Act {
  readonly title: string;
  readonly events: number;
  readonly deliveries: number;
  readonly account: string;
  /** How many of this kind the account has. */
  readonly orders: number;
  readonly status: string;
  readonly currency: string;
  readonly total: number;
  readonly refunded: number;
  readonly paidThrough: string | null;
  readonly notices: string[];
}

/** The scenes that are played last, and reported in `acts`. */
export function showcase(stage: Stage, acts: Act[]): Scene[] {
  const { paddle, paddlock } = stage;
  const { oneTime, monthly, yen } = paddle.billing.prices;
  let subscriptionId = '';
  let refundable = '';

  /** `play` gives the transaction to read back. */
  const act = (hoursAgo: number, title: string, play: () => Promise<string>): Scene => ({
    hoursAgo,
    async play() {
      const before = { events: paddle.events.length, deliveries: stage.deliveries };
      const [lastNotice] = (await paddlock.listNotices({ limit: 1, newestFirst: true })).data;
      const transactionId = await play();
      await stage.deliver(ROUGHLY);
      const [order] = (await paddlock.listOrders({ transactionId })).data;
      if (order === undefined) throw new Error(`${title}: ${transactionId} is not on the books`);
      const { account, status, currency, total, refunded } = order;
      const { data: notices } = await paddlock.listNotices({ limit: 20, newestFirst: true });
      acts.push({
        title,
        events: paddle.events.length - before.events,
        deliveries: stage.deliveries - before.deliveries,
        account,
        orders: (await paddlock.listOrders({ account })).data.filter(({ kind }) => kind === order.kind)
          .length,
        status,
        currency,
        total: total ?? 0,
        refunded,
        paidThrough:
          order.subscriptionId && (await paddlock.getSubscription(order.subscriptionId)).paidThrough,
        notices: notices
          .slice(
            0,
            notices.findIndex(({ id }) => id === lastNotice?.id),
          )
          .map(({ type }) => type)
          .reverse(),
      });
    },
  });

  return [
    {
      hoursAgo: aMonthBefore(0.1),
      async play() {
        subscriptionId = (await stage.sell({ account: SUBSCRIBER, price: monthly, quantity: 3 }))
          .subscriptionId as string;
      },
    },
    act(0.2, 'A sale', async () => {
      refundable = (await stage.sell({ account: 'acct_1043', price: oneTime })).transactionId;
      return refundable;
    }),
    act(0.16, 'Two tabs check out at once', async () => {
      const basket = { account: 'acct_1044', price: oneTime, quantity: 2, attemptId: randomUUID() };
      await Promise.all([stage.checkOut(basket), stage.checkOut(basket)]);
      return stage.pay(basket).transactionId;
    }),
    act(0.13, 'The payment beats its checkout', async () => {
      const basket = { account: 'acct_1045', price: yen, attemptId: randomUUID() };
      const { transactionId } = stage.pay(basket);
      await stage.deliver(ROUGHLY);
      await stage.checkOut(basket);
      return transactionId;
    }),
    act(0.1, 'A renewal', async () => paddle.billing.renew(subscriptionId).transactionId),
    act(0, 'A refund, asked for twice', async () => {
      const [order] = (await paddlock.listOrders({ transactionId: refundable })).data;
      const wish = { requestId: randomUUID(), amount: 2000, reason: 'Missed a discount', actor: 'support' };
      await Promise.all([wish, wish].map((copy) => paddlock.refund(order?.id ?? '', copy)));
      return refundable;
    }),
  ];
}

export function describeAct(act: Act): string {
  const counted = (count: number, one: string, many: string): string =>
    `${count} ${count === 1 ? one : many}`;
  const booked = [
    `${counted(act.orders, 'order', 'orders')} of ${formatMoney(act.total, act.currency)} for ${act.account}`,
    act.status.replace('_', ' '),
    act.refunded > 0 && `${formatMoney(act.refunded, act.currency)} back`,
    act.paidThrough && `good through ${act.paidThrough.slice(0, 10)}`,
  ];
  return [
    act.title,
    `  delivered  ${counted(act.events, 'event', 'events')} in ${act.deliveries} webhooks`,
    `  booked     ${booked.filter(Boolean).join(', ')}`,
    `  notices    ${act.notices.join(', ')}`,
  ].join('\n');
}
