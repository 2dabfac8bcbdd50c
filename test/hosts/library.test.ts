import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { beforeAll, describe, expect, it } from 'vitest';
import { freePort } from '../../scripts/free-port.mjs';
import { root } from '../../scripts/run.mjs';
import { startServer } from '../examples/running.ts';
import { documentedImports, outputOf, readManifest } from '../packaging/outside.ts';
import { eventually } from '../support/store-hooks.ts';
import { lend, projectFrom, projectFromExample } from './installed.ts';

const manifest = readManifest(root);
const entries = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => posix.join('paddlock', subpath));

let project: string;
beforeAll(async () => {
  project = await projectFrom('test/hosts/jest');
  lend(project, 'test', ['jest']);
  lend(project, '.', ['@types/node']);
});

/** With no `require` of ES modules, which Jest lacks too. */
async function printedBy(program) {
  const args = ['--no-experimental-require-module', '--eval', program];
  return JSON.parse(await outputOf(project, process.execPath, args));
}

describe('the root package', () => {
  it("gives `import` and `require` the same values, and all of its source's", async () => {
    const names = await printedBy(`Promise.all(${JSON.stringify(entries)}.map(async (entry) => {
      const imported = await import(entry);
      return Object.keys(require(entry)).filter((name) => imported[name] === require(entry)[name]).sort();
    })).then((names) => console.log(JSON.stringify(names)))`);

    const sources = entries.map((entry) => `packages/cli/src/library/${entry.split('/')[1] ?? 'index'}.ts`);
    const modules = await Promise.all(sources.map((source) => import(join(root, source))));
    expect(names).toEqual(modules.map((module) => Object.keys(module).sort()));
  });

  it.each([
    ['memory', []],
    ['sqlite', ['better-sqlite3']],
    ['mysql', ['mysql2']],
    ['postgres', ['pg']],
  ])('loads no server and no other driver for a webhook route on %s', async (store, drivers) => {
    const loaded =
      await printedBy(`require('paddlock'); require('paddlock/testing'); require('paddlock/${store}');
      console.log(JSON.stringify(Object.keys(require.cache)))`);

    const isLoaded = (name) => loaded.some((path) => path.includes(`/node_modules/${name}/`));
    expect(Object.keys(manifest.dependencies).filter(isLoaded)).toEqual([...drivers, 'zod']);
    const bundled = loaded.filter((path) => path.includes('/node_modules/paddlock/'));
    const code = bundled.map((path) => readFileSync(path, 'utf8')).join();
    // The bundler names each file that it took in.
    const sources = code.match(/(?<=^\/\/\S* )node_modules\/.*/gm);
    expect(sources).not.toBeNull();
    expect(sources.filter((path) => /fastify|inversify|preact|vitest/.test(path))).toEqual([]);
  });

  it('asks for the versions that the packages are tested with', () => {
    const tested = readdirSync(join(root, 'packages')).flatMap((name) =>
      Object.entries(readManifest(join(root, 'packages', name)).dependencies),
    );
    // The native module is pinned, so that the command has the build that was tested.
    const { 'better-sqlite3': _pinned, ...ranges } = manifest.dependencies;
    expect(tested).toEqual(expect.arrayContaining(Object.entries(ranges)));
  });

  it('passes publint', async () => {
    const pkgDir = join(project, 'node_modules/paddlock');
    const { messages, pkg } = await publint({ pkgDir, pack: false, level: 'warning' });
    // It searches the text for this fault, and finds it inside a bundled package's own function.
    const real = messages.filter(({ code }) => code !== 'CJS_WITH_ESMODULE_DEFAULT_EXPORT');
    expect(real.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  it.each([
    ['5', 'commonjs', 'host.ts', 'examples/nestjs'],
    ['5', 'node16', 'host.cts', 'examples/nestjs'],
    ['7', 'nodenext', 'host.mts', '.'],
  ])('has types for TypeScript %s with module %s', async (_version, module, file, compilerFolder) => {
    const imports = documentedImports(/paddlock(\/\w+)?/);
    expect(imports).not.toEqual([]);
    writeFileSync(
      join(project, file),
      `${entries.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n')}
      ${imports.join('\n')}
      import { createPaddlock, webhookHandler } from 'paddlock';
      import { postgresStore } from 'paddlock/postgres';
      import { createServer } from 'paddlock/server';
      const paddlock = createPaddlock({
        store: postgresStore('postgres://'),
        plans: { free: { default: true, limits: { projects: 1 } }, pro: { features: ['sso'] } },
      });
      webhookHandler(paddlock);
      createServer({ paddlock });
      // @ts-expect-error
      paddlock.access('ada').then(({ features }) => features.includes('soo'));
      paddlock.onInTransaction('order.paid', 'mine', ({ order }, { transaction }) => {
        // @ts-expect-error
        order.totl;
        // @ts-expect-error
        transaction.qery('');
      });
      // @ts-expect-error
      paddlock.checkout({ attemptId: 7 });
      // @ts-expect-error
      createServer({}).then((server) => server.lisen());`,
    );
    const tsc = join(root, compilerFolder, 'node_modules/.bin/tsc');
    // Only the quick compiler reads the declarations themselves, as a host without skipLibCheck would.
    const flags = `--noEmit --strict --target es2022 --types node --skipLibCheck ${compilerFolder !== '.'}`;
    const args = [...flags.split(' '), '--module', module, file];
    const printed = await outputOf(project, tsc, args).catch((error) => error.message);
    expect(printed.match(/^(host\.|node_modules\/paddlock\/|error).*/gm)).toBeNull();
    expect(printed).toMatch(/^$|error TS/);
  });
});

it('Jest, with no configuration, runs a sale', async () => {
  const args = ['node_modules/jest/bin/jest.js', '--json', '--runInBand', '--no-cache'];
  const report = JSON.parse(await outputOf(project, process.execPath, args));
  expect(report).toMatchObject({ success: true, numPassedTests: 4 });
});

it('a NestJS controller takes a payment, and refuses a changed body', async () => {
  const nest = await projectFromExample('nestjs');
  await outputOf(nest, process.execPath, ['node_modules/typescript/bin/tsc']);
  const paddle = fakePaddle({ seed: 1 });
  const port = await freePort();
  const env = { ...paddle.env, PORT: String(port) };
  const { url, printed } = await startServer(process.execPath, [join(nest, 'dist/main.js')], port, env);
  const { events } = paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });

  const { path, headers, body } = paddle.sign(events[0]);
  expect((await fetch(url + path, { method: 'POST', headers, body: `${body} ` })).status).toBe(401);
  expect(await paddle.deliver({ to: url, duplicates: 1 })).toMatchObject({ failed: 0 });
  await eventually(() => expect(printed().match(/^Welcome, ctm_\w+$/gm)).toHaveLength(1));
});
