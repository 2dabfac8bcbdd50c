import { EventEmitter, once } from 'node:events';
import { connect } from 'node:net';
import { memoryStore } from '@paddlock/adapter-memory';
import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { createContainer, createServer, TOKENS } from '@paddlock/http';
import { onTestFinished } from 'vitest';
import { API_TOKEN, apiClient } from '../support/service.ts';

function recordingLogger() {
  const lines = [];
  const record = (level) => (fields, msg) => lines.push({ level, ...fields, msg });
  return {
    lines,
    debug: record('debug'),
    info: record('info'),
    warn: record('warn'),
    error: record('error'),
  };
}

/** A server in this process, on the memory store and a free port. */
export async function openSite(options = {}) {
  const paddle = fakePaddle({ seed: 1 });
  const logger = recordingLogger();
  const container = createContainer({
    store: memoryStore(),
    providers: [paddleBilling(paddle.billingOptions), paddleClassic(paddle.classicOptions)],
    apiToken: API_TOKEN,
    logger,
    ...options,
  });
  const server = await createServer(container);
  onTestFinished(() => server.close());
  const api = apiClient(await server.listen({ host: '127.0.0.1', port: 0 }));
  const checkout = (changes = {}) =>
    api.post('/v1/checkouts', {
      attemptId: 'attempt-1',
      account: 'ada',
      currency: 'USD',
      items: [{ priceId: paddle.billing.prices.oneTime.id, quantity: 1 }],
      ...changes,
    });
  return {
    ...api,
    paddle,
    server,
    paddlock: container.get(TOKENS.paddlock),
    logs: logger.lines,
    checkout,
    async sell(priceId = paddle.billing.prices.oneTime.id, changes = {}) {
      const { order, customData } = (await checkout({ items: [{ priceId, quantity: 1 }], ...changes })).body;
      const sale = paddle.billing.buy({ items: [{ priceId }], customData });
      await paddle.deliver({ to: api.url });
      return { ...sale, orderId: order.id };
    },
  };
}

/** A connection to write any bytes to, as a slow or broken client would. */
export async function rawConnection(url) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => socket.destroy());
  await once(socket, 'connect');
  const connection = { socket, received: '' };
  socket.on('error', () => {});
  socket.on('data', (bytes) => {
    connection.received += bytes;
  });
  return connection;
}

export function requestHead(line, headers = {}) {
  const fields = Object.entries({ host: 'test', ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${line} HTTP/1.1\r\n${fields.join('')}\r\n`;
}

/** A memory store whose changes wait until `open` is called. */
export function barredStore() {
  const store = memoryStore();
  const barrier = new EventEmitter();
  const [reached, opened] = [once(barrier, 'reached'), once(barrier, 'opened')];
  async function session() {
    barrier.emit('reached');
    await opened;
    return store.session();
  }
  return { store: { ...store, session }, open: () => barrier.emit('opened'), reached };
}

export const PATIENTLY = { timeout: 30_000 };
