import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Token } from 'marked';
import { root } from '../../scripts/run.mjs';

export const read = (path: string) => readFileSync(join(root, path), 'utf8');

function pagesUnder(folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return /^(\.|node_modules$|dist$)/.test(entry.name) ? [] : pagesUnder(path);
    return path.endsWith('.md') ? [path] : [];
  });
}

/** Every Markdown file of the repository, as a path from its root. */
export const pages = pagesUnder('.');

/** The page's tokens of these types, at any depth. */
export function tokensOf<Type extends string>(page: string, ...types: Type[]) {
  const found: Token[] = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => {
    if (types.includes(token.type as Type)) found.push(token);
  });
  return found as Extract<Token, { type: Type }>[];
}
