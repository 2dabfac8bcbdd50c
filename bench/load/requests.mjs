import { createHmac } from 'node:crypto';
import { salesOf } from './sales.mjs';

export const WEBHOOK_SECRET = 'pdl_ntfset_benchmark';
export const API_TOKEN = 'benchmark-token-benchmark-token-0';
/** Paddle sends `completed` about a second after `paid`, so under load the two are far apart. */
const COMPLETION_LAG = 500;

export function signatureOf(body) {
  const seconds = Math.floor(Date.now() / 1000);
  return `ts=${seconds};h1=${createHmac('sha256', WEBHOOK_SECRET).update(`${seconds}:`).update(body).digest('hex')}`;
}

function post(path, header, body) {
  return [
    `POST ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n${header}\r\nContent-Length: ${body.length}\r\n\r\n`,
    body,
  ];
}

/** Signed as it is sent, since Paddle's SDK takes no signature older than five seconds. */
const webhook = (text) => {
  const body = Buffer.from(text);
  return () => post('/webhooks/paddle/billing', `Paddle-Signature: ${signatureOf(body)}`, body);
};

/** The requests for sales `first` to `first + count`, with their bodies built before the clock starts. */
export function requestsOf({ kind, first, count, shape }) {
  const sales = salesOf(shape);
  const numbers = Array.from({ length: count }, (_, index) => first + index);
  if (kind === 'checkouts') {
    return numbers.map((number) => {
      const request = post(
        '/v1/checkouts',
        `Authorization: Bearer ${API_TOKEN}`,
        Buffer.from(JSON.stringify(sales.checkout(number))),
      );
      return () => request;
    });
  }
  if (kind === 'completions') return numbers.map((number) => webhook(sales.completed(number)));
  const requests = [];
  for (let index = 0; index < count + COMPLETION_LAG; index++) {
    if (index < count) requests.push(webhook(sales.paid(first + index)));
    if (index >= COMPLETION_LAG) requests.push(webhook(sales.completed(first + index - COMPLETION_LAG)));
  }
  return requests;
}
