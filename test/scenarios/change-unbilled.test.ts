import { DAY_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { reachRenewal, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';

async function subscribed(price, provider = 'billing') {
  const shop = await openShop('memory');
  const { subscriptionId: id } = await sold(shop, price, { provider });
  const { billing, classic } = shop.paddle;
  const priceId = (provider === 'billing' ? billing.prices : classic.products)[price].id;
  return {
    ...shop,
    id,
    addSeats: (more = {}) =>
      shop.paddlock.changeSubscription(id, { items: [{ priceId, quantity: 3 }], ...more }),
    charges: () => billing.transactions.list({ origin: 'subscription_update' }),
  };
}

it('changes a trial with no charge', async () => {
  const { addSeats, charges } = await subscribed('trial');
  expect(await addSeats()).toMatchObject({ status: 'trialing', items: [{ quantity: 3 }] });
  expect(charges()).toEqual([]);
});

it('changes a paused subscription with no charge', async () => {
  const { paddlock, id, addSeats, charges } = await subscribed('monthly');
  await paddlock.pauseSubscription(id, { effectiveFrom: 'immediately' });
  expect(await addSeats()).toMatchObject({ status: 'paused', items: [{ quantity: 3 }] });
  expect(charges()).toEqual([]);
});

it('charges for a change when the trial has ended and the books have yet to hear', async () => {
  const shop = await subscribed('trial');
  await reachRenewal(shop, shop.id);
  shop.paddle.billing.renew(shop.id);
  shop.clock.advance(DAY_MS);
  expect(await shop.addSeats()).toMatchObject({ status: 'active', items: [{ quantity: 3 }] });
  expect(shop.charges()).toHaveLength(1);
});

it('passes on the proration that the caller chose, and its refusal', async () => {
  const { addSeats } = await subscribed('trial');
  await expect(addSeats({ proration: 'prorated_immediately' })).rejects.toMatchObject({
    providerCode: 'subscription_trialing_items_update_invalid_options',
  });
});

it('does not bill a Classic trial at once', async () => {
  const { paddle, addSeats } = await subscribed('trial', 'classic');
  await addSeats();
  expect(paddle.calls.at(-1).body).toMatchObject({
    quantity: '3',
    prorate: 'true',
    bill_immediately: 'false',
  });
});
