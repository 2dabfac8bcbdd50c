import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { Parser, TextRenderer } from 'marked';
import { expect, it } from 'vitest';
import { root } from '../../scripts/run.mjs';
import { pages, tokensOf } from './pages.ts';

function anchorsOf(page: string): string[] {
  const slugger = new Slugger();
  return tokensOf(page, 'heading').map(({ tokens }) =>
    slugger.slug(new Parser().parseInline(tokens, new TextRenderer())),
  );
}

function linksOf(page: string) {
  return tokensOf(page, 'link', 'image')
    .filter(({ href }) => !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = href.split('#');
      return { href, target: path ? join(dirname(page), path) : page, anchor };
    });
}

const resolves = ({ target, anchor }) =>
  existsSync(join(root, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));

it.each(pages)('every link and anchor in %s resolves', (page) => {
  expect(linksOf(page).flatMap((link) => (resolves(link) ? [] : link.href))).toEqual([]);
});

it('every page that a package names for its readers exists', () => {
  const named = pages
    .flatMap((page) => tokensOf(page, 'codespan'))
    .flatMap(({ text }) => (/^docs\/.+\.md$/.test(text) ? text : []));

  expect(named).not.toEqual([]);
  expect(pages).toEqual(expect.arrayContaining(named));
});

it("the manual's index lists every page", () => {
  const listed = ['docs/README.md', ...linksOf('docs/README.md').map(({ target }) => target)];

  expect(new Set(listed)).toEqual(new Set(pages.filter((page) => page.startsWith('docs/'))));
});
