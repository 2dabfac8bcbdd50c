import { silentLogger } from '@paddlock/domain';
import { createServer } from '@paddlock/http';
import { onTestFinished } from 'vitest';
import { API_TOKEN } from '../support/service.ts';
import { openShop } from '../support/shop.ts';

export async function serve(paddlock, apiToken = API_TOKEN) {
  const server = await createServer({ paddlock, apiToken, logger: silentLogger });
  onTestFinished(() => server.close());
  return server;
}

/** Keeps cookies and the last page's form token, as a browser would. */
export function visitor(home, headers = {}) {
  const cookies = {};
  let csrf = '';
  async function visit(url, form?, server = home) {
    const response = await server.inject({
      url,
      cookies,
      headers: { ...headers, 'content-type': 'application/x-www-form-urlencoded' },
      ...(form && { method: 'POST', payload: String(new URLSearchParams({ csrf, ...form })) }),
    });
    for (const { name, value } of response.cookies) cookies[name] = value;
    csrf = /name="csrf" value="([^"]+)"/.exec(response.body)?.[1] ?? csrf;
    return response;
  }
  async function signIn(form = {}) {
    await visit('/console/sign-in');
    const response = await visit('/console/sign-in', { token: API_TOKEN, ...form });
    await visit('/console');
    return response;
  }
  return { visit, signIn, cookies, csrf: () => csrf };
}

export async function open() {
  const shop = await openShop('memory');
  const server = await serve(shop.paddlock);
  return { shop, server, ...visitor(server) };
}
