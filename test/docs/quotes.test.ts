import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/run.mjs';
import { pages, read, tokensOf } from './pages.ts';

/** These show no program that the tests do not run. */
const WHOLLY_QUOTED = /^README|^docs\/guides\/(saas|embedding|another-language|testing)\./;

const withoutIndents = (code) => code.replace(/^ +/gm, '');

/** A block that quotes an example has that file's path as its first line. */
const quotes = pages.flatMap((page) =>
  tokensOf(page, 'code')
    .filter(({ lang }) => ['ts', 'tsx', 'php'].includes(lang))
    .filter(({ text }) => WHOLLY_QUOTED.test(page) || text.startsWith('// examples/'))
    .map(({ text }) => {
      const [heading, ...lines] = text.split('\n');
      return { page, path: heading.replace('// ', ''), code: `${lines.join('\n')}\n` };
    }),
);

it.each(quotes)('$page quotes $path as it is', ({ path, code }) => {
  expect(withoutIndents(read(path))).toContain(withoutIndents(code));
});

it('the README quotes the whole of the first embedding', () => {
  expect(quotes.find(({ page }) => page === 'README.md').code).toBe(read('examples/first-embedding/main.ts'));
});

it('the docs quote every example that is a program', () => {
  const folders = readdirSync(join(root, 'examples'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'prometheus')
    .map(({ name }) => name);

  expect(new Set(quotes.map(({ path }) => path.split('/')[1]))).toEqual(new Set(folders));
});

it('the examples pass tsc against the built packages', () => {
  const { status, stdout } = spawnSync(join(root, 'node_modules/.bin/tsc'), ['--project', 'examples'], {
    cwd: root,
    encoding: 'utf8',
  });

  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
