import { bodyOf } from '@paddlock/adapter-paddle/testing';
import { expect, it } from 'vitest';
import { stampOf } from '../support/sales.ts';
import { inChromium, open, refundCalls } from './browsing.ts';
import { buy, receiveText } from './sales.ts';

inChromium('the console', () => {
  it('explains an empty store, draws the first sale, and signs out', async () => {
    const { shop, page, text, go, submit } = await open({ kind: 'sqlite' });
    expect(await text()).toMatch(/No handler yet.*No webhooks in the last 24 hours.*No orders yet/s);
    expect(await page.locator('.environment').innerText()).toContain('Sandbox');

    const { length } = (await shop.deliver(await buy(shop, { price: 'yen' }))).events;
    await go('');
    expect(await page.locator('svg g title').last().textContent()).toBe(
      `00:00\nApplied: ${length}\nDuplicate: ${length}`,
    );
    expect((await page.locator('svg rect.applied').boundingBox()).height).toBeGreaterThan(40);
    expect(await text()).toContain('¥1,500');

    await submit('Sign out');
    await go('/cases');
    expect(await page.title()).toContain('Sign in');
  });

  it('answers "I paid, where is my licence?"', async () => {
    const { shop, page, text, search, submit, follow } = await open();
    const { billing } = shop.paddle;
    const { transactionId } = await shop.deliver(
      billing.buy({ items: [billing.prices.oneTime], customData: stampOf('lost') }),
    );
    await search(`  ${transactionId} `);
    expect(await text()).toMatch(/Waiting for its checkout.*\$49\.00/s);
    await page.getByLabel('Account or order id').fill(' acct_7 ');
    await submit('Review assignment');
    await submit('Assign');
    expect(await text()).toContain(`support assigned ${transactionId}`);
    await follow('acct_7');
    expect(await text()).toMatch(/Active\s+1\s+For good\s+Bought outright/);
  });

  it("assigns another store's payment to an order", async () => {
    const { shop, page, search, submit } = await open();
    const { billing } = shop.paddle;
    const { order } = await shop.checkout(billing.prices.oneTime.id);
    await search(
      (
        await shop.deliver(
          billing.buy({ items: [billing.prices.oneTime], customData: stampOf('x', 'other') }),
        )
      ).transactionId,
    );
    await page.getByLabel('Account or order id').fill(order.id);
    await submit('Review assignment');
    await submit('Assign');
    expect((await shop.paddlock.getOrder(order.id)).status).toBe('paid');
  });

  it('refunds what was typed, once, on a double click', async () => {
    const { shop, page, text, search, follow, submit, leaving } = await open();
    const { order } = await buy(shop);
    await search(order.id);
    await follow('Refund…');
    expect(await page.getByLabel('Amount').inputValue()).toBe('49.00');
    await page.getByLabel('Reason').fill('Goodwill');
    for (const [typed, answer] of [
      ['1,250', 'could mean thousands or decimals'],
      ['49.01', 'Only $49.00 is left'],
      ['12,5', 'Refund $12.50?'],
    ]) {
      await page.getByLabel('Amount').fill(typed);
      await submit('Review refund');
      expect(await text()).toContain(answer);
    }
    expect(refundCalls(shop)).toHaveLength(0);

    // The second send goes while Paddle holds the first.
    const form = await page
      .locator('main form')
      .evaluate((element) => Object.fromEntries(new FormData(element)));
    const action = new URL('/console/refund', page.url()).href;
    let second: number | undefined;
    shop.paddle.beforeReply('POST /adjustments', async () => {
      second = (await page.request.post(action, { form, maxRedirects: 0 })).status();
    });
    await leaving(() => page.getByRole('button', { name: 'Refund $12.50' }).click());
    expect(second).toBe(303);
    expect(refundCalls(shop)).toHaveLength(1);
    expect(await text()).toContain('The refund of $12.50 is with Paddle');
    expect((await shop.paddlock.getOrder(order.id)).refunds).toMatchObject([
      { amount: 1250, reason: 'Goodwill' },
    ]);
  });

  it.each([
    [{ with: 'lost_reply' }, 'do not send it again', 0],
    [{ with: 'refusal', code: 'adjustment_pending_refund_request' }, 'was not made', 1],
  ])('tells what became of a refund after %j', async (fault, words, refundLinks) => {
    const { shop, page, text, search, follow, submit } = await open();
    await search((await buy(shop)).transactionId);
    await follow('Refund…');
    await page.getByLabel('Reason').fill('Goodwill');
    await submit('Review refund');
    shop.paddle.fail('POST /adjustments', fault);
    await submit('Refund $49.00');
    expect(await text()).toContain(words);
    expect(await page.getByRole('link', { name: 'Refund…' }).count()).toBe(refundLinks);
  });

  it('resolves a case and releases its hold by keyboard', async () => {
    const { shop, page, text, go, leaving } = await open();
    const { order } = await buy(shop, { ordered: 2 });
    async function tabTo(label) {
      const hasFocus = () =>
        page.evaluate(
          (wanted) => (document.activeElement.name || document.activeElement.textContent) === wanted,
          label,
        );
      for (let tabs = 0; tabs < 30 && !(await hasFocus()); tabs++) await page.keyboard.press('Tab');
    }
    async function confirm(label, note) {
      await tabTo(label);
      await leaving(() => page.keyboard.press('Enter'));
      await tabTo('note');
      await page.keyboard.type(note);
      await leaving(() => page.keyboard.press('Enter'));
    }
    await go('/cases');
    await confirm('Resolve…', 'Seen');
    expect(await text()).toMatch(/The case is resolved.*No open cases/s);
    await go(`/orders/${order.id}`);
    await confirm('Release…', 'One seat will do');
    expect(await text()).toMatch(/support resolved underpaid\s+Seen.*support released\s+One seat will do/s);
    expect((await shop.paddlock.getOrder(order.id)).status).toBe('paid');
  });

  it('retries a dead notice and a waiting event', async () => {
    const { shop, text, go, follow, submit } = await open();
    const { billing } = shop.paddle;
    let isDown = true;
    shop.paddlock.on(
      'order.paid',
      'licences',
      () => isDown && Promise.reject(new Error('Licence server down')),
    );
    await buy(shop);
    await shop.paddlock.runDue();
    await go('');
    await follow('Dead notices');
    expect(await text()).toContain('Licence server down');
    isDown = false;
    await submit('Retry notice');
    expect(await shop.paddlock.runDue()).toMatchObject({ delivered: 1 });

    await shop.deliver(billing.refund(billing.buy({ items: [billing.prices.oneTime] }).transactionId));
    await go('');
    await follow('Waiting for its payment');
    await submit('Retry event');
    expect(await text()).toMatch(/Applied.*needs nothing more/s);
  });

  it('pages through a long list without a gap', async () => {
    const { shop, page, go, follow } = await open();
    const ids = [];
    for (let sale = 0; sale < 27; sale++) ids.unshift((await buy(shop, { ordered: 2 })).order.id);
    const listed = () => page.locator('td a.id').evaluateAll((links) => links.map(({ title }) => title));
    await go('/cases');
    expect(await listed()).toEqual(ids.slice(0, 25));
    await follow('Older');
    expect(await listed()).toEqual(ids.slice(25));
    expect(await page.getByRole('link', { name: 'Older' }).count()).toBe(0);
  });

  it('keeps hostile text as text, and within a phone-sized screen', async () => {
    const hostile = `"'><i id=injected></i><script>alert(1)</script>&amp;/../?#`;
    const { shop, page, go, search } = await open({ name: hostile });
    const account = hostile + 'W'.repeat(150);
    shop.paddlock.on('*', 'licences', () => Promise.reject(new Error(hostile)));
    const { order, subscriptionId, events } = await buy(shop, {
      price: 'monthly',
      account,
      attemptId: hostile,
    });
    await shop.paddlock.refund(order.id, {
      requestId: 'r',
      amount: 1,
      reason: hostile,
      actor: hostile,
      note: hostile,
    });
    await shop.paddlock.runDue();
    const odd = { ...JSON.parse(bodyOf(events[0])), event_id: 'evt_odd', event_type: hostile };
    await receiveText(shop, JSON.stringify(odd));
    const complaints = [];
    page.on(
      'console',
      (message) => message.text().includes('Content Security') && complaints.push(message.text()),
    );
    await page.setViewportSize({ width: 360, height: 640 });

    const quoted = encodeURIComponent(hostile);
    const paths = [
      '',
      '/orders',
      `/orders/${order.id}`,
      `/subscriptions/${subscriptionId}`,
      '/events',
      '/event?id=evt_odd',
      '/notices',
      `/search?q=x${quoted}`,
    ];
    for (const arrive of [() => search(account), ...paths.map((path) => () => go(path))]) {
      await arrive();
      expect(await page.locator('main').innerText(), page.url()).toContain(hostile);
      expect(await page.locator('#injected, script').count(), page.url()).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(360);
    }
    expect(await page.locator('.actor').innerText()).toBe(hostile);
    expect(complaints).toEqual([]);
  });

  it("follows the system's light or dark scheme", async () => {
    const { page } = await open();
    const brightness = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    };
    expect(await brightness('light')).toBeGreaterThan(230);
    expect(await brightness('dark')).toBeLessThan(30);
  });
});
