import { createHmac } from 'node:crypto';
import { salesOf } from './sales.mjs';
import { shop } from './shop.mjs';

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

function checkout(input) {
  const request = post(
    '/v1/checkouts',
    `Authorization: Bearer ${API_TOKEN}`,
    Buffer.from(JSON.stringify(input)),
  );
  return () => request;
}

/** The requests for numbers `first` to `first + count`, with their bodies built before the clock starts. */
export function requestsOf({ kind, first, count, shape, lag = COMPLETION_LAG }) {
  const numbers = Array.from({ length: count }, (_, index) => first + index);
  if (kind === 'shop checkouts') return numbers.flatMap(shop().checkouts).map(checkout);
  if (kind === 'shop') return Array.from(shop().bodies(first, count), webhook);
  const sales = salesOf(shape);
  if (kind === 'checkouts') return numbers.map((number) => checkout(sales.checkout(number)));
  if (kind === 'completions') return numbers.map((number) => webhook(sales.completed(number)));
  const requests = [];
  for (let index = 0; index < count + lag; index++) {
    if (index < count) requests.push(webhook(sales.paid(first + index)));
    if (index >= lag) requests.push(webhook(sales.completed(first + index - lag)));
  }
  return requests;
}
