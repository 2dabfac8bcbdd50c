// A checkout and its signed 7 KB payment on the memory store, through the library.

import { createPaddlock, paddleBilling } from 'paddlock';
import { memoryStore } from 'paddlock/memory';
import { signatureOf, WEBHOOK_SECRET } from '../load/requests.mjs';
import { salesOf } from '../load/sales.mjs';
import { table, target } from '../report.mjs';
import { percentile, perSecond } from '../statistics.mjs';

const SALES = 20_000;

export async function run(_rig, { rounds }) {
  const sales = salesOf();
  const inputs = Array.from({ length: SALES }, (_, number) => {
    const body = Buffer.from(sales.paid(number));
    const signature = signatureOf(body);
    return { checkout: sales.checkout(number), request: { body, header: () => signature } };
  });

  const billing = paddleBilling({ environment: 'sandbox', webhookSecrets: [WEBHOOK_SECRET] });
  // The same payments with verifying, parsing and translating done beforehand: the cost of the books alone.
  const events = new Map(
    inputs.map(({ request: { body } }) => {
      const event = billing.read(body);
      const translation = event.translate();
      return [
        body,
        {
          id: event.id,
          type: event.type,
          occurredAt: event.occurredAt,
          body: event.body,
          translate: () => translation,
        },
      ];
    }),
  );
  const readAlready = { ...billing, verify() {}, read: (body) => events.get(body) };

  async function rate(provider, concurrency) {
    const rates = [];
    for (let index = 0; index <= rounds; index++) {
      const paddlock = createPaddlock({ store: memoryStore(), providers: [provider] });
      rates.push(
        await perSecond(SALES, concurrency, async (number) => {
          await paddlock.checkout(inputs[number].checkout);
          const { note } = await paddlock.receiveWebhook('billing', inputs[number].request);
          if (note !== 'Order is paid') throw new Error(`Sale ${number} ended as: ${note}`);
        }),
      );
    }
    return percentile(rates.slice(1), 50);
  }

  const signed = [await rate(billing, 1), await rate(billing, 128)];
  table(
    'Checkouts and payments a second on the memory store',
    ['The payment is', 'One at a time', '128 at once'],
    [
      ['a signed 7 KB webhook', ...signed],
      ['already verified and translated', await rate(readAlready, 1), await rate(readAlready, 128)],
    ],
  );
  target('memory store, signed, 128 at once', signed[1], { atLeast: 20_000 });
}
