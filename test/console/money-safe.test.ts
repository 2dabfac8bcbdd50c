import { DAY_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { stampOf } from '../support/sales.ts';
import { sell } from '../support/seller.ts';
import { callsTo, inChromium, open, refundCalls } from './browsing.ts';
import { buy } from './sales.ts';

const approveRefunds = (shop) =>
  shop.deliver(
    shop.paddle.billing.adjustments
      .list({ action: 'refund' })
      .flatMap(({ id, status }) => (status === 'approved' ? [] : shop.paddle.billing.approve(id).events)),
  );

async function paidTwice(shop, price) {
  const first = await shop.deliver(await sell(shop, price));
  shop.clock.advance(MINUTE_MS);
  const { billing } = shop.paddle;
  return {
    first,
    twin: await shop.deliver(billing.buy({ items: [billing.prices[price]], customData: first.customData })),
  };
}

inChromium('money', () => {
  it('is refunded once, however a person goes back, reloads and confirms', async () => {
    const { shop, page, text, search, follow, fill, submit, secondClick } = await open();
    await search((await buy(shop)).order.id);
    await follow('Refund…');
    await fill('Amount', '10');
    await fill('Reason', 'Goodwill');
    await submit('Review refund');
    const again = await secondClick();
    await submit('Refund $10.00');
    await approveRefunds(shop);

    await page.goBack();
    expect(await text()).toContain('The refund of $10.00 is approved. It was not sent a second time.');
    expect(await again()).toContain('not sent a second time');
    expect(refundCalls(shop)).toHaveLength(1);

    // A further refund is still possible, for someone who has seen the first.
    await follow('Refund…');
    expect(await text()).toMatch(/Earlier refunds.*Goodwill.*\$10\.00.*Up to \$39\.00/s);
    await fill('Amount', '10');
    await fill('Reason', 'More');
    await submit('Review refund');
    expect(await text()).toMatch(/Earlier refunds.*Goodwill/s);
    expect(await (await secondClick())()).toContain('Tick the box');
    expect(refundCalls(shop)).toHaveLength(1);
    await page.getByLabel('on top of the earlier').check();
    await submit('Refund $10.00');
    expect(refundCalls(shop)).toHaveLength(2);
  });

  it('is not refunded from a page that is older than a refund made at Paddle', async () => {
    const { shop, page, text, search, follow, fill, submit } = await open();
    const { transactionId } = await buy(shop);
    await search(transactionId);
    await follow('Refund…');
    await fill('Amount', '10');
    await fill('Reason', 'Goodwill');
    await submit('Review refund');
    await shop.deliver(shop.paddle.billing.refund(transactionId, { amount: 1000 }));
    await submit('Refund $10.00');
    expect(await text()).toMatch(/refunds have changed since you began.*Made at Paddle/s);
    expect([await page.getByLabel('Amount').inputValue(), refundCalls(shop)]).toEqual(['10', []]);
  });

  it("is not offered twice while a duplicate's refund awaits approval", async () => {
    const { shop, page, text, go, follow, fill, submit, offers } = await open();
    const { first, twin } = await paidTwice(shop, 'oneTime');
    await go('/cases');
    await follow('Refund…');
    await fill('Reason', 'Paid twice');
    await submit('Review refund');
    expect(await text()).toMatch(/access does not change.*ada keeps .* for good.*“Duplicate” closes/s);
    await submit('Refund $49.00');

    expect(await text()).toContain('Do not refund again');
    expect(await page.getByRole('row', { name: /An extra payment/ }).innerText()).toMatch(
      new RegExp(`${twin.transactionId}.*Being refunded`, 's'),
    );
    await follow('Refund…');
    expect(await text()).toMatch(
      new RegExp(`${first.transactionId}.*the payment that the order rests on, and not the extra one`, 's'),
    );
    await fill('Reason', 'Paid twice');
    await submit('Review refund');
    expect(await text()).toMatch(/access ends.*ada loses/s);

    await go('/cases');
    expect(await offers()).toEqual(['Filter', 'Resolve…']);
    await go(`/refund?orderId=${first.orderId}&transactionId=${twin.transactionId}`);
    expect(await text()).toContain('still with Paddle');
    await approveRefunds(shop);
    await page.reload();
    expect(await page.getByRole('row', { name: /An extra payment/ }).innerText()).toContain('Refunded');
  });

  it("stops telling support to refund a duplicate subscription's renewal, once it has", async () => {
    const { shop, text, search, follow, fill, submit } = await open();
    const { twin } = await paidTwice(shop, 'monthly');
    shop.clock.advance(31 * DAY_MS);
    await search((await shop.deliver(shop.paddle.billing.renew(twin.subscriptionId))).transactionId);
    expect(await text()).toContain('Refund it');
    await follow('Refund and cancel…');
    await fill('Reason', 'Paid twice');
    await submit('Review refund');
    expect(await text()).not.toContain('goes on billing');
    await submit(/and cancel$/);
    expect(await text()).toMatch(
      /grants nothing\s+A refund of this payment is with Paddle. Do not refund again/,
    );
  });

  it('says that a cancellation ends access before the refund, and that it stands if the refund fails', async () => {
    const { shop, page, text, search, follow, fill, submit, offers } = await open();
    const { subscriptionId, order } = await buy(shop, { price: 'monthly' });
    await search(subscriptionId);
    await follow('Refund and cancel…');
    await fill('Reason', 'Unhappy');
    await submit('Review refund');
    shop.clock.advance(MINUTE_MS);
    await page.reload();
    expect(await text()).toContain('With the cancellation alone, access ends');

    shop.paddle.fail('GET /adjustments', { with: 'refusal', code: 'forbidden' });
    await submit(/and cancel$/);
    expect(await page.getByRole('alert').innerText()).toContain(
      'Paddle will not bill the subscription again. The refund did not go through.',
    );
    expect([page.url(), await offers(), refundCalls(shop)]).toEqual([
      expect.stringContaining(order.id),
      expect.arrayContaining(['Refund…']),
      [],
    ]);
  });

  it('says what a refund does to access, and that Paddle goes on billing', async () => {
    const { shop, text, search, follow, fill, submit } = await open();
    const first = await buy(shop, { price: 'monthly' });
    shop.clock.advance(31 * DAY_MS);
    const renewal = await shop.deliver(shop.paddle.billing.renew(first.subscriptionId));
    for (const [{ transactionId }, verdict] of [
      [first, 'access does not change'],
      [renewal, 'access ends'],
    ]) {
      await search(transactionId);
      await follow('Refund…');
      await fill('Reason', 'Asked');
      await submit('Review refund');
      expect(await text()).toContain(`Once Paddle approves, ${verdict}`);
      expect(await text()).toContain(`Paddle goes on billing ${first.subscriptionId}, next on 1 Mar 2027`);
    }
  });

  it("keeps a refunded duplicate subscription's case open until it is canceled", async () => {
    const { shop, page, text, go, follow, fill, submit, offers } = await open();
    const { twin } = await paidTwice(shop, 'monthly');
    await go('/cases');
    await follow('Refund and cancel…');
    expect(await page.getByLabel('Cancel it now').isChecked()).toBe(true);
    await page.getByLabel('Leave it').check();
    await fill('Reason', 'Paid twice');
    await submit('Review refund');
    await submit(/^Refund/);
    await approveRefunds(shop);

    await go('/cases');
    expect(await text()).toMatch(/Paddle goes on billing.*Cancel the subscription/s);
    expect(await offers()).toEqual(['Filter', 'Cancel subscription…', 'Resolve…']);
    await follow('Cancel subscription…');
    await page.getByLabel('Now').check();
    await submit('Review');
    expect(await text()).toMatch(/Access does not change.*“Duplicate” closes/s);
    await submit('Cancel subscription');
    expect(callsTo(shop, /cancel$/).map(({ path }) => path)).toEqual([
      `/subscriptions/${twin.subscriptionId}/cancel`,
    ]);
    expect((await shop.paddlock.listCases({ status: 'open' })).data).toEqual([]);
  });

  it('resolves an unconfirmed refund only on a finding, and can still free it afterwards', async () => {
    const { shop, page, text, go, search, follow, submit, offers } = await open();
    const { paddlock, paddle, clock } = shop;
    const { orderId } = await shop.deliver(await sell(shop, 'oneTime', { provider: 'classic' }));
    await paddlock.refund(orderId, { requestId: 'r', reason: 'Asked' });
    clock.advance(8 * DAY_MS);
    await paddlock.runDue();
    expect(paddle.classic.refunds.list({})).toHaveLength(1);

    await go('/cases');
    await follow('Resolve…');
    expect(await page.locator('input:checked').count()).toBe(0);
    await page.goto(`${page.url()}&step=review`);
    expect(await text()).toContain('Say whether Paddle has the refund');
    await page.getByLabel('Paddle has the refund').check();
    await submit('Review');
    await submit('Resolve case');
    expect(await text()).toContain('Its amount stays reserved');

    await search(orderId);
    expect(await offers()).not.toContain('Refund…');
    await follow('Free the amount…');
    await submit('Resolve case');
    expect(await offers()).toContain('Refund…');
  });

  it('assigns to what was meant, after a confirmation, and once on a double click', async () => {
    const { shop, page, text, search, fill, submit, follow, secondClick } = await open();
    const { billing } = shop.paddle;
    await buy(shop, { price: 'yen', account: 'acct_7' });
    const { order } = await shop.checkout(billing.prices.oneTime.id, { account: 'bo' });
    const { transactionId } = await shop.deliver(
      billing.buy({ items: [billing.prices.oneTime], customData: stampOf('lost') }),
    );
    await search(transactionId);
    for (const [typed, words] of [
      ['ord_nothing', 'There is no order ord_nothing'],
      [transactionId, 'is an id, and not the name of an account'],
      ['\u200b', 'Type the name of an account'],
      [order.id.replace('ord_', 'Ord_'), "Assign to bo's order?"],
      [`"${order.id}"\u200b`, "Assign to bo's order?"],
      [`<https://shop.example/console/orders/${order.id}>.`, "Assign to bo's order?"],
      [`(${transactionId})`, 'is an id, and not the name of an account'],
      ['acct\u200e_7', 'Assign to acct_7?'],
      [
        'Acct_7',
        'this makes a new one. Check its spelling and capitals against your app. Did you mean “acct_7”?',
      ],
      ['“acct\u200b_7” ', 'Assign to acct_7?'],
    ]) {
      if ((await page.getByRole('link', { name: 'Change' }).count()) > 0) await follow('Change');
      await fill('Account or order id', typed);
      await submit('Review assignment');
      expect(await text(), typed).toContain(words);
    }
    expect(await shop.paddlock.search(transactionId)).toMatchObject([{ kind: 'payment' }]);

    const click = await secondClick();
    const answers = [...(await Promise.all([click(), click()])), await click()];
    for (const answer of answers) expect(answer).not.toMatch(/did not work|Cannot assign/);
    expect(answers[2]).toContain('The sale is on the books');
    expect(await shop.paddlock.search(transactionId)).toMatchObject([{ order: { account: 'acct_7' } }]);
  });
});
