import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { root } from '../../scripts/run.mjs';

export const INSTALL_TIMEOUT_MS = 900_000;

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
export const installedVersion = (name) => readManifest(join(root, 'node_modules', name)).version;

const scratch = mkdtempSync(join(tmpdir(), 'paddlock-packaging-'));
afterAll(() => rm(scratch, { recursive: true }), INSTALL_TIMEOUT_MS);

/** An empty folder outside the checkout. */
export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** The program's standard output. A failure carries all that it printed. */
export function outputOf(cwd, program, args, env = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
    execFile(program, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** Runs `pnpm pack` in the checkout, and returns a function that gives a package's pack file. */
export async function pack(...filter) {
  const folder = newFolder();
  const { packageManager, version } = readManifest(root);
  await outputOf(root, 'npx', ['--yes', packageManager, ...filter, 'pack', '--pack-destination', folder]);
  return (name) => join(folder, `${name.replace('@paddlock/', 'paddlock-')}-${version}.tgz`);
}

/** A new project into which plain npm has installed `specs`. */
export async function installWithNpm(specs) {
  const project = newFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await outputOf(project, 'npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...specs], {
    npm_config_better_sqlite3_local_prebuilds: await sqlitePrebuilds(),
  });
  return project;
}

/**
 * The checkout's build of better-sqlite3, in the form that its installer looks for before it
 * downloads one or spends minutes compiling.
 */
async function sqlitePrebuilds() {
  const folder = newFolder();
  const { platform, arch, versions } = process;
  const name = `better-sqlite3-v${installedVersion('better-sqlite3')}-node-v${versions.modules}-${platform}-${arch}`;
  const sqlite = join(root, 'node_modules/better-sqlite3');
  await outputOf(sqlite, 'tar', [
    '-czf',
    join(folder, `${name}.tar.gz`),
    'build/Release/better_sqlite3.node',
  ]);
  return folder;
}

/** Every import that a doc or README shows from a package that matches, each under a name of its own. */
export function documentedImports(specifier: RegExp) {
  const pages = [
    'README.md',
    ...readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.md'))
      .map((file) => `docs/${file}`),
    ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}/README.md`),
  ];
  const statement = new RegExp(`^import (?:type )?\\{(.+)\\} from ('(?:${specifier.source})');`, 'gm');
  return pages
    .flatMap((page) => [...readFileSync(join(root, page), 'utf8').matchAll(statement)])
    .flatMap(([, names, from]) => names.split(',').map((name) => ({ name, from })))
    .map(({ name, from }, index) => `import {${name} as documented${index}} from ${from};`);
}
