import { randomUUID } from 'node:crypto';
import { bodyOf, type FakeEvent, type Price } from '@paddlock/adapter-paddle/testing';
import { HOUR_MS } from '@paddlock/domain/ports';
import type { Basket, Stage } from './stage.ts';

/** Oldest hour first: quiet at night, with two busy spells. */
const SALES_BY_HOUR = [2, 3, 3, 2, 1, 1, 1, 0, 1, 1, 2, 3, 4, 5, 4, 3, 3, 4, 5, 4, 3, 2, 2];

export interface Scene {
  readonly hoursAgo: number;
  play(): unknown;
}

/** So that a subscription bought then falls due at the given time. */
export function aMonthBefore(hoursAgo: number): number {
  const moment = new Date(Date.now() - hoursAgo * HOUR_MS);
  return (Date.now() - moment.setUTCMonth(moment.getUTCMonth() - 1)) / HOUR_MS;
}

/** A small seller's last day, with one of each thing that support gets asked about. */
export function pastDay(stage: Stage, failNoticesOf: (account: string) => void): Scene[] {
  const { billing } = stage.paddle;
  const { oneTime, monthly, annual, trial, yen } = billing.prices;
  const euro = billing.addPrice({ amount: 4500, currency: 'EUR', productId: oneTime.productId });
  const pound = billing.addPrice({
    amount: 8500,
    currency: 'GBP',
    interval: 'year',
    productId: annual.productId,
  });
  const shelf = [oneTime, monthly, euro, annual, oneTime, trial, yen, monthly, pound];
  let lastAccount = 2000;
  const basket = (price: Price, quantity = 1): Basket => {
    lastAccount += 7;
    return { account: `acct_${lastAccount}`, price, quantity, attemptId: randomUUID() };
  };

  const scenes: Scene[] = [];
  const at = (hoursAgo: number, play: () => unknown): void => void scenes.push({ hoursAgo, play });
  /** A sale, and what becomes of it later. */
  function story(
    hoursAgo: number,
    bought: Basket,
    laterHoursAgo: number,
    later: (ids: Ids) => unknown,
  ): void {
    let ids: Ids;
    at(hoursAgo, async () => {
      ids = (await stage.sell(bought)) as Ids;
    });
    at(laterHoursAgo, () => later(ids));
  }

  for (const [hour, count] of SALES_BY_HOUR.entries()) {
    for (let sale = 0; sale < count; sale++) {
      const price = shelf[scenes.length % shelf.length] as Price;
      const bought = basket(price, price === monthly ? 1 + (hour % 5) : 1);
      at(SALES_BY_HOUR.length - hour - (sale + 0.3) / (count + 0.3), () => stage.sell(bought));
    }
  }
  story(aMonthBefore(16.2), basket(monthly, 4), 16.2, ({ subscriptionId }) => billing.renew(subscriptionId));
  story(aMonthBefore(7.6), basket(monthly, 2), 7.6, ({ subscriptionId }) =>
    billing.renew(subscriptionId, { outcome: 'failed' }),
  );
  story(aMonthBefore(-200), basket(monthly), 12.3, ({ subscriptionId }) => billing.cancel(subscriptionId));
  story(aMonthBefore(0), basket(oneTime), 9.4, ({ transactionId }) => billing.chargeback(transactionId));
  story(20.6, basket(euro), 5.2, ({ transactionId }) => billing.refund(transactionId, { amount: 1500 }));

  const paidTwice = basket(oneTime);
  story(3.4, paidTwice, 3.35, () => stage.pay(paidTwice));
  at(0.6, () => stage.sell(basket(annual, 5), { quantity: 3 }));
  at(1.3, () => stage.checkOut(basket(annual)));
  at(10.8, () => stage.pay({ price: oneTime }, 'other-store'));
  at(1.7, () => stage.pay({ price: oneTime }));
  at(6.1, async () => sendGarbled(stage, (await stage.sell(basket(oneTime))).events.at(-1) as FakeEvent));
  const unheard = basket(oneTime);
  failNoticesOf(unheard.account);
  at(4.5, () => stage.sell(unheard));
  return scenes;
}

interface Ids {
  readonly transactionId: string;
  readonly subscriptionId: string;
}

/** A signed event whose total is in no form that Paddle documents. */
async function sendGarbled({ paddle, url }: Stage, model: FakeEvent): Promise<void> {
  const payload = JSON.parse(bodyOf(model));
  payload.event_id = `${payload.event_id.slice(0, -4)}zzzz`;
  payload.data.details.totals.total = '49.00 USD';
  const { path, headers, body } = paddle.signBilling(JSON.stringify(payload));
  await (await fetch(url + path, { method: 'POST', headers, body })).text();
}
