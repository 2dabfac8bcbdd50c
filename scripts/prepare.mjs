// npm runs this to build the command when it installs Paddlock from a git URL. It cannot install the
// workspace that the command is bundled from, so pnpm does. pnpm runs it too, after every install.
import { basename } from 'node:path';
import { install } from './set-up.mjs';

const isPnpm = basename(process.env.npm_execpath ?? '').includes('pnpm');
if (!isPnpm) {
  // Bundling runs no native module, so none is compiled.
  if (!install(['--ignore-scripts', '--filter=paddlock', '--filter=@paddlock/cli...'])) process.exit(1);
  await import('./bundle.mjs');
}
