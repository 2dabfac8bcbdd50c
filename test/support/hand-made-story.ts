import { memoryStore } from '@paddlock/adapter-memory';
import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import { createPaddlock, movableClock, silentLogger } from '@paddlock/domain';
import { expect } from 'vitest';
import {
  classicPublicKey,
  signBilling,
  signClassic,
} from '../../packages/adapter-paddle/src/testing/signing.ts';
import { handMadeBilling, handMadeClassic, msOn } from './hand-made.ts';
import { SHUFFLES, shuffles } from './shuffles.ts';

const SECRET = 'pdl_ntfset_hand_made';

const instantOn = (day) => new Date(msOn(day)).toISOString();

/**
 * Ada checks out `basket`, and `play` writes what Paddle then sends. `check` runs on the day `today`,
 * once for events that came on time and once for each of several other orders of arrival.
 */
export async function inEveryArrival({ basket, play, today }, check) {
  for (let arrival = 0; arrival < 2 + SHUFFLES; arrival += 1) {
    const clock = movableClock(instantOn(0));
    const node = createPaddlock({
      store: memoryStore({ clock }),
      providers: [
        paddleBilling({ environment: 'sandbox', webhookSecrets: [SECRET], clock }),
        paddleClassic({ environment: 'sandbox', publicKey: classicPublicKey(), clock }),
      ],
      clock,
      logger: silentLogger,
      reconcileEveryMs: 0,
    });
    const items = basket.map(({ id, quantity = 1 }) => ({ priceId: id, quantity }));
    const { customData } = await node.checkout({ attemptId: 'one', account: 'ada', currency: 'USD', items });
    const [billing, classic] = [handMadeBilling(customData), handMadeClassic(customData)];
    play(billing, classic);
    const events = [...billing.events, ...classic.events].sort((a, b) => a.atMs - b.atMs);
    const waitUntil = async (atMs) => {
      if (atMs <= clock.now()) return;
      clock.advance(atMs - clock.now());
      await node.runDue();
    };

    const onTime = arrival === 0;
    for (const { provider, payload, atMs } of [events, events.toReversed(), ...shuffles(events)][arrival]) {
      await waitUntil(onTime ? atMs : msOn(today));
      const { body, headers } =
        provider === 'billing'
          ? signBilling(JSON.stringify(payload), SECRET, clock.now())
          : signClassic(payload);
      await node.receiveWebhook(provider, {
        body: Buffer.from(body),
        header: (name) => new Headers(headers).get(name),
      });
    }
    await waitUntil(msOn(today));
    await check(node, onTime);
    expect((await node.audit()).findings).toEqual([]);
    await node.close();
  }
}

/** What Ada may use on that day, as `product quantity`. */
export async function accessOn(node, day) {
  const rows = await node.entitlements('ada', { at: instantOn(day) });
  return rows.flatMap(({ active, productId, quantity }) =>
    active ? `${productId.replace('pro_', '')} ${quantity}` : [],
  );
}
