// Bundles the `paddlock` command into dist/, so that the root package needs no workspace package.
// Everything goes in but the root's own dependencies, which are the native modules.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import license from 'rollup-plugin-license';
import { root } from './run.mjs';

const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const files = new Map();

const { output } = await build({
  cwd: root,
  input: { paddlock: 'packages/cli/src/main.ts' },
  platform: 'node',
  external: Object.keys(dependencies),
  resolve: { conditionNames: ['@paddlock/source', 'node'] },
  transform: { target: 'node20.19' },
  plugins: [
    license({
      cwd: root,
      thirdParty: {
        multipleVersions: true,
        output: (all) => files.set('THIRD-PARTY-LICENSES.txt', notices(all)),
      },
    }),
  ],
  onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
  // Chunks lie beside the entry, so `../package.json` means the same from each.
  output: { chunkFileNames: '[name]-[hash].js', keepNames: true },
  write: false,
});

for (const { fileName, code, isEntry } of output) {
  files.set(fileName, isEntry && !code.startsWith('#!') ? `#!/usr/bin/env node\n${code}` : code);
}
replaceFolder(join(root, 'dist'));

function notices(packages) {
  return packages
    .filter(({ name }) => !name.startsWith('@paddlock/'))
    .map((bundled) => bundled.text())
    .sort()
    .join(`\n\n${'='.repeat(80)}\n\n`);
}

/** Leaves unchanged files alone, since a running command may be about to load one. */
function replaceFolder(folder) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) {
    const path = join(folder, name);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  }
  for (const name of readdirSync(folder)) {
    if (!files.has(name)) rmSync(join(folder, name), { recursive: true });
  }
}
