import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { root } from '../../scripts/run.mjs';
import { newFolder, outputOf, readManifest } from '../packaging/outside.ts';

let packFile: Promise<string> | undefined;

/** Packs the last build, once for each test file. */
async function pack() {
  const folder = newFolder();
  await outputOf(root, 'npm', ['pack', '--ignore-scripts', '--offline', '--pack-destination', folder]);
  return join(folder, readdirSync(folder)[0]);
}

/** Gives a project the checkout's copies of some packages, which are installed in the folder `from`. */
export function lend(project, from, names) {
  for (const name of names) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(root, from, 'node_modules', name)), link);
  }
}

/**
 * A project outside the checkout, with the files of the folder `source` and the root package's pack
 * file unpacked into it. It asks no registry, and Paddlock finds only the dependencies that it declares.
 */
export async function projectFrom(source?: string) {
  const project = newFolder();
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  const isOwn = (path) => !/^(node_modules|dist|\.next|\.env\.local)$|\.db\b/.test(basename(path));
  if (source) cpSync(join(root, source), project, { recursive: true, filter: isOwn });

  const installed = join(project, 'node_modules/paddlock');
  mkdirSync(installed, { recursive: true });
  packFile ??= pack();
  await outputOf(installed, 'tar', ['-xzf', await packFile, '--strip-components=1']);
  lend(project, '.', Object.keys(readManifest(installed).dependencies));
  return project;
}

/** The same for an example, with all that it depends on. */
export async function projectFromExample(name) {
  const source = `examples/${name}`;
  const project = await projectFrom(source);
  const { dependencies, devDependencies } = readManifest(project);
  const present = ['paddlock', ...Object.keys(readManifest(root).dependencies)];
  const wanted = Object.keys({ ...dependencies, ...devDependencies });
  lend(
    project,
    source,
    wanted.filter((each) => !present.includes(each)),
  );
  return project;
}
