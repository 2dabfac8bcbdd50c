import { createPaddlock, type Environment, paddleBilling, sharedPaddlock } from 'paddlock';
import { postgresStore } from 'paddlock/postgres';
import { sqliteStore } from 'paddlock/sqlite';
import { fakePaddleClock } from 'paddlock/testing';
import { plans } from './plans';

export const paddlock = sharedPaddlock(() => {
  const { DATABASE_URL, FAKE_PADDLE_URL, PADDLE_API_KEY = '', PADDLE_WEBHOOK_SECRET = '' } = process.env;
  const paddle = paddleBilling({
    environment: process.env.PADDLE_ENVIRONMENT as Environment,
    webhookSecrets: [PADDLE_WEBHOOK_SECRET],
    apiKey: PADDLE_API_KEY,
    apiUrl: FAKE_PADDLE_URL,
  });
  const store = DATABASE_URL ? postgresStore(DATABASE_URL) : sqliteStore('billing.db');
  const clock = FAKE_PADDLE_URL ? fakePaddleClock(FAKE_PADDLE_URL) : undefined;
  const shop = createPaddlock({ store, providers: [paddle], plans, clock });
  shop.on('order.paid', 'log', ({ order }) => console.log(`Order ${order.id} is paid`));
  return shop;
});
