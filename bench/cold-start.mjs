// A serverless host's whole life: it loads the built package, takes one webhook, and prints how many
// milliseconds that took from the start of the process. With no request it only connects.
import assert from 'node:assert/strict';

const { url, secret, request } = JSON.parse(process.argv[2]);
const kind = url.startsWith('mysql') ? 'mysql' : 'postgres';

if (request) {
  const { createPaddlock, paddleBilling, webhookHandler } = await import('paddlock');
  const store = (await import(`paddlock/${kind}`))[`${kind}Store`](url);
  const providers = [paddleBilling({ environment: 'sandbox', webhookSecrets: [secret] })];
  const handle = webhookHandler(createPaddlock({ store, providers }));
  const response = await handle(new Request('http://127.0.0.1/', { method: 'POST', ...request }));
  assert.equal(response.status, 200);
} else if (kind === 'mysql') {
  await (await import('mysql2/promise')).createConnection(url);
} else {
  await new (await import('pg')).Client(url).connect();
}
console.log(performance.now());
process.exit();
