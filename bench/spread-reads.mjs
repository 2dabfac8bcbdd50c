// Reads spread over a database that holds sales 0 to `orders`, through the library and over HTTP.
import assert from 'node:assert/strict';
import { CONSOLE_PAGE_SIZE, ordersShown } from './clients.mjs';
import { accountOf, transactionIdOf } from './load/sales.mjs';
import { medianMs } from './statistics.mjs';

const READS = 150;

/** Each read is `[name, read, check]`, and both get a sale. */
function sharedReads(client, way) {
  return [
    [
      `entitlements, ${way}`,
      ({ account }) => client.entitlements(account),
      (rows) => assert(rows.length > 0 && rows.every(({ active }) => active)),
    ],
    [
      `order by transaction, ${way}`,
      ({ transactionId }) => client.listOrders({ transactionId }),
      ({ data: [order] }, { account }) => assert.deepEqual([order.status, order.account], ['paid', account]),
    ],
  ];
}

function libraryReads(library) {
  return [
    ...sharedReads(library, 'library'),
    [
      'search, library',
      ({ transactionId }) => library.search(transactionId),
      ([{ order }], { account }) => assert.equal(order.account, account),
    ],
    ['overview, library', library.overview, ({ failedEvents }) => assert.equal(failedEvents.count, 0)],
  ];
}

function httpReads(http) {
  const page = (name, pathOf, check) => [`console, ${name}`, (sale) => http.consolePage(pathOf(sale)), check];
  const has = (text) => (html) => assert(html.includes(text), `No "${text}" in ${html}`);
  const isFull = (html) => assert.equal(ordersShown(html), CONSOLE_PAGE_SIZE);
  const listsOrders = (html) => assert(ordersShown(html) > 0);
  return [
    ...sharedReads(http, 'HTTP'),
    page('search', ({ transactionId }) => `/search?q=${transactionId}`, has('/console/orders/')),
    page('account', ({ account }) => `/account?id=${account}`, listsOrders),
    page('overview', () => '', listsOrders),
    page('a page of orders', ({ cursor }) => `/orders?after=${cursor}`, isFull),
    page('a page of events', ({ cursor }) => `/events?after=${cursor}`, isFull),
    page('a page of notices', ({ cursor }) => `/notices?status=all&after=${cursor}`, isFull),
    // A filter that nothing matches reads the whole table, unless it has an index.
    page('failed events', () => '/events?status=failed', has('No failed events')),
    page('dead notices', () => '/notices?status=dead', has('No dead notices')),
    page(
      'refunded orders',
      () => '/orders?status=refunded',
      (html) => assert.equal(ordersShown(html), 0),
    ),
    page('open cases', () => '/cases', has('No open cases')),
  ];
}

/** These need the order's id. Looking it up warms the order's own row, but not its events and notices. */
function readsById(library, http) {
  return [
    [
      'order timeline, library',
      ({ orderId }) => library.timeline({ orderId }),
      ({ entries }) => assert(entries.length > 0),
    ],
    [
      'order by id, HTTP',
      ({ orderId }) => http.getOrder(orderId),
      (order, { account }) => assert.equal(order.account, account),
    ],
    [
      'console, order',
      ({ orderId }) => http.consolePage(`/orders/${orderId}`),
      (html, { transactionId }) => assert(html.includes(transactionId)),
    ],
  ];
}

export async function timeSpreadReads(library, http, orders) {
  const byId = readsById(library, http);
  const reads = [...libraryReads(library), ...httpReads(http), ...byId];

  /** `shift`, from 0 to 1, picks other sales for each pass, so that none warms another's pages. */
  async function* sales(shift, withId) {
    for (let index = 0; index < READS; index++) {
      const number = Math.floor(((index + shift) * orders) / READS);
      const transactionId = transactionIdOf(number);
      const orderId = withId && (await library.listOrders({ transactionId })).data[0].id;
      yield { account: accountOf(number), transactionId, orderId, cursor: number + 2 * CONSOLE_PAGE_SIZE };
    }
  }

  const timesMs = {};
  // Twice over, and the first time only warms the code.
  for (const [pass, entry] of [...reads, ...reads].entries()) {
    const [name, read, check] = entry;
    timesMs[name] = await medianMs(sales(pass / (2 * reads.length), byId.includes(entry)), read, check);
  }
  return timesMs;
}
