import { bodyOf } from '@paddlock/adapter-paddle/testing';
import { HOUR_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { providersOf } from '../support/providers.ts';
import { stampOf } from '../support/sales.ts';
import { callsTo, inChromium, open, refundCalls } from './browsing.ts';
import { buy, failedSale, receiveText } from './sales.ts';

const hasAccess = async ({ paddlock }, account) =>
  (await paddlock.entitlements(account)).some(({ active }) => active);

inChromium("support's jobs", () => {
  it('finds a buyer by email, with who, what, how much and why', async () => {
    const { shop, page, text, go, search, submit } = await open();
    const { billing } = shop.paddle;
    const { order, customData } = await shop.checkout(billing.prices.oneTime.id, {
      items: [{ priceId: billing.prices.oneTime.id, quantity: 3 }],
    });
    await shop.deliver(
      billing.buy({
        items: [billing.prices.oneTime],
        customData,
        email: 'ada@example.com',
        customerName: 'Ada King',
      }),
    );
    await buy(shop, { price: 'monthly' });
    const product = (await shop.paddlock.getOrder(order.id)).items[0].name;
    const row = new RegExp(`Ada King · ada@example.com\\s+${product}.*On hold.*\\$49\\.00`, 's');

    for (const pasted of ['ADA@example.com', '"King, Ada" <ada@example.com>', 'mailto:ada@example.com']) {
      await search(pasted);
      expect(await text(), pasted).toMatch(row);
    }
    const { invoiceNumber, payments } = await shop.paddlock.getOrder(order.id);
    for (const pasted of [invoiceNumber, `Transaction: ${payments[0].transactionId.toUpperCase()}.`]) {
      await search(pasted);
      expect(page.url(), pasted).toContain(`/orders/${order.id}`);
    }
    await go('/orders');
    await page.getByLabel('Status').selectOption('On hold');
    await submit('Filter');
    expect(await page.locator('tbody tr').allInnerTexts()).toEqual([expect.stringMatching(row)]);
    await go(`/orders/${order.id}`);
    expect(await text()).toMatch(/No access\s+0\s+–\s+The order is on hold.*3\s+1\s+2 short/s);

    for (const [path, rows] of [
      ['/cases?kind=underpaid', 1],
      ['/cases?kind=overlap', 0],
      ['/subscriptions?status=active', 1],
      ['/subscriptions?status=paused', 0],
    ]) {
      await go(path);
      expect(await page.locator('tbody tr').count(), path).toBe(rows);
    }
    await go('/subscriptions');
    expect(await page.locator('tbody tr').innerText()).toMatch(/acct_1042.*Inkwell Studio.*\$10\.00 USD/s);
    await go('');
    expect(await text()).toMatch(/Live subscriptions\s+1.*1 Jan 2027\s+\$\d+\.00 USD/s);
  });

  it("explains what a buyer's credit paid", async () => {
    const { shop, text, search } = await open();
    const { billing } = shop.paddle;
    const { events, transactionId } = billing.buy({ items: [billing.prices.oneTime] });
    const payload = JSON.parse(bodyOf(events.at(-1)));
    Object.assign(payload.data.details.totals, { credit: '900', grand_total: '4000' });
    await receiveText(shop, JSON.stringify(payload));
    await search(transactionId);
    expect(await text()).toMatch(/\$40\.00 USD\s+The buyer's credit paid the other \$9\.00/);
  });

  it('pauses, resumes, cancels, and refunds and cancels a subscription', async () => {
    const { shop, page, text, go, search, follow, fill, submit, secondClick } = await open();
    const { subscriptionId, order } = await buy(shop, { price: 'monthly' });
    await go(`/account?id=${order.account}`);
    expect(await text()).toMatch(/\$\d+\.00 USD on 1 Feb 2027/);

    await search(subscriptionId);
    await follow('Cancel…');
    await submit('Review');
    expect(await text()).toMatch(/keeps .* until 1 Feb 2027/);
    const click = await secondClick();
    await Promise.all([click(), click()]);
    expect(callsTo(shop, /cancel$/)).toHaveLength(1);
    await go(`/account?id=${order.account}`);
    expect(await text()).toMatch(/Cancels on 1 Feb 2027\s+None/);

    await search(subscriptionId);
    await follow('Withdraw the change…');
    await submit('Withdraw the change');
    await follow('Pause…');
    await page.getByLabel('Now').check();
    await submit('Review');
    await submit('Pause subscription');
    expect(await text()).toContain('The subscription is paused.');
    await follow('Resume…');
    await submit('Resume subscription');
    expect(await text()).toContain('The subscription is active.');

    await follow('Refund and cancel…');
    await fill('Reason', 'Unhappy');
    await submit('Review refund');
    expect(await text()).not.toContain('goes on billing');
    await submit(/and cancel$/);
    expect([refundCalls(shop).length, (await shop.paddlock.getSubscription(subscriptionId)).status]).toEqual([
      1,
      'canceled',
    ]);
  });

  it("keeps the confirmation, and gives Paddle's reason, when Paddle refuses", async () => {
    const { shop, page, search, follow, fill, submit } = await open();
    const { subscriptionId } = await buy(shop, { price: 'monthly' });
    await search(subscriptionId);
    await follow('Refund and cancel…');
    await fill('Reason', 'Unhappy');
    await submit('Review refund');
    shop.paddle.fail(`POST /subscriptions/${subscriptionId}/cancel`, {
      with: 'refusal',
      code: 'subscription_locked_renewal',
    });
    await submit(/and cancel$/);
    expect([await page.getByRole('alert').count(), refundCalls(shop)]).toEqual([1, []]);
    await submit(/and cancel$/);
    expect(refundCalls(shop)).toHaveLength(1);
  });

  it('moves, revokes, reinstates, merges and erases, each after showing its effect', async () => {
    const { shop, text, search, follow, fill, submit } = await open();
    await buy(shop, { price: 'yen', account: 'cy' });
    await search((await buy(shop, { price: 'monthly', account: 'ada' })).subscriptionId);
    await follow('Move…');
    await fill('To the account', 'bo');
    await submit('Review move');
    expect(await text()).toMatch(/makes a new one.*ada loses.*bo gets.*1 order and 1 subscription/s);
    expect(await hasAccess(shop, 'bo')).toBe(false);
    await submit('Move');

    await follow('Revoke…');
    expect(await text()).toMatch(/Access ends.*bo loses.*Paddle goes on billing/s);
    await submit('Revoke access');
    expect(await hasAccess(shop, 'bo')).toBe(false);
    await follow('Reinstate…');
    await submit('Reinstate');
    expect(await hasAccess(shop, 'bo')).toBe(true);

    await search('bo');
    await follow('Merge…');
    await fill('Into the account', 'cy');
    await submit('Review merge');
    expect(await text()).toMatch(/bo loses.*cy gets/s);
    await submit('Merge');
    expect(await text()).toContain('1 order and 1 subscription came from bo');

    await follow('Erase…');
    expect(await text()).toMatch(/2 orders and 1 subscription.*Paddle goes on billing/s);
    await fill('to confirm', 'bo');
    await submit('Erase for good');
    expect([await text(), await hasAccess(shop, 'cy')]).toEqual([
      expect.stringContaining('nothing was erased'),
      true,
    ]);
    await fill('to confirm', 'cy');
    await submit('Erase for good');
    expect([await text(), await hasAccess(shop, 'cy')]).toEqual([
      expect.stringContaining('erased from 2 orders'),
      false,
    ]);
  });

  it('grants access once, and says in plain words what is wrong with a value', async () => {
    const { shop, page, text, go, follow, fill, submit, secondClick } = await open();
    const { name } = (await shop.paddlock.getOrder((await buy(shop)).order.id)).items[0];
    await go('/account?id=bo');
    await follow('Grant access…');
    await fill('Product', name);
    for (const [quantity, until, words] of [
      ['1.5', '', 'Give the quantity as a whole number'],
      ['2', '1/2/27', 'Give the end as a date such as'],
      ['2', '2026-01-01', 'That date has passed'],
    ]) {
      await fill('Quantity', quantity);
      await fill('Until', until);
      await submit('Review grant');
      expect(await page.getByRole('alert').innerText()).toContain(words);
      expect([
        await page.getByLabel('Product').inputValue(),
        await page.getByLabel('Until').inputValue(),
      ]).toEqual([name, until]);
    }
    await fill('Until', '2027-03-01');
    await submit('Review grant');
    expect(await text()).toContain(`bo gets 2 × ${name} until 1 Mar 2027`);
    const again = await secondClick();
    await submit('Grant');
    expect(await again()).toContain('not made a second time');
    expect(await shop.paddlock.entitlements('bo')).toMatchObject([{ quantity: 2 }]);
  });

  it('lists a waiting sale once, and assigns one that a retry leaves waiting', async () => {
    const { shop, page, text, go, search, fill, submit } = await open();
    const { billing } = shop.paddle;
    const lost = (attempt) => billing.buy({ items: [billing.prices.oneTime], customData: stampOf(attempt) });
    await shop.deliver(lost('one'));
    await go('/events?status=waiting');
    expect(await page.locator('tbody tr').count()).toBe(1);

    // As if an older Paddlock had met it.
    const { events, transactionId } = lost('two');
    await shop.receive(events.at(-1), shop.openNode({ providers: [failingToTranslate(shop)] }));
    await search(transactionId);
    await submit('Retry event');
    expect(await text()).toContain('The event is understood now, and is waiting');
    await fill('Account or order id', 'bo');
    await submit('Review assignment');
    await submit('Assign');
    expect(await hasAccess(shop, 'bo')).toBe(true);
  });

  it('says when notices are next tried, and sends them all at once after an outage', async () => {
    const { shop, text, go, submit } = await open({ handlerAttempts: 2 });
    const { paddlock, paddle, clock } = shop;
    const heard = [];
    let isDown = true;
    paddlock.on('*', 'licences', ({ type, order }) =>
      isDown ? Promise.reject(new Error('Down')) : heard.push(`${order.account} ${type}`),
    );
    const { transactionId } = await buy(shop, { account: 'ada' });
    await shop.deliver(paddle.billing.refund(transactionId));
    await paddlock.runDue();
    clock.advance(HOUR_MS);
    await buy(shop, { account: 'bo' });
    await paddlock.runDue();
    await go('/notices?status=pending');
    expect(await text()).toMatch(/Down\. Next try: 1 Jan 2027, 01:0\d.*goes after an earlier notice/s);

    isDown = false;
    await submit('Send all now');
    expect(await text()).toContain('2 notices will be sent now');
    await paddlock.runDue();
    expect(heard.toSorted((a, b) => a[0].localeCompare(b[0]))).toEqual([
      'ada order.paid',
      'ada order.refunded',
      'bo order.paid',
    ]);
  });

  it('has 44 px to touch, and fits a phone, on every page', async () => {
    const { shop, page, go } = await open();
    const { order, subscriptionId, transactionId } = await buy(shop, { price: 'monthly', ordered: 2 });
    const { id } = await failedSale(shop);
    await page.setViewportSize({ width: 360, height: 640 });
    for (const path of [
      '',
      '/orders',
      '/subscriptions',
      '/cases',
      '/events',
      '/notices?status=all',
      `/event?id=${id}`,
      `/orders/${order.id}`,
      `/subscriptions/${subscriptionId}`,
      `/account?id=${order.account}`,
      `/refund?orderId=${order.id}&transactionId=${transactionId}`,
      `/account/erase?id=${order.account}`,
    ]) {
      await go(path);
      const small = await page
        .locator('a, button, select, summary, .option, input:not([type=hidden], .option input)')
        .evaluateAll((targets) =>
          targets
            .filter((target) => {
              const { width, height } = target.getBoundingClientRect();
              return target.checkVisibility() && Math.min(width, height) < 44;
            })
            .map(({ outerHTML }) => outerHTML),
        );
      expect([small, await page.evaluate(() => document.documentElement.scrollWidth)], path).toEqual([
        [],
        360,
      ]);
    }
  });
});

function failingToTranslate({ paddle, clock }) {
  const [billing] = providersOf(paddle, clock);
  const translate = () => {
    throw new Error('Not understood');
  };
  return { ...billing, read: (body) => ({ ...billing.read(body), translate }) };
}
