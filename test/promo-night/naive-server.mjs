// The control: a webhook handler as sellers usually write it. It checks the signature, skips an order
// that is already paid, and answers 500 so that Paddle retries. It has no lock and no transaction.
import { createHmac, randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { openSql } from '../support/sql.mjs';

const { env } = process;
const sql = openSql(env.PADDLOCK_DATABASE_URL);

async function findOrder(attemptId) {
  return (await sql.query('SELECT * FROM orders WHERE id = ?', [attemptId]))[0];
}

async function checkout({ attemptId, account }) {
  const known = await findOrder(attemptId);
  if (!known) {
    await sql.query("INSERT INTO orders (id, account, status) VALUES (?, ?, 'pending')", [
      attemptId,
      account,
    ]);
  }
  return [known ? 200 : 201, { order: { id: attemptId }, customData: { attemptId } }];
}

async function webhook(body, signature = '') {
  const { ts, h1 } = Object.fromEntries(signature.split(';').map((part) => part.split('=')));
  if (h1 !== createHmac('sha256', env.PADDLE_WEBHOOK_SECRET).update(`${ts}:${body}`).digest('hex')) {
    return [401, {}];
  }
  const { event_type: type, data } = JSON.parse(body);
  if (type !== 'transaction.completed') return [200, {}];

  const order = await findOrder(data.custom_data.attemptId);
  if (order.status === 'paid') return [200, {}];
  const [total, tax] = [Number(data.details.totals.total), Number(data.details.totals.tax)];
  await sql.query(
    "UPDATE orders SET status = 'paid', transaction_id = ?, currency = ?, total = ?, tax = ? WHERE id = ?",
    [data.id, data.currency_code, total, tax, order.id],
  );
  const licenceId = randomUUID();
  await sql.query('INSERT INTO licences (id, order_id) VALUES (?, ?)', [licenceId, order.id]);
  await tellHost({ id: licenceId, type: 'order.paid', order: { attemptId: order.id, total, tax } });
  return [200, {}];
}

async function tellHost(notice) {
  const [body, now] = [JSON.stringify(notice), new Date()];
  const headers = {
    'webhook-id': notice.id,
    'webhook-timestamp': String(Math.floor(now / 1000)),
    'webhook-signature': new Webhook(env.PADDLOCK_NOTIFY_SECRET).sign(notice.id, now, body),
  };
  await (await fetch(env.PADDLOCK_NOTIFY_URL, { method: 'POST', headers, body })).text();
}

const server = createServer(async (request, response) => {
  const [status, reply] = await text(request)
    .then((body) =>
      request.url === '/v1/checkouts'
        ? checkout(JSON.parse(body))
        : webhook(body, request.headers['paddle-signature']),
    )
    .catch((error) => [500, { detail: error.message }]);
  response.writeHead(status).end(JSON.stringify(reply));
});
server.listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ msg: 'Listening on', url: `http://127.0.0.1:${server.address().port}` }));
});
