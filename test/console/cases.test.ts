import { DAY_MS, HOUR_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { stampOf } from '../support/sales.ts';
import { openCaseKinds, sell, sold } from '../support/seller.ts';
import { inChromium, open } from './browsing.ts';
import { buy } from './sales.ts';

async function subscribeTwice(shop, price, between = async (_first) => {}) {
  const { billing } = shop.paddle;
  const subscribe = () =>
    shop.deliver(billing.buy({ items: [billing.prices[price]], email: 'ada@example.com' }));
  await between(await subscribe());
  shop.clock.advance(MINUTE_MS);
  await subscribe();
}

/** Each kind's story, its buttons besides Resolve, and the confirmation of the first, where that alone closes the case. */
const CASES = {
  underpaid: [(shop) => buy(shop, { ordered: 2 }), ['Release…', 'Refund…'], 'Release the hold'],
  'plan-mismatch': [
    async (shop) => {
      const { billing } = shop.paddle;
      const { customData } = await shop.checkout(billing.prices.annual.id);
      await shop.deliver(billing.buy({ items: [billing.prices.monthly], customData }));
    },
    ['Release…', 'Refund and cancel…', 'Cancel subscription…'],
    'Release the hold',
  ],
  'stale-link': [
    async (shop) => {
      const sale = await sell(shop);
      await shop.paddlock.cancelOrder(sale.orderId);
      await shop.deliver(sale);
    },
    ['Release…', 'Refund…'],
    'Release the hold',
  ],
  'high-risk': [
    async (shop) => {
      const { transactionId } = await sold(shop, 'oneTime', { provider: 'classic' });
      await shop.deliver(shop.paddle.classic.review(transactionId));
    },
    ['Release…', 'Refund…'],
    'Release the hold',
  ],
  overlap: [(shop) => subscribeTwice(shop, 'monthly'), ['Refund and cancel…', 'Cancel subscription…']],
  'repeat-trial': [
    (shop) =>
      subscribeTwice(shop, 'trial', ({ subscriptionId }) =>
        shop.deliver(shop.paddle.billing.cancel(subscriptionId, { effectiveFrom: 'immediately' })),
      ),
    ['Cancel subscription…'],
  ],
  unpaid: [
    async (shop) => {
      const { billing } = shop.paddle;
      const { transactionId } = await shop.deliver(
        billing.invoice({ items: [billing.prices.oneTime], termsDays: 7 }),
      );
      shop.clock.advance(8 * DAY_MS);
      await shop.deliver(billing.overdue(transactionId));
    },
    ['Revoke…'],
  ],
  ungranted: [
    async (shop) => {
      const { billing } = shop.paddle;
      const { subscriptionId, transactionId } = await sold(shop, 'monthly');
      shop.clock.advance(DAY_MS);
      await shop.deliver(
        billing.change(subscriptionId, { items: [{ priceId: billing.prices.monthly.id, quantity: 3 }] }),
      );
      await shop.deliver(billing.refund(transactionId));
    },
    ['Refund and cancel…', 'Grant access…'],
  ],
};

inChromium('a case', () => {
  it.for(Object.entries(CASES))(
    'of the kind %s offers what settles it',
    async ([kind, [story, buttons, confirm]]) => {
      const { shop, page, go, follow, submit, offers } = await open();
      await story(shop);
      await go(`/cases?kind=${kind}`);
      expect(await offers()).toEqual(['Filter', ...buttons, 'Resolve…']);
      expect(await page.locator('tbody tr').innerText()).toMatch(/Inkwell Studio.*\$\d+\.\d\d USD/s);
      expect(await page.locator('tbody p').innerText()).not.toMatch(/pri_|pro_/);
      if (!confirm) return;
      await follow(buttons[0]);
      await submit(confirm);
      expect(await openCaseKinds(shop)).toEqual([]);
    },
  );

  it('of a sale on no order says who paid what, and assigns it', async () => {
    const { shop, page, go, follow, fill, submit } = await open();
    const { billing } = shop.paddle;
    const { transactionId } = await shop.deliver(
      billing.buy({ items: [billing.prices.oneTime], customData: stampOf('lost'), email: 'bo@example.com' }),
    );
    shop.clock.advance(HOUR_MS);
    await shop.paddlock.runDue();
    await go('/cases');
    expect(await page.locator('tbody tr').innerText()).toMatch(
      new RegExp(`bo@example.com\\s+${transactionId}\\s+Inkwell Studio.*\\$49\\.00`, 's'),
    );
    await follow('Assign…');
    await fill('Account or order id', 'bo');
    await submit('Review assignment');
    await submit('Assign');
    expect(await openCaseKinds(shop)).toEqual([]);
  });

  it('of a price that is in no plan offers to cancel its subscription', async () => {
    const plans = { pro: { prices: { monthly: 'pri_01hv0vax6rv18t4tamj848ne4d' } } };
    const { shop, go, offers } = await open({ plans });
    const { billing } = shop.paddle;
    await shop.deliver(billing.buy({ items: [billing.prices.monthly] }));
    await go('/cases?kind=plan-mismatch');
    expect(await offers()).toEqual(['Filter', 'Refund and cancel…', 'Cancel subscription…', 'Resolve…']);
  });
});
