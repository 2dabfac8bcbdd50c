// The host's endpoint. It tells the night of each `order.paid` before it answers.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';
import { Webhook } from 'standardwebhooks';

const { secret, reports } = workerData;
const verifier = new Webhook(secret);

const server = createServer(async (request, response) => {
  const body = await text(request).catch(() => null);
  if (body === null) return;
  try {
    const { id, type, order } = verifier.verify(body, request.headers);
    if (type === 'order.paid') {
      const { attemptId, total, tax } = order;
      reports.postMessage({ id, attemptId, licence: { heardAtMs: Date.now(), total, tax } });
    }
  } catch {
    reports.postMessage({ forged: true });
    response.statusCode = 401;
  }
  response.end();
});
server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));
