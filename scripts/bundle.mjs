// Bundles the `paddlock` command and the library into dist/, so that the root package needs no
// workspace package.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { build } from 'rolldown';
import license from 'rollup-plugin-license';
import { declarationsOf } from './declarations.mjs';
import { root } from './run.mjs';
import { withSteadyShapes } from './steady-shapes.mjs';

const ENTRY_FOLDER = 'packages/cli/src/library';
/** V8 keeps each file's text on the heap, at twice the size if one character is not Latin-1. */
const SMALL_IN_MEMORY = {
  comments: { jsdoc: false },
  minifyInternalExports: false,
  minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
};

const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const entries = readdirSync(join(root, ENTRY_FOLDER)).map((file) => basename(file, '.ts'));
const files = new Map();
const licences = new Set();

// Everything goes in but the native module. Chunks lie beside the entry, so `../package.json` means
// the same from each.
await bundle('.', { paddlock: 'packages/cli/src/main.ts' }, ['better-sqlite3'], { format: 'esm' });
files.set('paddlock.js', files.get('paddlock.js').replace(/^(?!#!)/, '#!/usr/bin/env node\n'));

// CommonJS alone, which `import` can load too: a second build would be a second copy of every class.
// The root's dependencies are those whose types or objects a host meets, and stay outside. Inversify
// and Fastify go in all the same, since they load ES modules, which Jest cannot.
await bundle(
  'library',
  Object.fromEntries(entries.map((name) => [name, `${ENTRY_FOLDER}/${name}.ts`])),
  Object.keys(dependencies).filter((name) => !['fastify', 'inversify'].includes(name)),
  { format: 'cjs', strict: true, esModule: false },
);
files.set('library/package.json', '{ "type": "commonjs" }\n');
for (const [name, text] of declarationsOf(entries)) files.set(`library/${name}`, text);

files.set('THIRD-PARTY-LICENSES.txt', [...licences].sort().join(`\n\n${'='.repeat(80)}\n\n`));
replaceFolder(join(root, 'dist'));

async function bundle(folder, input, externals, format) {
  const { output } = await build({
    cwd: root,
    input,
    platform: 'node',
    external: externals.map((name) => new RegExp(`^${name}(/|$)`)),
    resolve: {
      conditionNames: ['@paddlock/source', 'node'],
      // Its main entry is UMD, whose own files a bundler cannot follow.
      alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    },
    transform: { target: 'node20.19' },
    plugins: [license({ cwd: root, thirdParty: { multipleVersions: true, output: keepLicences } })],
    onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
    output: { chunkFileNames: '[name]-[hash].js', keepNames: true, ...SMALL_IN_MEMORY, ...format },
    write: false,
  });
  for (const { fileName, code } of output) files.set(posix.join(folder, fileName), withSteadyShapes(code));
}

function keepLicences(packages) {
  for (const bundled of packages) if (!bundled.name.startsWith('@paddlock/')) licences.add(bundled.text());
}

/** Leaves unchanged files alone, since a running command may be about to load one. */
function replaceFolder(folder) {
  for (const [name, text] of files) {
    const path = join(folder, name);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  const kept = new Set([...files.keys()].map((name) => join(folder, name)));
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile() && !kept.has(path)) rmSync(path);
  }
}
