// Usage: server.mjs careful|unsafe|parse-only, with the same environment as `paddlock serve`.
import { Paddle } from '@paddle/paddle-node-sdk';
import fastify from 'fastify';
import mysql from 'mysql2/promise';

const kind = process.argv[2];
const { PADDLOCK_DATABASE_URL, PADDLOCK_PORT, PADDLE_WEBHOOK_SECRET } = process.env;
const { tables = [], handle = () => {} } = kind === 'parse-only' ? {} : await import(`./${kind}.mjs`);
const pool = mysql.createPool({ uri: PADDLOCK_DATABASE_URL, connectionLimit: 16 });
for (const table of tables) await pool.query(table);

const { webhooks } = new Paddle('unused');
const app = fastify();
app.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, body, done) =>
  done(null, body),
);
app.get('/readyz', async () => ({}));
app.post('/v1/checkouts', async ({ body }) => {
  if (tables.length > 0)
    await pool.execute("INSERT INTO orders (id, status) VALUES (?, 'pending')", [JSON.parse(body).attemptId]);
  return {};
});
app.post('/webhooks/paddle/billing', async ({ body, headers }) => {
  await handle(pool, await webhooks.unmarshal(body, PADDLE_WEBHOOK_SECRET, headers['paddle-signature']));
  return {};
});
await app.listen({ host: '127.0.0.1', port: Number(PADDLOCK_PORT) });
