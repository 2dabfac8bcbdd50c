import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onEachStore, SQL_STORES } from '../support/stores.ts';
import {
  awkwardText,
  byteDamage,
  damageBytes,
  editJson,
  framing,
  jsonEdits,
  SEARCH,
  SEARCH_TIME,
  SEED,
} from './damage.ts';
import { AUTHORIZED, startTarget, type Target } from './target.ts';

const LARGEST_BODY_BYTES = 128 * 1024;
/** There are many routes, and a run is cheap. */
const WIDE_SEARCH = { ...SEARCH, numRuns: 3 * SEARCH.numRuns };

/** Every /v1 route that the service describes, so that a new one is tested without being listed here. */
async function routesOf({ service }: Target) {
  const { paths } = (await service.get('/openapi.json')).body;
  return Object.entries(paths)
    .filter(([template]) => template.startsWith('/v1/'))
    .flatMap(([template, methods]) =>
      Object.entries(methods).map(([method, { parameters = [], requestBody }]) => ({
        method: method.toUpperCase(),
        template,
        queryNames: parameters.filter((one) => one.in === 'query').map(({ name }) => name),
        bodyNames: Object.keys(requestBody?.content['application/json'].schema.properties ?? {}),
      })),
    );
}

/** Real records and valid values, so that damage gets past the first check. */
async function stock({ paddle, service }: Target) {
  const { billing } = paddle;
  const items = [{ priceId: billing.prices.monthly.id, quantity: 1 }];
  const checkout = { account: 'ada', currency: 'USD', items };
  const { order, customData } = (await service.post('/v1/checkouts', { ...checkout, attemptId: 'paid' }))
    .body;
  const unpaid = (await service.post('/v1/checkouts', { ...checkout, attemptId: 'unpaid' })).body.order;
  const { subscriptionId } = billing.buy({ items, customData });
  billing.buy({ items, customData });
  expect((await paddle.deliver({ to: service.url })).failed).toBe(0);
  const idsOf = async (list: string) => (await service.get(`/v1/${list}`)).body.data.map(({ id }) => id);
  const ids = {
    orders: [order.id, unpaid.id],
    subscriptions: [subscriptionId],
    accounts: ['ada'],
    events: await idsOf('events'),
    cases: await idsOf('cases'),
    notices: await idsOf('notices'),
  };
  let count = 0;
  return {
    pathTo: (template: string, pick: number) =>
      template.replace(/\{\w+\}/, () => {
        const known = ids[template.split('/')[2]] ?? ['unknown'];
        return encodeURIComponent(known[pick % known.length]);
      }),
    bodyFor({ template, bodyNames }) {
      const fresh = `fresh-${count++}`;
      const values = {
        ...checkout,
        ...{
          attemptId: fresh,
          requestId: fresh,
          actor: 'support',
          note: 'A note',
          reason: 'A reason',
          amount: 1,
        },
        ...(template.endsWith('/renewals') && {
          transactionId: fresh,
          periodEnd: new Date(Date.now() + 60 * 86_400_000).toISOString(),
          total: 1000,
          tax: 0,
        }),
      };
      return Object.fromEntries(Object.entries(values).filter(([name]) => bodyNames.includes(name)));
    },
  };
}

const inUrl = fc.oneof(
  awkwardText.map((text) => encodeURIComponent(text.slice(0, 1300).toWellFormed())),
  fc.constantFrom('%', '%ff', '%ed%a0%80', '..', '%2F', 'a'.repeat(9000)),
);

onEachStore(
  '/v1',
  (kind) => {
    test(
      'takes or refuses a damaged body, and always refuses it without the token',
      SEARCH_TIME,
      async () => {
        const target = await startTarget(kind, SEED);
        const { pathTo, bodyFor } = await stock(target);
        const posts = (await routesOf(target)).filter(({ method }) => method === 'POST');
        const statuses = new Set<number>();
        await fc.assert(
          fc.asyncProperty(
            fc.noBias(fc.constantFrom(...posts)),
            fc.nat(),
            fc.oneof({ weight: 2, arbitrary: jsonEdits }, byteDamage),
            framing,
            fc.constantFrom(
              AUTHORIZED,
              AUTHORIZED,
              AUTHORIZED,
              AUTHORIZED,
              { authorization: 'Bearer wrong' },
              {},
            ),
            async (route, pick, damage, framed, credentials) => {
              const valid = bodyFor(route);
              const body = Array.isArray(damage)
                ? editJson(valid, damage)
                : damageBytes(JSON.stringify(valid), damage, LARGEST_BODY_BYTES);
              const headers = { ...credentials, ...framed };
              const { status } = await target.provoke({ path: pathTo(route.template, pick), headers, body });
              if (credentials !== AUTHORIZED) expect(status).toBe(401);
              else if (Buffer.byteLength(body) > LARGEST_BODY_BYTES) expect(status).toBe(413);
              statuses.add(status);
            },
          ),
          WIDE_SEARCH,
        );
        expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 401, 413]));
        await target.expectUnharmed();
      },
    );

    test('takes or refuses a damaged path or query', SEARCH_TIME, async () => {
      const target = await startTarget(kind, SEED);
      const { pathTo, bodyFor } = await stock(target);
      const routes = (await routesOf(target)).flatMap((route) => [
        ...(route.template.includes('{') ? [{ route, name: null }] : []),
        ...route.queryNames.map((name) => ({ route, name })),
      ]);
      const statuses = new Set<number>();
      await fc.assert(
        fc.asyncProperty(
          fc.noBias(fc.constantFrom(...routes)),
          inUrl,
          fc.boolean(),
          async ({ route, name }, text, twice) => {
            const { method, template } = route;
            // The paid order, on which no `wait` waits.
            const path = name
              ? `${pathTo(template, 0)}?${name}=${text}${twice ? `&${name}=1` : ''}`
              : template.replace(/\{\w+\}/, () => text);
            const body = method === 'POST' ? JSON.stringify(bodyFor(route)) : undefined;
            statuses.add((await target.provoke({ method, path, headers: AUTHORIZED, body })).status);
          },
        ),
        WIDE_SEARCH,
      );
      expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
      await target.expectUnharmed();
    });
  },
  SQL_STORES,
);
