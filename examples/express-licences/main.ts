import { createPool } from 'mysql2/promise';
import { paddleBilling } from 'paddlock';
import { createShop } from './app.ts';

const { DATABASE_URL, PADDLE_WEBHOOK_SECRET = '', PORT = 3000 } = process.env;
if (!DATABASE_URL) throw new Error('Set DATABASE_URL to mysql://USER:PASSWORD@HOST/DATABASE');

const paddle = paddleBilling({ environment: 'sandbox', webhookSecrets: [PADDLE_WEBHOOK_SECRET] });
const { app, paddlock } = await createShop(createPool(DATABASE_URL), paddle);
paddlock.start();
app.listen(Number(PORT), '127.0.0.1');
