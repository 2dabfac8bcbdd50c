import { verify } from 'node:crypto';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { movableClock } from '@paddlock/domain';
import { serialize } from 'php-serialize';
import { describe, expect, it } from 'vitest';
import { playClassic } from './fake-histories.ts';

function start() {
  const clock = movableClock('2030-04-01T10:00:00Z');
  const paddle = fakePaddle({ clock, seed: 1 });
  const { apiUrl, vendorId, authCode } = paddle.classicOptions;
  const post = async (path, form) => {
    const body = new URLSearchParams({ vendor_id: vendorId, vendor_auth_code: authCode, ...form });
    const reply = await paddle.fetch(apiUrl + path, { method: 'POST', body });
    expect(reply.status).toBe(200);
    return reply.json();
  };
  return { paddle, classic: paddle.classic, clock, post };
}

describe('the fake Paddle Classic', () => {
  it('signs every alert over PHP-serialized fields', () => {
    const { paddle } = start();
    playClassic(paddle);
    const alerts = paddle.events.filter(({ provider }) => provider === 'classic');
    expect(new Set(alerts.map(({ type }) => type)).size).toBe(13);
    for (const alert of alerts) {
      const form = new URLSearchParams(paddle.sign(alert).body);
      form.sort();
      const { p_signature, ...fields } = Object.fromEntries(form);
      const signature = Buffer.from(p_signature, 'base64');
      expect(verify('sha1', Buffer.from(serialize(fields)), paddle.classicOptions.publicKey, signature)).toBe(
        true,
      );
    }
  });

  it('sells through a pay link, and holds a refund until it is approved', async () => {
    const { paddle, classic, post } = start();
    const link = await post('/product/generate_pay_link', {
      product_id: classic.products.yen.id,
      quantity: 2,
      passthrough: 'p',
    });
    const { orderId, events } = classic.pay(link.response.url, { taxRate: 0.1 });
    expect(events[0].payload()).toMatchObject({
      sale_gross: '3300.00',
      payment_tax: '300.00',
      passthrough: 'p',
    });

    const refund = (form) => post('/payment/refund', { order_id: orderId, ...form });
    const codeOf = async (form) => (await refund(form)).error.code;
    expect(await codeOf({ vendor_auth_code: 'wrong' })).toBe(102);
    expect(await codeOf({ order_id: '1' })).toBe(154);
    for (const amount of ['3301', '0', '10.50', '-1']) expect(await codeOf({ amount })).toBe(155);
    const { response } = await refund({ amount: '1100', reason: 'why' });
    expect(paddle.events).toHaveLength(1);
    expect(classic.approve(String(response.refund_request_id)).events[0].payload()).toMatchObject({
      refund_type: 'partial',
      gross_refund: '1100.00',
      tax_refund: '100.00',
      refund_reason: 'why',
    });
    expect(await codeOf({})).toBe(155);
    expect(await codeOf({ amount: '2200', reason: 'x'.repeat(256) })).toBe(101);
    await refund({ amount: '2200', reason: 'x'.repeat(255) });
    expect(await codeOf({})).toBe(156);
    expect(classic.refunds.list({ orderId }).map(({ total }) => total)).toEqual([1100, 2200]);
    expect(JSON.stringify(paddle.calls)).not.toContain(paddle.classicOptions.authCode);
  });

  it('prorates, pauses and cancels through the API', async () => {
    const { classic, clock, post } = start();
    const { subscriptionId } = classic.buy({ productId: classic.products.monthly.id });
    const update = (form) => post('/subscription/users/update', { subscription_id: subscriptionId, ...form });
    clock.advance(Date.parse('2030-04-16T10:00:00Z') - clock.now());
    await update({ quantity: 3, bill_immediately: true });
    expect((await update({ quantity: 4 })).response.next_payment).toEqual({
      amount: 45,
      currency: 'USD',
      date: '2030-05-01',
    });
    await update({ pause: true });
    expect(() => classic.renew(subscriptionId)).toThrow('set to pause');
    await update({ pause: false });
    classic.renew(subscriptionId);
    expect(classic.orders.list().map(({ total }) => total)).toEqual([1000, 1000, 4500]);
    expect(await post('/subscription/users_cancel', { subscription_id: subscriptionId })).toEqual({
      success: true,
    });
    expect(classic.subscriptions.get(subscriptionId)).toMatchObject({
      status: 'deleted',
      cancellationDate: '2030-06-01',
    });
    expect((await post('/subscription/plans')).response).toHaveLength(3);
  });

  it('lists 90 days of alerts by page and time', async () => {
    const { classic, clock, post } = start();
    const ids = ['01-01', '04-02', '04-03', '04-04'].map((day) => {
      clock.advance(Date.parse(`2031-${day}T10:00:00Z`) - clock.now());
      return Number(classic.buy({ productId: classic.products.oneTime.id }).events[0].id);
    });
    const listed = async (form) => (await post('/alert/webhooks', form)).response.data.map(({ id }) => id);
    expect(await listed({ alerts_per_page: 2, page: 2 })).toEqual([ids[1]]);
    expect(await listed({ query_tail: '2031-04-03 10:00:00', query_head: '2031-04-04 09:59:59' })).toEqual([
      ids[2],
    ]);
  });

  it('continues a subscription in Billing from the same date', () => {
    const { paddle, classic } = start();
    const { subscriptionId } = classic.buy({ productId: classic.products.annual.id });
    const imported = classic.importIntoBilling(subscriptionId);
    expect(imported.events.at(-1).payload().data.import_meta.external_id).toBe(subscriptionId);
    const { transactionId } = paddle.billing.renew(imported.subscriptionId);
    expect(paddle.billing.transactions.get(transactionId)).toMatchObject({
      total: 10_000,
      period: { startsAt: '2031-04-01T00:00:00.000000Z' },
    });
  });
});
