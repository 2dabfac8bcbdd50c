import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.mjs';
import { startServer } from '../examples/running.ts';
import { outputOf } from '../packaging/outside.ts';

const QUIET = { PATH: process.env.PATH, NEXT_TELEMETRY_DISABLED: '1' };
const nextIn = (project) => join(project, 'node_modules/next/dist/bin/next');

/** `next build`, with no secret in its environment. */
export function nextBuild(project) {
  return outputOf(project, process.execPath, [nextIn(project), 'build'], {
    ...QUIET,
    NODE_ENV: 'production',
  });
}

/** Runs `next dev` or `next start` until the test ends. */
export async function startNext(project, command, env, port?: number) {
  port ??= await freePort();
  const args = [nextIn(project), command, project, '--hostname', '127.0.0.1', '--port', String(port)];
  return startServer(process.execPath, args, port, { ...QUIET, ...env }, { cwd: project });
}
