import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { freePort } from '../../scripts/free-port.mjs';
import { root } from '../../scripts/run.mjs';
import { scratchFolder } from '../support/stores.ts';

const tsx = pathToFileURL(join(root, 'node_modules/tsx/dist/loader.mjs')).href;

/** Runs an example's `main.ts` on the built packages, in an empty folder, until the test ends. */
export async function startExample(name, paddle, env = {}) {
  const port = await freePort();
  return startServer(process.execPath, ['--import', tsx, join(root, 'examples', name, 'main.ts')], port, {
    PORT: String(port),
    PADDLE_WEBHOOK_SECRET: paddle.billingOptions.webhookSecrets[0],
    ...env,
  });
}

/** Runs a program, by default in an empty folder, until the test ends. Resolves once it listens on the port. */
export async function startServer(program, args, port, env, { cwd = scratchFolder() } = {}) {
  // In a process group of its own, so that its children end with it.
  const child = spawn(program, args, { cwd, detached: true, stdio: ['ignore', 'pipe', 'inherit'], env });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await exited;
  });
  let printed = '';
  child.stdout.on('data', (text) => {
    printed += text;
  });
  const url = `http://127.0.0.1:${port}`;
  await Promise.race([
    vi.waitFor(() => once(connect(port, '127.0.0.1').end(), 'connect'), 45_000),
    exited.then(([code]) => expect.fail(`${args.at(-1)} exited with ${code}`)),
  ]);
  return { url, printed: () => printed };
}
