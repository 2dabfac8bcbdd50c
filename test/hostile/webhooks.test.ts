import { once } from 'node:events';
import { connect } from 'node:net';
import { bodyOf, type FakeEvent, type FakePaddle } from '@paddlock/adapter-paddle/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onEachStore, SQL_STORES } from '../support/stores.ts';
import {
  awkwardText,
  byteDamage,
  damageBytes,
  editForm,
  editJson,
  formEdits,
  framing,
  jsonEdits,
  SEARCH,
  SEARCH_TIME,
  SEED,
} from './damage.ts';
import { MIB, type Sending, startTarget, type Target } from './target.ts';

const HISTORIES = {
  billing({ billing }: FakePaddle) {
    const { subscriptionId } = billing.buy({ items: [billing.prices.monthly], taxRate: 0.2 });
    const { transactionId } = billing.renew(subscriptionId);
    billing.refund(transactionId, { amount: 250 });
    billing.chargeback(transactionId);
    billing.cancel(subscriptionId);
  },
  classic({ classic }: FakePaddle) {
    const { subscriptionId, orderId } = classic.buy({ productId: classic.products.monthly.id, taxRate: 0.2 });
    classic.renew(subscriptionId);
    classic.refund(orderId);
    classic.cancel(subscriptionId);
    classic.dispute(classic.buy({ productId: classic.products.oneTime.id }).orderId);
  },
};

/** Endless new events, in Paddle's order, so that a damaged one meets the books its forerunners left. */
function* eventsOf(paddle: FakePaddle, provider: keyof typeof HISTORIES): Generator<FakeEvent> {
  for (;;) {
    const start = paddle.events.length;
    HISTORIES[provider](paddle);
    yield* paddle.events.slice(start);
  }
}

/** A 200 must have kept the event. After a refusal, the whole event must still get through. */
async function deliverDamaged(target: Target, event: FakeEvent, damaged: Sending): Promise<number> {
  const keptIds = await target.inboxIds();
  const { status, body } = await target.provoke(damaged);
  if (Buffer.byteLength(damaged.body) > MIB) expect(status).toBe(413);
  if (status === 200) {
    // Classic's answer is for the buyer's eyes, and names no event.
    const receipt = event.provider === 'billing' ? JSON.parse(body) : null;
    const id = receipt?.id ?? new URLSearchParams(String(damaged.body)).get('alert_id');
    expect(await target.inboxIds()).toEqual(new Set([...keptIds, id]));
    if (receipt) expect(receipt.repeated).toBe(keptIds.has(id));
  }
  expect((await target.send(target.paddle.sign(event))).status).toBe(200);
  expect(await target.inboxIds()).toContain(event.id);
  return status;
}

/** Runs a property over one provider's events, and gives the statuses that it drew. */
async function search(
  kind,
  provider,
  arbitrary,
  damage: (paddle: FakePaddle, event: FakeEvent, drawn) => Sending,
) {
  const target = await startTarget(kind, SEED);
  const events = eventsOf(target.paddle, provider);
  const statuses = new Set<number>();
  await fc.assert(
    fc.asyncProperty(arbitrary, framing, async (drawn, framed) => {
      const event = events.next().value;
      const sending = damage(target.paddle, event, drawn);
      statuses.add(
        await deliverDamaged(target, event, { ...sending, headers: { ...sending.headers, ...framed } }),
      );
    }),
    SEARCH,
  );
  await target.expectUnharmed();
  return [...statuses].sort();
}

onEachStore(
  'signed and damaged webhooks',
  (kind) => {
    test('Billing keeps or refuses them', SEARCH_TIME, async () => {
      const damage = fc.oneof({ weight: 2, arbitrary: jsonEdits }, byteDamage);
      const statuses = await search(kind, 'billing', damage, (paddle, event, drawn) =>
        paddle.signBilling(
          Array.isArray(drawn) ? editJson(event.payload(), drawn) : damageBytes(bodyOf(event), drawn, MIB),
        ),
      );
      expect(statuses).toEqual([200, 400, 413]);
    });

    test('Classic keeps or refuses them', SEARCH_TIME, async () => {
      const statuses = await search(kind, 'classic', formEdits, (paddle, event, edits) =>
        paddle.signClassic(editForm(event.payload(), edits)),
      );
      expect(statuses).toContain(200);
      expect(statuses).not.toContain(401);
    });
  },
  SQL_STORES,
);

test.for(['billing', 'classic'])(
  '%s refuses a webhook that is not signed as it is sent',
  SEARCH_TIME,
  async (provider) => {
    const forgery = fc.record({ damage: byteDamage, signature: fc.option(awkwardText, { freq: 2 }) });
    const statuses = await search('sqlite', provider, forgery, (paddle, event, { damage, signature }) => {
      // Another event's signature: damage alone may leave a form's fields as they were.
      const other = { ...event, payload: () => ({ ...event.payload(), other: '1' }) };
      const { path, headers, body } = paddle.sign(other);
      const forged = encodeURIComponent(signature?.toWellFormed().slice(0, 500).toWellFormed() ?? '');
      const field = signature === null ? body.slice(body.indexOf('&p_signature=')) : `&p_signature=${forged}`;
      return {
        path,
        headers: signature === null ? headers : { 'paddle-signature': `ts=${forged};h1=${forged}` },
        body: damageBytes(bodyOf(event) + (provider === 'classic' ? field : ''), damage, MIB),
      };
    });
    expect(statuses).toEqual([401, 413]);
  },
);

test('a signed webhook whose connection ends early writes nothing', SEARCH_TIME, async () => {
  const target = await startTarget('sqlite', SEED);
  const { paddle, service } = target;
  HISTORIES.billing(paddle);
  HISTORIES.classic(paddle);
  const before = await target.fingerprint();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...paddle.events), fc.nat(), async (event, cut) => {
      const { path, headers, body } = paddle.sign(event);
      const fields = Object.entries({
        ...headers,
        host: 'localhost',
        'content-length': Buffer.byteLength(body),
      });
      const whole = Buffer.from(
        `POST ${path} HTTP/1.1\r\n${fields.map((field) => `${field.join(': ')}\r\n`).join('')}\r\n${body}`,
      );
      const socket = connect(Number(new URL(service.url).port), '127.0.0.1').resume();
      await once(socket.end(whole.subarray(0, whole.length - 1 - (cut % whole.length))), 'close');
    }),
    SEARCH,
  );
  await target.expectUnharmed();
  expect(await target.fingerprint()).toEqual(before);
  expect((await paddle.deliver({ to: service.url })).failed).toBe(0);
});
