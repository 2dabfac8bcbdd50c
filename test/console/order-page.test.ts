import { expect, it } from 'vitest';
import { stampOf } from '../support/sales.ts';
import { receiveEdited } from '../support/seller.ts';
import { buy } from './sales.ts';
import { open } from './visitor.ts';

async function openSale() {
  const { shop, signIn, visit } = await open();
  const { order, transactionId } = await buy(shop);
  await signIn();
  const pageText = async () =>
    (await visit(`/console/orders/${order.id}`)).body.replace(/<[^>]+>/g, ' ').replace(/ +/g, ' ');
  return { shop, billing: shop.paddle.billing, transactionId, pageText };
}

it('lists a chargeback with its fee, and its reversal', async () => {
  const { shop, billing, transactionId, pageText } = await openSale();
  expect(await pageText()).not.toContain('Disputes');

  const { adjustmentId } = await shop.deliver(billing.chargeback(transactionId, { fee: 1500 }));
  expect(await pageText()).toMatch(/Disputes .* Chargeback txn_\w+ Open .* \$15.00 USD \$49.00 USD/);

  await shop.deliver(billing.reverse(adjustmentId));
  expect(await pageText()).toMatch(
    /Chargeback txn_\w+ Reversed .* Chargeback reversed txn_\w+ Money returned .* – \$49.00 USD/,
  );
});

it('offers no refund after a full one that Paddle reports with a smaller amount', async () => {
  const { shop, billing, transactionId, pageText } = await openSale();
  expect(await pageText()).toContain('Refund…');

  for (const event of billing.refund(transactionId).events) {
    await receiveEdited(shop, event, ({ data }) => {
      data.totals.total = '4000';
    });
  }
  expect(await pageText()).not.toContain('Refund…');
});

it('leads from an order whose checkout has not come to its waiting payment', async () => {
  const { shop, signIn, visit } = await open();
  const { billing } = shop.paddle;
  const customData = stampOf('never-made', shop.paddlock.storeName);
  const { events } = await shop.deliver(billing.buy({ items: [billing.prices.oneTime], customData }));
  await signIn();

  const { body } = await visit(`/console/event?id=${events[0].id}`);
  let page = await visit(/href="(\/console\/orders\/ord_\w+)"/.exec(body)?.[1]);
  while (page.headers.location) page = await visit(page.headers.location);
  expect(page.body).toContain('Assign this sale');
  expect((await visit('/console/orders/ord_unknown')).statusCode).toBe(404);
});
