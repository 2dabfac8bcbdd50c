import { expect, test } from 'vitest';
import { sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';

const KATE = 'kate@example.com';
const SIGNED_IN = { signedIn: true, url: expect.stringMatching(/\/cpl_\w+\?action=overview&token=\w+$/) };
const ASKED_TO_SIGN_IN = { signedIn: false, url: expect.stringMatching(/\/cpl_\w+$/) };

/** A subscription whose buyer typed Kate's email at the checkout. */
async function boughtAsKate() {
  const shop = await openShop('memory');
  const { subscriptionId, customerId } = await sold(shop, 'monthly', { email: KATE });
  return { ...shop, customerId, link: (input) => shop.paddlock.createPortalLink(subscriptionId, input) };
}

test.each([KATE, ' Kate@Example.COM '])("the customer's own email %j signs in", async (email) => {
  const { link } = await boughtAsKate();
  expect(await link({ email })).toEqual(SIGNED_IN);
});

test.each([
  undefined,
  { email: null },
  { email: '' },
  { email: 'mallory@example.com' },
  { email: '\u212Aate@example.com' },
])('with %j the portal asks for a sign-in', async (input) => {
  const { link } = await boughtAsKate();
  expect(await link(input)).toEqual(ASKED_TO_SIGN_IN);
});

test('an email that the customer has given up signs nobody in, though no webhook has said so', async () => {
  const { link, paddle, customerId } = await boughtAsKate();
  paddle.billing.updateCustomer(customerId, { email: 'katherine@example.com' });

  expect(await link({ email: KATE })).toEqual(ASKED_TO_SIGN_IN);
  expect(await link({ email: 'katherine@example.com' })).toEqual(SIGNED_IN);
});

test('an API key that may not read customers signs nobody in', async () => {
  const { link, paddle } = await boughtAsKate();
  paddle.fail('GET /customers/*', { with: 'refusal', code: 'forbidden', status: 403 });

  expect(await link({ email: KATE })).toEqual(ASKED_TO_SIGN_IN);
});
