import { bodyOf } from '@paddlock/adapter-paddle/testing';
import type { Shop } from '../support/shop.ts';

/** A checkout of `ordered` units, and a payment for one. */
export async function buy(
  shop: Shop,
  { price = 'oneTime', ordered = 1, account = 'acct_1042', ...rest } = {},
) {
  const item = shop.paddle.billing.prices[price];
  const items = [{ priceId: item.id, quantity: ordered }];
  const { order, customData } = await shop.checkout(item.id, {
    account,
    currency: item.currency,
    items,
    ...rest,
  });
  return { order, ...(await shop.deliver(shop.paddle.billing.buy({ items: [item], customData }))) };
}

/** A sale whose one delivered event cannot be understood. `whole` is that event as it should have been. */
export async function failedSale(shop: Shop) {
  const { billing } = shop.paddle;
  const { events, transactionId } = billing.buy({ items: [billing.prices.oneTime] });
  const whole = events.at(-1);
  const payload = JSON.parse(bodyOf(whole));
  payload.data.items[0].quantity = 'some';
  const broken = JSON.stringify(payload);
  await receiveText(shop, broken);
  return { id: whole.id, transactionId, whole, broken };
}

/** Any text, as a signed Billing webhook. */
export function receiveText({ paddle, paddlock }: Shop, text: string) {
  const headers = new Headers(paddle.signBilling(text).headers);
  return paddlock.receiveWebhook('billing', { body: Buffer.from(text), header: (name) => headers.get(name) });
}
