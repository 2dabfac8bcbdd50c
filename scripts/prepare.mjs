// npm runs this to build the package when it installs Paddlock from a git URL. It cannot install the
// workspace that the package is bundled from, so pnpm does. pnpm runs it too, after every install,
// when it has nothing to do. Packing passes --always, so that a fresh clone can be packed.
import { basename } from 'node:path';
import { install } from './set-up.mjs';

const isPnpm = basename(process.env.npm_execpath ?? '').includes('pnpm');
if (!isPnpm || process.argv.includes('--always')) {
  // Building runs no native module, so none is compiled.
  if (!install(['--ignore-scripts', '--filter=paddlock', '--filter=@paddlock/cli...'])) process.exit(1);
  await import('./build.mjs');
}
