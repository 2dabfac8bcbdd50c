import { createServer } from 'node:http';
import { createPaddlock, nodeWebhookHandler, paddleBilling } from 'paddlock';
import { sqliteStore } from 'paddlock/sqlite';

const { PADDLE_WEBHOOK_SECRET = '', PORT = 3000 } = process.env;

const paddlock = createPaddlock({
  store: sqliteStore('shop.db'),
  providers: [paddleBilling({ environment: 'sandbox', webhookSecrets: [PADDLE_WEBHOOK_SECRET] })],
});

paddlock.on('order.paid', 'welcome', ({ order }) => {
  console.log(`${order.account} paid ${order.total} (${order.currency}, in minor units)`);
});
paddlock.start();

createServer(nodeWebhookHandler(paddlock)).listen(Number(PORT), '127.0.0.1');
