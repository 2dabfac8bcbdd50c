// A checkout and its signed 7 KB payment on the memory store, through the library.
import { memoryStore } from '@paddlock/adapter-memory';
import { paddleBilling } from '@paddlock/adapter-paddle';
import { createPaddlock } from '@paddlock/domain';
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

  async function round(concurrency) {
    const providers = [paddleBilling({ environment: 'sandbox', webhookSecrets: [WEBHOOK_SECRET] })];
    const paddlock = createPaddlock({ store: memoryStore(), providers });
    return perSecond(SALES, concurrency, async (number) => {
      await paddlock.checkout(inputs[number].checkout);
      const { note } = await paddlock.receiveWebhook('billing', inputs[number].request);
      if (note !== 'Order is paid') throw new Error(`Sale ${number} ended as: ${note}`);
    });
  }

  const rows = [];
  for (const concurrency of [1, 128]) {
    const rates = [];
    for (let index = 0; index <= rounds; index++) rates.push(await round(concurrency));
    rows.push([concurrency, percentile(rates.slice(1), 50)]);
  }
  table('The memory store', ['At once', 'Checkouts and payments a second'], rows);
  for (const [concurrency, rate] of rows)
    target(`memory store, ${concurrency} at once`, rate, { atLeast: 20_000 });
}
