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

it("shows the seller's own figures, and says which are unknown", async () => {
  const { shop, signIn, visit } = await open();
  await shop.paddlock.importCsv(
    'account,provider,product_id,transaction_id,currency,total,paid_at\nal,classic,1,7,,,\nbo,classic,1,8,USD,149,2021-03-14',
  );
  await signIn();
  async function pageOf(account) {
    const [{ id }] = (await shop.paddlock.listOrders({ account })).data;
    return (await visit(`/console/orders/${id}`)).body.replace(/<[^>]+>/g, ' ').replace(/ +/g, ' ');
  }

  expect(await pageOf('al')).toContain('7 From your records Unknown Unknown');
  expect(await pageOf('al')).not.toMatch(/1970|XXX/);
  expect(await pageOf('bo')).toMatch(/8 From your records 14 Mar 2021.* \$149.00 USD/);
});
