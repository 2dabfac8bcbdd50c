import { bodyOf } from '@paddlock/adapter-paddle/testing';
import { expect, test } from 'vitest';
import { startService } from '../support/service.ts';
import { type Answer, AUTHORIZED, MIB, type Sending, startTarget, type Target } from './target.ts';

// The service keeps its default limits. Bodies are padded to the largest allowed, so that few fill it,
// and storage opens once a round, so that a round can serve what the service has room for and no more.
const OVERLOAD = 10;
const ROUNDS = 2;
const SENDERS = 320;

interface Offer {
  /** Of its row, once it is stored. */
  readonly needle: string;
  sending(padding: number): Sending;
}

const LOADS = {
  webhooks: {
    room: 32,
    bodyBytes: MIB,
    storedNeedles: 'SELECT id AS needle FROM paddlock_events',
    offer({ paddle }: Target): Offer {
      const { events } = paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
      const paid = events.find(({ type }) => type === 'transaction.paid');
      return { needle: paid.id, sending: (bytes) => paddle.signBilling(padded(bodyOf(paid), bytes)) };
    },
  },
  checkouts: {
    room: 128,
    bodyBytes: MIB / 8,
    storedNeedles: 'SELECT by_account AS needle FROM paddlock_orders',
    offer({ paddle }: Target, number: number): Offer {
      const needle = `buyer-${number}`;
      const items = [{ priceId: paddle.billing.prices.oneTime.id, quantity: 1 }];
      const body = JSON.stringify({ attemptId: needle, account: needle, currency: 'USD', items });
      return {
        needle,
        sending: (bytes) => ({ path: '/v1/checkouts', headers: AUTHORIZED, body: padded(body, bytes) }),
      };
    },
  },
};

function padded(text: string, bytes: number): Buffer {
  return Buffer.from(text + ' '.repeat(Math.max(0, bytes - Buffer.byteLength(text))));
}

async function sendAll(offers: readonly Offer[], send: (offer: Offer) => Promise<void>): Promise<void> {
  const queue = offers.values();
  await Promise.all(
    Array.from({ length: SENDERS }, async () => {
      for (const offer of queue) await send(offer);
    }),
  );
}

test.for(Object.keys(LOADS))(
  'sheds ten times the %s that it can serve, and loses none that it took',
  { timeout: 300_000 },
  async (name) => {
    const { room, bodyBytes, storedNeedles, offer } = LOADS[name];
    const target = await startTarget('sqlite', 1);
    const { service, sql } = target;
    const answers = new Map<Offer, Answer>();

    for (let round = 1; round <= ROUNDS; round++) {
      const offers = Array.from({ length: OVERLOAD * room }, (_, index) =>
        offer(target, answers.size + index),
      );
      await sql.query('BEGIN IMMEDIATE');
      let unanswered = offers.length;
      await sendAll(offers, async (one) => {
        answers.set(one, await target.send(one.sending(bodyBytes)));
        if (--unanswered !== room) return;
        expect((await service.get('/healthz')).status).toBe(200);
        await sql.query('COMMIT');
      });
    }
    await target.expectUnharmed();
    await service.stop('SIGKILL');

    const offersWhere = (fits: (answer: Answer) => boolean) =>
      [...answers.keys()].filter((one) => fits(answers.get(one)));
    const taken = offersWhere(({ status }) => status < 300);
    const shed = offersWhere(({ status, body }) => status === 503 && JSON.parse(body).code === 'overloaded');
    // On a slow machine, a request that got in may outwait storage. It too must be told to come back.
    const sentAway = [...answers.values()].filter(
      ({ status, headers }) => status >= 300 && !(status >= 500 && headers['retry-after'] >= 1),
    );
    expect(sentAway.slice(0, 3)).toEqual([]);
    expect(taken.length).toBeGreaterThan(0);
    expect(shed.length).toBeGreaterThan(answers.size / 2);

    const stored = async () => (await sql.query(storedNeedles)).map(({ needle }) => needle).sort();
    const needlesOf = (offers: Iterable<Offer>) => [...offers].map(({ needle }) => needle).sort();
    const survivors = new Set(await stored());
    expect(needlesOf(taken).filter((needle) => !survivors.has(needle))).toEqual([]);
    expect(needlesOf(shed).filter((needle) => survivors.has(needle))).toEqual([]);

    const restarted = await startService({
      ...target.paddle.env,
      PADDLOCK_DATABASE_URL: target.url,
      PADDLOCK_RECONCILE_MINUTES: '0',
    });
    await sendAll([...answers.keys()], async (one) => {
      const response = await restarted.deliver(one.sending(0));
      expect(response.ok, await response.text()).toBe(true);
    });
    expect(await stored()).toEqual(needlesOf(answers.keys()));
  },
);
