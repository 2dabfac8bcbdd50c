import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.mjs';

const { references } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8'));
// tsc trusts its record of the last build, even when the output has since been deleted.
const hasOutput = references.every(({ path }) => existsSync(join(root, path, 'dist')));
if (!run('tsc', ['--build', ...(hasOutput ? [] : ['--force'])])) process.exit(1);
await import('./bundle.mjs');
