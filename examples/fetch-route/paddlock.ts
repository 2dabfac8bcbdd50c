import { mysqlStore } from '@paddlock/adapter-mysql';
import { paddleBilling } from '@paddlock/adapter-paddle';
import { createPaddlock } from '@paddlock/domain';

const { DATABASE_URL = '', PADDLE_WEBHOOK_SECRET = '' } = process.env;

export const paddlock = createPaddlock({
  store: mysqlStore(DATABASE_URL),
  providers: [paddleBilling({ environment: 'sandbox', webhookSecrets: [PADDLE_WEBHOOK_SECRET] })],
});

paddlock.on('order.paid', 'welcome', ({ order }) => console.log(`Welcome, ${order.account}`));
