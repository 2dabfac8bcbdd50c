import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.mjs';
import { startServer } from '../examples/running.ts';
import { outputOf } from '../packaging/outside.ts';

const QUIET = { PATH: process.env.PATH, NEXT_TELEMETRY_DISABLED: '1' };

const CONFIG = {
  // Turbopack follows no link out of its root, and the packages that a test project is lent are links.
  turbopack: { root: '/' },
  // By default Next asks npm's registry whether it should be upgraded.
  experimental: { agentUpgrade: false },
};

/** Configures the project, and returns Next's command. */
function nextIn(project) {
  writeFileSync(join(project, 'next.config.mjs'), `export default ${JSON.stringify(CONFIG)};`);
  return join(project, 'node_modules/next/dist/bin/next');
}

/** `next build`, with no secret in its environment. */
export function nextBuild(project) {
  return outputOf(project, 'env', [
    '-i',
    ...Object.entries(QUIET).map((pair) => pair.join('=')),
    process.execPath,
    nextIn(project),
    'build',
  ]);
}

/** Runs `next dev` or `next start` until the test ends. */
export async function startNext(project, command, env, port?: number) {
  port ??= await freePort();
  const args = [nextIn(project), command, '--hostname', '127.0.0.1', '--port', String(port)];
  return startServer(process.execPath, args, port, { ...QUIET, ...env }, { cwd: project });
}
