import { memoryStore } from '@paddlock/adapter-memory';
import { createPaddlock } from '@paddlock/domain';
import { createServer } from '@paddlock/http';
import { pino } from 'pino';
import { afterAll, expect, it } from 'vitest';
import { optionsInput } from '../../packages/domain/src/features/set-up/options.ts';
import { API_TOKEN } from '../support/service.ts';
import { tokensOf } from './pages.ts';

const SHAPES = 'docs/reference/shapes.md';
const LIBRARY = 'docs/reference/library.md';
const HTTP_API = 'docs/reference/http-api.md';

const paddlock = createPaddlock({ store: memoryStore() });
const server = await createServer({ paddlock, apiToken: API_TOKEN, logger: pino({ level: 'silent' }) });
afterAll(() => server.close());

/** It is generated from the schemas of the library's own inputs and results. */
const openApi = (await server.inject('/openapi.json')).json();
const operations = Object.entries(openApi.paths)
  .filter(([path]) => path.startsWith('/v1/'))
  .flatMap(([path, byVerb]) =>
    Object.entries(byVerb).map(([verb, operation]) => ({
      route: `${verb.toUpperCase()} ${path}`,
      ...operation,
    })),
  );

const codeIn = (text: string) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
const wordsIn = (text: string) => codeIn(text).flatMap((code) => code.match(/[\w.-]+/g) ?? []);
const listOf = (fields: string[]) => fields.toSorted().join(' ');

/** The page's tables whose first heading is one of these, each as rows of cells. */
const tablesOf = (page: string, ...headings: string[]) =>
  tokensOf(page, 'table')
    .filter(({ header }) => headings.includes(header[0].text))
    .map(({ rows }) => rows.map((row) => row.map(({ text }) => text)));

/** Every schema in `value`, at any depth. */
function schemasIn(value: unknown): { properties?: object; enum?: string[] }[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('$ref' in value) return schemasIn(openApi.components.schemas[`${value.$ref}`.split('/').at(-1)]);
  return [value, ...Object.values(value).flatMap(schemasIn)];
}

const results = schemasIn(operations.map(({ responses }) => responses));
const shapes = new Set(
  results.flatMap(({ properties }) => (properties ? listOf(Object.keys(properties)) : [])),
);
const fieldTables = [SHAPES, HTTP_API]
  .flatMap((page) => tablesOf(page, 'Field'))
  .map((rows) => rows.flatMap(([fields]) => codeIn(fields)));

it('every result has its exact fields in the reference, as a table or as {a, b}', async () => {
  const subscription = Object.keys(openApi.components.schemas.Subscription.properties);
  const inBraces = [SHAPES, LIBRARY, HTTP_API]
    .flatMap((page) => tokensOf(page, 'codespan'))
    .flatMap(({ text }) => (/^{[\w, ]+}$/.test(text) ? [text.match(/\w+/g)] : []));
  // The billing page's table has only what it adds to a subscription.
  const extended = fieldTables.map((fields) => [...subscription, ...fields]);
  const documented = [...fieldTables, ...extended, ...inBraces].map(listOf);
  const overview = listOf(Object.keys(await paddlock.overview()));

  expect(shapes.size).toBeGreaterThan(30);
  expect([...shapes, overview].filter((shape) => !documented.includes(shape))).toEqual([]);
});

it('every status, kind, type, reason and error code is named', () => {
  const named = [SHAPES, LIBRARY, HTTP_API, 'docs/concepts/orders.md']
    .flatMap((page) => tokensOf(page, 'codespan'))
    .map(({ text }) => text);
  const values = new Set(results.flatMap((schema) => schema.enum ?? []));

  expect(values).toContain('order.paid');
  expect([...values].filter((value) => !named.includes(value))).toEqual([]);
});

it("the library's reference lists exactly its methods and properties", () => {
  const listed = tablesOf(LIBRARY, 'Method', 'Property')
    .flat()
    .flatMap(([calls]) => codeIn(calls).map((call) => call.split('(')[0]));

  expect(listed.toSorted()).toEqual(Object.keys(paddlock).toSorted());
});

it("the library's reference lists exactly its options", () => {
  const listed = tablesOf(LIBRARY, 'Option')[0].flatMap(([names]) => codeIn(names));

  expect(listed.toSorted()).toEqual(Object.keys(optionsInput.shape).toSorted());
});

it('a misspelt option is refused by name', () => {
  expect(() => createPaddlock({ store: memoryStore(), graceDays: 14 })).toThrow(/^options: .*"graceDays"/);
});

/** A row such as "`POST /v1/orders/{id}/hold`, `/release`" has a method for each of its routes. */
const methodOfRoute = new Map(
  tablesOf(HTTP_API, 'Route')
    .flat()
    .flatMap(([routes, methods]) =>
      codeIn(routes).map((route, index, [first]) => [
        index === 0 ? route : first.replace(/\/[^/]+$/, route),
        codeIn(methods)[index],
      ]),
    ),
);

it('the HTTP reference lists exactly the routes under /v1', () => {
  expect([...methodOfRoute.keys()].toSorted()).toEqual(operations.map(({ route }) => route).toSorted());
});

const SHARED_INPUTS = {
  by: ['actor', 'note'],
  paging: ['limit', 'after', 'newestFirst'],
  owner: ['account'],
};

/** The inputs in a method's row, with those that it names by a word or by another method. */
function inputsOf(method: string): string[] {
  const [calls, input] = tablesOf(LIBRARY, 'Method')
    .flat()
    .find(([cell]) => cell.includes(`\`${method}(`));
  const other = /^As for `(\w+)`/.exec(input)?.[1];
  const shared = Object.entries(SHARED_INPUTS).flatMap(([word, fields]) =>
    input.includes(`_${word}_`) || calls.includes(`, ${word})`) ? fields : [],
  );
  return [...wordsIn(input), ...shared, ...(other ? inputsOf(other) : [])];
}

it.each(operations)('every input of $route is documented', ({ route, parameters = [], requestBody }) => {
  const [, , notes = ''] =
    tablesOf(HTTP_API, 'Route')
      .flat()
      .find(([routes]) => routes === `\`${route}\``) ?? [];
  const documented = [...inputsOf(methodOfRoute.get(route)), ...wordsIn(notes)];
  const inputs = [
    ...parameters.flatMap((parameter) => (parameter.in === 'query' ? parameter.name : [])),
    ...Object.keys(requestBody?.content['application/json'].schema.properties ?? {}),
  ];

  expect(inputs.filter((name) => !documented.includes(name))).toEqual([]);
});
