// Two ways to Paddlock, with the same names for what both can do.
import assert from 'node:assert/strict';
import { createPaddlock } from 'paddlock';
import { API_TOKEN } from './load/requests.mjs';
import { storeAt } from './store-at.mjs';

export function libraryClient(databaseUrl, providers = [], plans = undefined) {
  const paddlock = createPaddlock({ store: storeAt(databaseUrl), providers, plans });
  return {
    ...paddlock,
    deliver: ({ provider, headers, body }) =>
      paddlock.receiveWebhook(provider, { body, header: (name) => headers.get(name) }),
  };
}

export async function httpClient({ url }) {
  async function call(path, request) {
    const response = await fetch(url + path, { ...request, redirect: 'manual' });
    const text = await response.text();
    assert(response.status < 400, `${path}: ${text}`);
    return { text, headers: response.headers };
  }

  const headers = { authorization: `Bearer ${API_TOKEN}`, 'content-type': 'application/json' };
  async function api(path, input) {
    const request = input ? { method: 'POST', headers, body: JSON.stringify(input) } : { headers };
    return JSON.parse((await call(`/v1${path}`, request)).text);
  }

  const cookie = await signIn(call);
  return {
    deliver: ({ path, headers, body }) => call(path, { method: 'POST', headers, body }),
    checkout: (input) => api('/checkouts', input),
    refund: (id, input) => api(`/orders/${id}/refunds`, input),
    getOrder: (id) => api(`/orders/${id}`),
    listOrders: (query) => api(`/orders?${new URLSearchParams(query)}`),
    getSubscription: (id) => api(`/subscriptions/${id}`),
    entitlements: async (account) => (await api(`/accounts/${account}/entitlements`)).data,
    access: (account) => api(`/accounts/${account}/access`),
    billing: (account) => api(`/accounts/${account}/billing`),
    prices: (query) => api(`/prices?${new URLSearchParams(query)}`),
    search: async (q) => (await api(`/search?${new URLSearchParams({ q })}`)).data,
    claimSales: (account, input) => api(`/accounts/${account}/claim`, input),
    mergeAccount: (account, input) => api(`/accounts/${account}/merge`, input),
    revokeOrder: (id, input) => api(`/orders/${id}/revoke`, input),
    eraseAccount: (account) => api(`/accounts/${account}/erase`, {}),
    /** The page's HTML, or else where it redirects to. */
    async consolePage(path) {
      const reply = await call(`/console${path}`, { headers: { cookie } });
      return reply.headers.get('location') ?? reply.text;
    },
  };
}

async function signIn(call) {
  const cookieOf = ({ headers }) =>
    headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
  const form = await call('/console/sign-in');
  const [, csrf] = /name="csrf" value="([^"]+)"/.exec(form.text);
  const session = await call('/console/sign-in', {
    method: 'POST',
    headers: { cookie: cookieOf(form) },
    body: new URLSearchParams({ csrf, token: API_TOKEN }),
  });
  return `${cookieOf(form)}; ${cookieOf(session)}`;
}

/** How many rows of a console page link to an order. */
export const ordersShown = (html) => html.split('href="/console/orders/').length - 1;
export const CONSOLE_PAGE_SIZE = 25;
