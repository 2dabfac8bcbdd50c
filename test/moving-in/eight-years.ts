import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { systemClock } from '@paddlock/domain';
import { seededRandom } from '../../packages/adapter-paddle/src/testing/random.ts';
import { sellerOn } from '../support/seller.ts';

export const DAY_MS = 86_400_000;
const DAYS = 8 * 365;
const BILLING_SINCE_DAY = 5 * 365;
/** Older checkouts named no account. */
const ACCOUNT_FIELD_SINCE_DAY = 7 * 365;

/**
 * A seller's past on the fake Paddle, up to now. `licences` is the truth about each customer, kept
 * from the seller's own acts and from Paddle's bill dates, with no help from Paddlock.
 */
export function eightYearsOfSales(customers) {
  const firstDayMs = Date.now() - DAYS * DAY_MS;
  // The fake's time never goes back, and it reads the clock as soon as it is made.
  let pastMs: number | null = firstDayMs;
  const paddle = fakePaddle({ seed: 18, clock: { ...systemClock, now: () => pastMs ?? Date.now() } });
  const random = seededRandom(18, 0);
  const sellers = { billing: sellerOn({ paddle }, 'billing'), classic: sellerOn({ paddle }, 'classic') };
  const otherBrand = paddle.classic.addProduct({ amount: 900 });
  const licences = [];

  function billDateMs({ provider, subscriptionId }) {
    const { period, nextBillDate } = paddle[provider].subscriptions.get(subscriptionId);
    return Date.parse(period?.endsAt ?? nextBillDate);
  }

  const acts = {
    /** Notes a sale, which `pay` makes. */
    record(account, provider, price, seats, { transactionId, subscriptionId }) {
      const productId = price.productId ?? price.id;
      const sale = subscriptionId ?? transactionId;
      const licence = {
        account,
        provider,
        productId,
        seats,
        sale,
        transactionId,
        subscriptionId,
        kept: true,
      };
      licence.endMs = subscriptionId === null ? null : billDateMs(licence);
      licences.push(licence);
      return licence;
    },
    sell(provider, priceName, namesAccount = true) {
      const account = `user_${licences.length}`;
      const price = sellers[provider].prices[priceName];
      const seats = random() < 0.2 ? 5 : 1;
      const customData = namesAccount ? { user_id: account } : undefined;
      const story = sellers[provider].buy(price, {
        quantity: seats,
        email: `${account}@example.com`,
        customData,
      });
      return acts.record(account, provider, price, seats, story);
    },
    renew(licence) {
      licence.transactionId = sellers[licence.provider].renew(licence.subscriptionId).transactionId;
      licence.endMs = billDateMs(licence);
    },
    cancel(licence) {
      paddle[licence.provider].cancel(licence.subscriptionId);
      licence.canceled = true;
    },
    takeMoneyBack(licence, how = 'refund') {
      sellers[licence.provider][how](licence.transactionId);
      licence.kept = false;
    },
    /** The shop goes on filing its key under the Classic id. */
    moveToBilling(licence) {
      const { id: priceId, productId } = paddle.billing.prices.annual;
      const { subscriptionId } = paddle.classic.importIntoBilling(licence.subscriptionId, { priceId });
      paddle.classic.cancel(licence.subscriptionId);
      Object.assign(licence, { provider: 'billing', subscriptionId, billedAs: productId });
    },
  };

  // Today is on it too, or a renewal that is due now would never be charged.
  const agenda = Array.from({ length: DAYS + 1 }, () => []);
  const on = (day, act) => agenda[day]?.push(act);

  function planPeriod(licence, day, stays) {
    // The fake's time creeps on within a day, by less than a second.
    const billDay = Math.ceil((licence.endMs - 1000 - firstDayMs) / DAY_MS);
    // An end within the slack of today could rightly go either way.
    const mayLeave = Math.abs(billDay - DAYS) > 3;
    if (mayLeave && random() > stays) {
      if (random() < 0.1) on(day + 2, () => acts.takeMoneyBack(licence));
      on(day + 2, () => acts.cancel(licence));
      if (licence.provider === 'billing')
        on(billDay, () => paddle.billing.applyScheduledChange(licence.subscriptionId));
      return;
    }
    const isYearly = billDay - day > 300;
    if (licence.provider === 'classic' && isYearly && day > BILLING_SINCE_DAY && random() < 0.2)
      on(day + 100, () => acts.moveToBilling(licence));
    on(billDay, () => {
      acts.renew(licence);
      planPeriod(licence, billDay, stays);
    });
  }

  for (let customer = 0; customer < customers; customer++) {
    const day = Math.floor((customer / customers) * DAYS);
    on(day, () => {
      const provider = day > BILLING_SINCE_DAY && random() < 0.6 ? 'billing' : 'classic';
      const choice = random();
      const priceName = choice < 0.55 ? 'oneTime' : choice < 0.92 ? 'annual' : 'monthly';
      const licence = acts.sell(provider, priceName, day > ACCOUNT_FIELD_SINCE_DAY);
      if (priceName !== 'oneTime') planPeriod(licence, day, 0.7);
      else if (random() < 0.08)
        on(day + 5, () => acts.takeMoneyBack(licence, random() < 0.3 ? 'dispute' : 'refund'));
      if (random() < 0.05) paddle.classic.buy({ productId: otherBrand.id });
    });
  }
  for (const [day, due] of agenda.entries()) {
    pastMs = firstDayMs + day * DAY_MS;
    for (const act of due) act();
  }
  pastMs = null;
  paddle.expireEvents();

  const prices = Object.values(sellers).flatMap(({ prices }) => [
    prices.oneTime,
    prices.annual,
    prices.monthly,
  ]);
  return { paddle, licences, acts, productIds: prices.map((price) => price.productId ?? price.id) };
}
