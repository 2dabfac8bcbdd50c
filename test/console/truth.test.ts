import { paddleBilling } from '@paddlock/adapter-paddle';
import { DAY_MS, HOUR_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { stampOf } from '../support/sales.ts';
import { inChromium, open } from './browsing.ts';
import { buy, failedSale } from './sales.ts';
import { serve } from './visitor.ts';

inChromium('what the console says', () => {
  it('raises refused webhooks, lost sales and notices that go nowhere', async () => {
    const { shop, page, origin, text, go, follow } = await open();
    const { paddle, paddlock, clock } = shop;
    expect(await page.getByRole('alert').count()).toBe(0);
    const { headers } = paddle.signBilling('another body');
    await fetch(`${origin}/webhooks/paddle/billing`, { method: 'POST', headers, body: '{}' });
    await go('');
    expect(await page.getByRole('alert').innerText()).toMatch(
      /1 Billing webhook refused for a wrong or missing signature.*PADDLE_WEBHOOK_SECRET/s,
    );

    await buy(shop);
    const { transactionId } = await shop.deliver(
      paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData: stampOf('x', 'other') }),
    );
    await go('');
    expect(await text()).toMatch(/Notices with no handler: 1\..*another store's in 14 days: 1\./s);
    await follow('See them');
    expect(await page.locator('tbody tr').allInnerTexts()).toEqual([expect.stringContaining(transactionId)]);

    paddlock.on('*', 'notify', () => Promise.reject(new Error('It answered 502')));
    await paddlock.runDue();
    clock.advance(3 * HOUR_MS);
    await go('');
    expect(await text()).toMatch(/not taking its notices.*“notify”.*3 h ago: It answered 502/s);
  });

  it('tells the causes of refusals apart, each with what to do', async () => {
    const { shop, page, origin, go } = await open();
    const post = (body, { headers } = shop.paddle.signBilling(body)) =>
      fetch(`${origin}/webhooks/paddle/billing`, { method: 'POST', headers, body });
    const stale = shop.paddle.signBilling('{}');
    shop.clock.advance(HOUR_MS);
    await post('{}', stale);
    await post('not JSON');
    shop.paddlock.countRefusal('billing', 'storage');
    await go('');
    expect(await page.getByRole('alert').allInnerTexts()).toEqual([
      expect.stringMatching(/time is too far off.*clock/),
      expect.stringMatching(/could not be read.*body parser/),
      expect.stringMatching(/storage that was down.*paddlock doctor/),
    ]);
  });

  it('does not claim to send notices that have no handler', async () => {
    const { shop, page, go, submit } = await open();
    await buy(shop);
    await go('/notices?status=pending');
    await submit('Send all now');
    expect(await page.getByRole('status').innerText()).toContain('Nothing was sent');
  });

  it('promises no rest of a period to a subscription that is past due', async () => {
    const { shop, page, search, follow } = await open();
    const { subscriptionId } = await buy(shop, { price: 'monthly' });
    shop.clock.advance(32 * DAY_MS);
    await shop.deliver(shop.paddle.billing.renew(subscriptionId, { outcome: 'failed' }));
    await search(subscriptionId);
    await follow('Cancel…');
    expect(await page.locator('.option').allInnerTexts()).toEqual(['Now']);
  });

  it('does not claim to release a refunded order, nor what a link tells it to', async () => {
    const { shop, page, text, go, search, follow, submit } = await open();
    const { order, transactionId } = await buy(shop, { ordered: 2 });
    await search(order.id);
    await follow('Release…');
    await shop.deliver(shop.paddle.billing.refund(transactionId));
    await submit('Release the hold');
    expect(await page.getByRole('status').innerText()).toBe(
      'This order is refunded, so it has no hold to release.',
    );

    await page.reload();
    expect(await page.getByRole('status').count()).toBe(0);
    await go(`/orders/${order.id}?done=released`);
    expect(await text()).not.toContain('released');
  });

  it('offers no retry that cannot work', async () => {
    const keyless = ({ openNode, paddle }) =>
      openNode({ providers: [paddleBilling({ ...paddle.billingOptions, apiKey: undefined })] });
    const { shop, text, search, offers, page, follow, submit, go } = await open({ nodeOf: keyless });
    const { billing } = shop.paddle;
    const { transactionId } = billing.buy({ items: [billing.prices.oneTime] });
    await shop.deliver(billing.refund(transactionId));
    await search(transactionId);
    expect([await text(), await offers()]).toEqual([
      expect.stringContaining('With no API key, Paddle cannot be asked'),
      [],
    ]);

    await search((await failedSale(shop)).transactionId);
    expect([await text(), await offers()]).toEqual([
      expect.stringContaining('kept whole'),
      ['Retry event', 'Dismiss…'],
    ]);
    shop.clock.advance(40 * DAY_MS);
    await shop.paddlock.runDue();
    await page.reload();
    expect([await text(), await offers()]).toEqual([expect.stringContaining('no longer kept'), ['Dismiss…']]);

    await follow('Dismiss…');
    await submit('Dismiss event');
    expect(await text()).toContain('Dismissed by support');
    await go('/events?status=failed');
    expect(await text()).toContain('No failed events');
  });

  it('does not call a list done when only its second page is', async () => {
    const { shop, page, text, go, follow } = await open();
    const oldest = await failedSale(shop);
    for (let more = 0; more < 25; more++) await failedSale(shop);
    await go('/events?status=failed');
    await follow('Older');
    await shop.paddlock.dismissEvent(oldest.id);
    await page.reload();
    expect(await text()).toMatch(/Nothing on this page\s+Newer pages may still have some/);
  });

  it('does not call a refunded line a shortfall', async () => {
    const { shop, text, search } = await open();
    const { billing } = shop.paddle;
    const { oneTime, monthly } = billing.prices;
    const items = [oneTime, monthly].map(({ id }) => ({ priceId: id, quantity: 1 }));
    const { order, customData } = await shop.checkout(oneTime.id, { items });
    const { transactionId } = await shop.deliver(billing.buy({ items, customData }));
    await shop.deliver(billing.refund(transactionId, { priceId: monthly.id }));
    expect((await shop.paddlock.getOrder(order.id)).items).toHaveLength(1);
    await search(order.id);
    expect(await text()).not.toContain('short');
  });

  it('shows an open chargeback as open', async () => {
    const { shop, page, search } = await open();
    const { transactionId } = await buy(shop);
    await shop.deliver(shop.paddle.billing.chargeback(transactionId));
    await search(transactionId);
    expect(
      await page
        .getByRole('row', { name: /Chargeback/ })
        .locator('.badge')
        .innerText(),
    ).toBe('Open');
  });

  it('brings back an action that was sent after the sign-in had ended', async () => {
    const { shop, page, text, search, follow, fill, submit, signIn } = await open();
    const { order } = await buy(shop, { ordered: 2 });
    await search(order.id);
    await follow('Release…');
    await fill('Note', 'One seat will do');
    await page.context().clearCookies({ name: 'paddlock_session' });
    await submit('Release the hold');
    expect(await text()).toContain('what you sent was not done');

    await signIn();
    expect(await text()).toMatch(/Release this order\?.*was not done/s);
    expect((await shop.paddlock.getOrder(order.id)).status).toBe('on_hold');
    await submit('Release the hold');
    expect(await text()).toMatch(/support released\s+One seat will do/);
  });

  it('refuses a copied cookie after sign-out, on every node', async () => {
    const { shop, page, submit } = await open();
    const cookies = Object.fromEntries(
      (await page.context().cookies()).map(({ name, value }) => [name, decodeURIComponent(value)]),
    );
    const other = await serve(shop.openNode());
    const status = async () => (await other.inject({ url: '/console/orders', cookies })).statusCode;
    expect(await status()).toBe(200);
    await submit('Sign out');
    expect(await status()).toBe(303);
  });
});
