import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between a store and its database, so that a test can make the database hang or go down. */
export async function relayTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = {
    host: url.hostname,
    port: Number(url.port || (url.protocol.startsWith('postgres') ? 5432 : 3306)),
  };
  const sockets = new Set();
  const withheld = [];
  let state = 'up';
  let flights = 0;
  let cut: { text: string; made(): void } | undefined;

  function forward(from, to) {
    sockets.add(from);
    from.on('data', (bytes) => {
      if (state !== 'up') return withheld.push(bytes);
      const cutAt = cut ? bytes.indexOf(cut.text) : -1;
      if (cutAt < 0) return to.write(bytes);
      to.write(bytes.subarray(0, cutAt));
      state = 'frozen';
      cut.made();
    });
    from.on('error', () => {});
    // A frozen process closes none of its sockets.
    from.on('close', () => state !== 'frozen' && to.destroy());
  }

  const server = createServer((client) => {
    if (state === 'down') return client.destroy();
    const database = connect(target).setNoDelay();
    forward(client.setNoDelay(), database);
    forward(database, client);
    client.on('data', () => flights++);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${server.address().port}`;

  function become(next) {
    state = next;
    if (state === 'down') for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    become('down');
    server.close();
  });
  return {
    url: url.href,
    become,
    /** Passes on all that comes before this text, even half of a request, and then freezes. */
    freezeAt: (text: string) => new Promise<void>((made) => (cut = { text, made })),
    flights: () => flights,
    withheld: () => Buffer.concat(withheld).toString('latin1'),
  };
}
