import { memoryStore } from '@paddlock/adapter-memory';
import { createPaddlock, silentLogger } from '@paddlock/domain';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { eventually, gate } from '../support/store-hooks.ts';

/** A started node whose handler is stuck on its first notice. */
async function inAHandler() {
  const logger = { debug() {}, info() {}, warn() {}, error: vi.fn() };
  const shop = await openShop('memory', { logger });
  const stuck = gate();
  const handler = vi.fn(() => stuck.pass());
  shop.paddlock.on('order.paid', 'licence', handler);
  shop.paddlock.start();
  await sold(shop);
  await stuck.reached;
  return { shop, paddlock: shop.paddlock, stuck, handler, logger };
}

test('a start during an unfinished stop takes effect', async () => {
  const { shop, paddlock, stuck, handler } = await inAHandler();

  const stopped = paddlock.stop();
  paddlock.start();
  stuck.open();
  await stopped;

  await sold(shop);
  await eventually(() => expect(handler).toHaveBeenCalledTimes(2));
});

test('of stop, start and stop, the last stands', async () => {
  const { shop, paddlock, stuck } = await inAHandler();

  const stopped = [paddlock.stop(), paddlock.start(), paddlock.stop()];
  stuck.open();
  await Promise.all(stopped);

  await sold(shop);
  await new Promise(setImmediate);
  expect(await paddlock.runDue()).toMatchObject({ delivered: 1 });
});

test('a start during or after close starts nothing', async () => {
  const { paddlock, stuck, logger } = await inAHandler();

  const closed = paddlock.close();
  paddlock.start();
  stuck.open();
  await closed;
  paddlock.start();

  await new Promise(setImmediate);
  expect(logger.error).not.toHaveBeenCalled();
});

test('an outage that fails every background loop at once draws no warning from Node', async () => {
  const warned = vi.fn();
  process.on('warning', warned);
  onTestFinished(() => void process.off('warning', warned));
  const logger = { ...silentLogger, error: vi.fn() };
  const store = memoryStore();
  const down = () => Promise.reject(new Error('The database is down'));
  const paddlock = createPaddlock({ store: { ...store, glance: down, migrate: down }, logger });
  onTestFinished(() => paddlock.close());

  paddlock.start();

  await eventually(() => expect(logger.error.mock.calls.length).toBeGreaterThan(4));
  await new Promise(setImmediate);
  expect(warned).not.toHaveBeenCalled();
});
