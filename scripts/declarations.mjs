// Gathers the library's types from what tsc wrote for each package. A declaration bundler would need
// a newer Node, or the compiler API that TypeScript 7 lacks.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from './run.mjs';

const SPECIFIER = /(?<=from |import\(|^import )(['"])((?:\.|@paddlock\/)[^'"]*)\1/gm;
const INVERSIFY = /^import (?:type )?(\{.*\}) from 'inversify';/m;

const read = (path) => readFileSync(join(root, 'packages', path), 'utf8');

/** By file name, the declarations of the entries and of all that they import from the workspace. */
export function declarationsOf(entries) {
  const files = new Map();
  const sourcesByName = new Map(entries.map((name) => [`${name}.d.ts`, `cli/dist/library/${name}.d.ts`]));
  // The loop also visits what it adds.
  for (const [name, source] of sourcesByName) {
    const text = read(source).replace(SPECIFIER, (_match, _quote, specifier) => {
      const target = resolve(specifier, source);
      const targetName = `types/${target.replace('/dist/', '/')}`;
      sourcesByName.set(targetName, target);
      return `'./${posix.relative(posix.dirname(name), targetName).replace(/\.d\.ts$/, '.js')}'`;
    });
    files.set(name, text.replace(INVERSIFY, asImportOfEsModule));
  }
  return files;
}

/** CommonJS declarations must say so when they take types from an ES module. */
function asImportOfEsModule(_statement, names) {
  return `import type ${names.replaceAll('type ', '')} from 'inversify' with { 'resolution-mode': 'import' };`;
}

/** The declaration file that an import in `source` means. Both paths start in packages/. */
function resolve(specifier, source) {
  if (specifier.startsWith('.'))
    return posix.join(posix.dirname(source), specifier.replace(/\.(tsx?|js)$/, '.d.ts'));
  const [, folder, ...subpath] = specifier.split('/');
  const { exports } = JSON.parse(read(`${folder}/package.json`));
  return posix.join(folder, exports[['.', ...subpath].join('/')].types);
}
