import { memoryStore } from '@paddlock/adapter-memory';
import { movableClock } from '@paddlock/domain';
import { expect, test } from 'vitest';
import { openSite } from './site.ts';

test('metrics count outcomes and signature failures, and show the oldest backlog', async () => {
  const clock = movableClock();
  await clock.advance(Date.now() - clock.now());
  const { paddle, paddlock, deliver, sell, get } = await openSite({ clock });
  paddlock.on('*', 'licences', () => {});
  await paddlock.ready();
  const { events } = await sell();
  await deliver(paddle.sign(events.at(-1)));
  await deliver(paddle.signBilling('{}', { secret: 'another' }));
  const customData = { paddlock_store: 'main', paddlock_attempt: 'unknown' };
  await deliver(
    paddle.sign(paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData }).events.at(-1)),
  );
  await clock.advance(90_000);

  expect((await get('/metrics')).body.split('\n')).toEqual(
    expect.arrayContaining([
      'paddlock_webhooks_total{provider="billing",outcome="repeated"} 1',
      'paddlock_webhooks_total{provider="billing",outcome="waiting"} 1',
      'paddlock_webhooks_total{provider="billing",outcome="lock_timeout"} 0',
      'paddlock_webhooks_total{provider="billing",outcome="overloaded"} 0',
      'paddlock_signature_failures_total{provider="billing"} 1',
      'paddlock_signature_failures_total{provider="classic"} 0',
      `paddlock_webhook_duration_seconds_count{provider="billing"} ${events.length + 3}`,
      'paddlock_oldest_waiting_event_age_seconds 90',
      'paddlock_oldest_undelivered_notice_age_seconds 90',
      'paddlock_storage_up 1',
    ]),
  );
});

test('while storage hangs, the process is healthy but not ready, and metrics still answer', async () => {
  const { get } = await openSite({ store: { ...memoryStore(), migrate: () => new Promise(() => {}) } });
  const [health, readiness, metrics] = await Promise.all(
    ['/healthz', '/readyz', '/metrics'].map((path) => get(path)),
  );
  expect([health.status, readiness.status]).toEqual([200, 503]);
  expect(metrics.body).toContain('paddlock_storage_up 0');
});

test('an unexpected error reaches the log and not the caller', async () => {
  const { paddlock, get, logs } = await openSite();
  paddlock.listOrders = () => Promise.reject(new TypeError('inner workings'));
  const { status, body } = await get('/v1/orders');
  expect([status, body.code]).toEqual([500, 'internal']);
  expect(JSON.stringify(body)).not.toContain('inner workings');
  await expect.poll(() => logs).toMatchObject([{ level: 'error', cause: 'inner workings' }]);
});
