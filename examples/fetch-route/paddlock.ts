import { createPaddlock, paddleBilling, sharedPaddlock } from 'paddlock';
import { mysqlStore } from 'paddlock/mysql';

export const paddlock = sharedPaddlock(() => {
  const { DATABASE_URL = '', PADDLE_WEBHOOK_SECRET = '' } = process.env;
  const shop = createPaddlock({
    store: mysqlStore(DATABASE_URL),
    providers: [paddleBilling({ environment: 'sandbox', webhookSecrets: [PADDLE_WEBHOOK_SECRET] })],
  });
  shop.on('order.paid', 'welcome', ({ order }) => console.log(`Welcome, ${order.account}`));
  return shop;
});
