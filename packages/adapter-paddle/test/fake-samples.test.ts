import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { describe, expect, it } from 'vitest';
import { playBilling, playClassic } from './fake-histories.ts';

const directory = process.env.PADDLE_SAMPLES_DIR;

/** The keys found at each path. A seller's own data has no fixed shape. */
function shapeOf(value, path = '', shape = new Map()) {
  if (value === null || typeof value !== 'object' || path.endsWith('custom_data')) return shape;
  if (Array.isArray(value)) {
    for (const element of value) shapeOf(element, path, shape);
    return shape;
  }
  shape.set(path, new Set([...(shape.get(path) ?? []), ...Object.keys(value)]));
  for (const [key, child] of Object.entries(value)) shapeOf(child, `${path}.${key}`, shape);
  return shape;
}

/** The keys that `other` lacks, wherever both have an object. */
function surplus(shape, other) {
  return [...shape].flatMap(([path, keys]) =>
    [...keys].filter((key) => other.get(path)?.has(key) === false).map((key) => `${path}.${key}`),
  );
}

function samples(folder, pattern) {
  const names = readdirSync(join(directory, folder)).filter((name) => pattern.test(name));
  expect(names.length).toBeGreaterThan(0);
  return names.map((name) => readFileSync(join(directory, folder, name), 'utf8').trim());
}

function played(play) {
  const paddle = fakePaddle();
  play(paddle);
  return paddle;
}

describe.skipIf(!directory)("the fake Paddle beside Paddle's samples", () => {
  // Fields that Paddle added after the samples were published.
  const NEWER = /\.(grand_total_tax|chargeback_fee|retained_fee|requires_payment_method)$/;

  it.each(['transaction', 'subscription', 'adjustment'])('has the keys of %s webhooks', (entity) => {
    const real = shapeOf(
      samples('billing', new RegExp(`^webhook\\.${entity}\\.`)).map((text) => JSON.parse(text)),
    );
    const events = played(playBilling).events.filter(({ type }) => type.startsWith(entity));
    const fake = shapeOf(events.map((event) => event.payload()));
    expect(surplus(real, fake)).toEqual([]);
    expect(surplus(fake, real).filter((path) => !NEWER.test(path))).toEqual([]);
  });

  it.each(['transactions', 'subscriptions', 'adjustments'])(
    'has the keys of the list of %s',
    async (entities) => {
      const real = shapeOf(JSON.parse(samples('billing', new RegExp(`^api\\.${entities}\\.list`))[0]));
      const { apiUrl, apiKey, fetch } = played(playBilling).billingOptions;
      const reply = await fetch(`${apiUrl}/${entities}`, { headers: { authorization: `Bearer ${apiKey}` } });
      const fake = shapeOf(await reply.json());
      expect(surplus(real, fake)).toEqual([]);
      expect(surplus(fake, real).filter((path) => !NEWER.test(path))).toEqual([]);
    },
  );

  it('has the fields of Classic alerts', () => {
    const paddle = played(playClassic);
    for (const text of samples('classic', /^(?!.*locker).*\.form$/)) {
      const real = new URLSearchParams(text);
      const event = paddle.events.find(({ type }) => type === real.get('alert_name'));
      // Dispute alerts gained these after the samples were taken.
      const newer = real.has('fee_usd') ? ['balance_amount', 'balance_currency', 'balance_fee'] : [];
      expect([...new URLSearchParams(paddle.sign(event).body).keys()].sort()).toEqual(
        [...real.keys(), ...newer].sort(),
      );
    }
  });
});
