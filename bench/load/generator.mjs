// The load generator's process. It writes to raw sockets because it shares its cores with the
// server and the database, and an HTTP client would take a good part of them.
import { once } from 'node:events';
import { connect } from 'node:net';
import { percentile } from '../statistics.mjs';
import { requestsOf } from './requests.mjs';

process.on('message', async (job) => process.send(await run(job)));

async function run({ ports, connections, ...load }) {
  const requests = requestsOf(load);
  const sockets = Array.from({ length: connections }, (_, index) =>
    connect({ host: '127.0.0.1', port: ports[index % ports.length], noDelay: true }),
  );
  await Promise.all(sockets.map((socket) => once(socket, 'connect')));
  const latenciesMs = [];
  const statuses = {};
  const queue = requests.values();
  const cpuBefore = process.cpuUsage();
  const startedAt = performance.now();
  await Promise.all(sockets.map((socket) => keepBusy(socket, queue, latenciesMs, statuses)));
  const seconds = (performance.now() - startedAt) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    requests: requests.length,
    seconds,
    perSecond: requests.length / seconds,
    medianMs: percentile(latenciesMs, 50),
    p99Ms: percentile(latenciesMs, 99),
    generatorCpuUs: (user + system) / requests.length,
    statuses,
  };
}

/** Sends the next request as soon as the last is answered. */
function keepBusy(socket, queue, latenciesMs, statuses) {
  return new Promise((resolve, reject) => {
    let sentAt = 0;
    let reply = '';
    const sendNext = () => {
      const { done, value: request } = queue.next();
      if (done) return socket.end(resolve);
      const [head, body] = request();
      sentAt = performance.now();
      socket.cork();
      socket.write(head, 'latin1');
      socket.write(body);
      socket.uncork();
    };
    socket.on('error', reject).on('end', () => reject(new Error('The server closed a connection')));
    socket.on('data', (chunk) => {
      reply += chunk.latin1Slice();
      const bodyStart = reply.indexOf('\r\n\r\n') + 4;
      if (bodyStart < 4 || reply.length < bodyStart + Number(/content-length: (\d+)/i.exec(reply)[1])) return;
      latenciesMs.push(performance.now() - sentAt);
      const status = reply.slice(9, 12);
      statuses[status] = (statuses[status] ?? 0) + 1;
      reply = '';
      sendNext();
    });
    sendNext();
  });
}
