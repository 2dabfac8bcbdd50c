import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { beforeAll, describe, expect, it } from 'vitest';
import { root } from '../../scripts/run.mjs';
import {
  documentedImports,
  INSTALL_TIMEOUT_MS,
  installedVersion,
  installWithNpm,
  outputOf,
  pack,
  readManifest,
} from './outside.ts';

const packages = readdirSync(join(root, 'packages')).map((name) => {
  const folder = join(root, 'packages', name);
  return { folder, ...readManifest(folder) };
});
const entries = packages.flatMap(({ name, folder, exports }) =>
  Object.keys(exports).map((subpath) => ({
    specifier: posix.join(name, subpath),
    source: join(folder, exports[subpath]['@paddlock/source']),
  })),
);
let packFileOf: (name: string) => string;
const atCheckoutVersion = (name) => `${name}@${installedVersion(name)}`;

beforeAll(async () => {
  await outputOf(root, process.execPath, ['scripts/build.mjs']);
  packFileOf = await pack('--filter', './packages/*');
}, INSTALL_TIMEOUT_MS);

async function printedBy(project, program) {
  return JSON.parse(await outputOf(project, process.execPath, ['--input-type=module', '--eval', program]));
}

describe('every package, installed outside the checkout', () => {
  let project: string;
  beforeAll(async () => {
    const others = ['better-sqlite3', 'vitest', '@types/node'].map(atCheckoutVersion);
    project = await installWithNpm([...packages.map(({ name }) => packFileOf(name)), ...others]);
  }, INSTALL_TIMEOUT_MS);

  describe.each(packages)('$name', ({ name }) => {
    const installed = (file) => readFileSync(join(project, 'node_modules', name, file), 'utf8');

    it('has a README and the licence', () => {
      expect(installed('LICENSE')).toBe(readFileSync(join(root, 'LICENSE'), 'utf8'));
      expect(installed('README.md')).toContain(name);
    });

    it('passes publint', async () => {
      const tarball = new Uint8Array(readFileSync(packFileOf(name))).buffer;
      const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
      expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
    });
  });

  it.each(entries)('$specifier exports what its source does', async ({ specifier, source }) => {
    const names = await printedBy(
      project,
      `console.log(JSON.stringify(Object.keys(await import('${specifier}'))))`,
    );
    expect(names.toSorted()).toEqual(Object.keys(await import(source)).toSorted());
  });

  it('has types that resolve, cover what the docs import, and refuse a wrong call', async () => {
    const imports = documentedImports(/@paddlock\/.+/);
    expect(imports).not.toEqual([]);
    writeFileSync(
      join(project, 'host.ts'),
      `${entries.map(({ specifier }, index) => `export * as entry${index} from '${specifier}';`).join('\n')}
      ${imports.join('\n')}
      import { sqliteStore } from '@paddlock/adapter-sqlite';
      import type { Store } from '@paddlock/domain';
      export const store: Store = sqliteStore('shop.db');
      // @ts-expect-error
      sqliteStore(7);`,
    );
    const tsc = join(root, 'node_modules/.bin/tsc');
    const args = ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node', 'host.ts'];
    const printed = await outputOf(project, tsc, args).catch((error) => error.message);
    // Faults inside other people's declarations are theirs; the usual skipLibCheck would hide ours too.
    const ours = /^(?!node_modules\/(?!@paddlock\/)).*error TS.*/gm;
    expect(printed.match(ours)).toBeNull();
    expect(printed).toMatch(/^$|error TS/);
  });
});

describe('domain with adapter-memory', () => {
  let project: string;
  beforeAll(async () => {
    project = await installWithNpm(
      ['domain', 'adapter-memory'].map((name) => packFileOf(`@paddlock/${name}`)),
    );
  }, INSTALL_TIMEOUT_MS);

  it('pulls in no native module and no web framework', () => {
    const files = readdirSync(join(project, 'node_modules'), { recursive: true });
    expect(files).toContain(join('@paddlock', 'domain', 'package.json'));
    expect(files.filter((file) => /\.node$|binding\.gyp$/.test(file))).toEqual([]);
    expect(files.filter((file) => /(fastify|express|hono|koa|inversify)\/package\.json$/.test(file))).toEqual(
      [],
    );
  });

  it('runs by itself', async () => {
    const program = `
      import { memoryStore } from '@paddlock/adapter-memory';
      import { createPaddlock } from '@paddlock/domain';
      const paddlock = createPaddlock({ store: memoryStore() });
      await paddlock.runDue();
      await paddlock.close();
      console.log('"closed"');`;
    expect(await printedBy(project, program)).toBe('closed');
  });
});
