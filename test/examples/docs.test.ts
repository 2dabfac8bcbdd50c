import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../../scripts/run.mjs';

const read = (path) => readFileSync(join(root, path), 'utf8');
const withoutIndents = (code) => code.replace(/^ +/gm, '');

const quotes = ['docs/guides/embedding.md', 'docs/guides/saas.md'].flatMap((page) =>
  [...read(page).matchAll(/^```tsx?\n(.*)\n([\s\S]*?)^```/gm)].map(([, heading, code]) => ({
    page,
    path: heading.replace('// ', ''),
    code,
  })),
);

it.each(quotes)('$page quotes $path as it is', ({ path, code }) => {
  expect(withoutIndents(read(path))).toContain(withoutIndents(code));
});

it('the docs quote every example that embeds Paddlock', () => {
  const folders = readdirSync(join(root, 'examples')).filter((name) =>
    existsSync(join(root, 'examples', name, 'package.json')),
  );

  expect(new Set(quotes.map(({ path }) => path.split('/')[1]))).toEqual(new Set(folders));
});

it('the examples pass tsc against the built packages', () => {
  const { status, stdout } = spawnSync(join(root, 'node_modules/.bin/tsc'), ['--project', 'examples'], {
    cwd: root,
    encoding: 'utf8',
  });

  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
