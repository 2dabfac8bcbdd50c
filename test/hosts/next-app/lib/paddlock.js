import { createPaddlock, paddleBilling, sharedPaddlock } from 'paddlock';
import { postgresStore } from 'paddlock/postgres';

/** The test edits this. */
const EDIT = 0;

export const paddlock = sharedPaddlock(() => {
  const { DATABASE_URL, PADDLE_WEBHOOK_SECRET, PADDLE_API_KEY: apiKey, PADDLE_API_URL: apiUrl } = process.env;
  const shop = createPaddlock({
    store: postgresStore(DATABASE_URL),
    providers: [
      paddleBilling({ environment: 'sandbox', webhookSecrets: [PADDLE_WEBHOOK_SECRET], apiKey, apiUrl }),
    ],
  });
  shop.on('order.paid', 'log', ({ order }) => console.log(`Edit ${EDIT} heard of ${order.id}`));
  return shop;
});

export const edit = EDIT;
