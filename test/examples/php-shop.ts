import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, vi } from 'vitest';
import { freePort } from '../../scripts/free-port.mjs';
import { root } from '../../scripts/run.mjs';
import { php as phpProgram } from '../../scripts/set-up.mjs';
import { NOTIFY_SECRET } from '../support/notice-inbox.ts';
import { API_TOKEN } from '../support/service.ts';
import { scratchFolder } from '../support/stores.ts';
import { startServer } from './running.ts';

const php = phpProgram.find();
const folder = join(root, 'examples/php-licence-shop');

export const hasPhp = php !== undefined;

/** The example on `php -S` until the test ends, with a connection to its database. */
export async function startPhpShop(paddlockPort, prices, settings = {}) {
  const port = await freePort();
  const scratch = scratchFolder();
  const database = new Database(join(scratch, 'shop.db'));
  onTestFinished(() => database.close());
  database.exec(readFileSync(join(folder, 'src/schema.sql'), 'utf8'));
  const ini = ['-d', `session.save_path=${scratch}`, '-d', 'display_errors=1', '-d', 'error_reporting=-1'];
  const args = [...ini, '-q', '-S', `127.0.0.1:${port}`, '-t', join(folder, 'public')];
  const { url } = await startServer(php, args, port, {
    PADDLOCK_URL: `http://127.0.0.1:${paddlockPort}`,
    PADDLOCK_API_TOKEN: API_TOKEN,
    PADDLOCK_NOTIFY_SECRET: NOTIFY_SECRET,
    PADDLE_ENVIRONMENT: 'sandbox',
    PADDLE_CLIENT_TOKEN: 'test_token',
    SHOP_PRICES: JSON.stringify(prices),
    SHOP_DATABASE: database.name,
    ...settings,
  });
  const post = (path, fields, headers = {}) =>
    fetch(url + path, { method: 'POST', headers, body: new URLSearchParams(fields) });

  return {
    url,
    database,
    checkKey: async (key) => (await post('/check', { key })).json(),

    /** A browser that has opened the shop's page. */
    async visit() {
      const first = await fetch(url);
      const headers = { cookie: first.headers.getSetCookie()[0].split(';')[0] };
      const page = /name="page" value="(\w+)"/.exec(await first.text())[1];
      const html = async () => (await fetch(url, { headers })).text();
      return {
        html,
        keys: async () => [...(await html()).matchAll(/<code>(.*?)<\/code>/g)].map(([, key]) => key),
        async click(offer, onPage = page) {
          const response = await post('/checkout', { offer, page: onPage }, headers);
          return { status: response.status, ...(await response.json()) };
        },
      };
    },
  };
}

export function noticesDelivered(service, timeout = 30_000) {
  return vi.waitFor(
    async () => expect((await service.get('/v1/notices?status=pending')).body.data).toEqual([]),
    {
      timeout,
    },
  );
}
