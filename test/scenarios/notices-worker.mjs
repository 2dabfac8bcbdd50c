// Grants a licence in the transaction that acknowledges each notice, and stops at the moment named.
import { createPaddlock } from '@paddlock/domain';
import { storeAt } from '../support/store-at.mjs';

const [url, moment] = process.argv.slice(2);
const paddlock = createPaddlock({ store: storeAt(url), handlerTimeoutMs: 60_000 });

function waitToBeKilled() {
  process.send('kill me');
  return new Promise(() => {});
}

paddlock.onInTransaction('order.paid', 'licence', async ({ order }, { transaction }) => {
  await transaction.query(`INSERT INTO licences VALUES ('${order.id}')`);
  if (moment === 'before') await waitToBeKilled();
});
paddlock.on('order.paid', 'mail', waitToBeKilled);
await paddlock.runDue();
