import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';

export const NOTIFY_SECRET = `whsec_${Buffer.from('a key that only the tests ever use').toString('base64')}`;

/** A host's endpoint, which checks each notice with the Standard Webhooks library. */
export async function noticeInbox(respond = (response) => response.end()) {
  const inbox = { url: '', notices: [], connections: 0 };
  const server = createServer(async (request, response) => {
    inbox.notices.push(new Webhook(NOTIFY_SECRET).verify(await text(request), request.headers));
    respond(response);
  }).on('connection', () => {
    inbox.connections += 1;
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  inbox.url = `http://127.0.0.1:${server.address().port}/notices`;
  return inbox;
}
