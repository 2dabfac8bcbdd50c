// A host that embeds the service, and sets no V8 flags. With `--handler`, notices go to one that does nothing.
import { createPaddlock, paddleBilling } from 'paddlock';
import { createServer } from 'paddlock/server';
import { pino } from 'pino';
import { storeAt } from './store-at.mjs';

const { PADDLOCK_DATABASE_URL, PADDLOCK_PORT, PADDLOCK_API_TOKEN, PADDLE_WEBHOOK_SECRET } = process.env;
const paddlock = createPaddlock({
  store: storeAt(PADDLOCK_DATABASE_URL),
  providers: [paddleBilling({ environment: 'sandbox', webhookSecrets: [PADDLE_WEBHOOK_SECRET] })],
});
if (process.argv.includes('--handler')) paddlock.on('*', 'nothing', () => {});
paddlock.start();
const logger = pino(pino.destination({ sync: false, minLength: 4096 }));
const server = await createServer({ paddlock, apiToken: PADDLOCK_API_TOKEN, logger });
await server.listen({ host: '127.0.0.1', port: Number(PADDLOCK_PORT) });
