import { expect, it } from 'vitest';
import { sold } from '../support/seller.ts';
import { open } from './visitor.ts';

it('shows a buyer found by email, as text, with links to their account and order', async () => {
  const { shop, signIn, visit } = await open();
  const { orderId } = await sold(shop, 'oneTime', {
    email: 'ada@example.com',
    customerName: '<b>Ada</b> King',
  });
  await signIn();

  const { body } = await visit('/console/search?q=ADA%40example.com');
  for (const part of ['&lt;b>Ada&lt;/b> King', '/console/account?id=ada', `/console/orders/${orderId}`])
    expect(body).toContain(part);
  expect((await visit('/console/account?id=ada')).body).toContain('ada@example.com');

  const { invoiceNumber } = await shop.paddlock.getOrder(orderId);
  expect((await visit(`/console/search?q=${invoiceNumber}`)).headers.location).toBe(
    `/console/orders/${orderId}`,
  );
});
