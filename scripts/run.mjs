import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program or an installed tool in the checkout, showing its output. Says whether it succeeded. */
export function run(program, args, env = {}) {
  const { status, signal, error } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH, ...env },
    // On Windows, npx and installed tools are batch files.
    shell: process.platform === 'win32' && program !== process.execPath,
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (signal === 'SIGINT') process.kill(process.pid, signal);
  return status === 0;
}
