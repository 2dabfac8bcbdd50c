import { silentLogger } from '@paddlock/domain';
import { createServer } from '@paddlock/http';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { chromiumPath } from '../support/chromium.ts';
import { API_TOKEN } from '../support/service.ts';
import { openShop } from '../support/shop.ts';

let browser: Browser;

export function inChromium(name: string, tests: () => void): void {
  describe.skipIf(!chromiumPath)(`${name} in Chromium`, () => {
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath: chromiumPath });
    });
    afterAll(() => browser.close());
    tests();
  });
}

/** A shop, and a browser that is signed in to its console. `nodeOf` gives the node to serve, if not the shop's own. */
export async function open({
  name = 'support',
  kind = 'memory',
  nodeOf = ({ paddlock }) => paddlock,
  ...options
} = {}) {
  const shop = await openShop(kind, { handlerAttempts: 1, ...options });
  const server = await createServer({ paddlock: nodeOf(shop), apiToken: API_TOKEN, logger: silentLogger });
  const origin = await server.listen({ host: '127.0.0.1', port: 0 });
  const url = `${origin}/console`;
  const page = await browser.newPage();
  onTestFinished(async () => {
    await page.close();
    await server.close();
  });
  const leaving = (act) => Promise.all([page.waitForEvent('load'), act()]);
  async function signIn() {
    await page.getByLabel('API token').fill(API_TOKEN);
    await page.getByLabel('Your name').fill(name);
    await leaving(() => page.keyboard.press('Enter'));
  }
  await page.goto(url);
  await signIn();
  return {
    shop,
    page,
    origin,
    leaving,
    signIn,
    go: (path) => page.goto(url + path),
    text: () => page.locator('main').innerText(),
    fill: (label, text) => page.getByLabel(label).fill(text),
    follow: (label) => leaving(() => page.getByRole('link', { name: label }).first().click()),
    submit: (label) => leaving(() => page.getByRole('button', { name: label }).first().click()),
    /** What the page offers to do, besides its links to other things. */
    offers: () => page.locator('main .button').allInnerTexts(),
    async search(text) {
      await page.getByRole('searchbox').fill(text);
      await leaving(() => page.keyboard.press('Enter'));
    },
    /** Keeps the page's form, and gives a function that sends it as a second click would. */
    async secondClick() {
      const [action, form] = await page
        .locator('main form')
        .evaluate((element) => [element.getAttribute('action'), Object.fromEntries(new FormData(element))]);
      return async () => (await page.request.post(origin + action, { form })).text();
    },
  };
}

export const callsTo = ({ paddle }, route: RegExp) =>
  paddle.calls.filter(({ method, path }) => route.test(`${method} ${path}`));

export const refundCalls = (shop) => callsTo(shop, /^POST \/adjustments$/);
