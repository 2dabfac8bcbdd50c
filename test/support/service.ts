import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './stores.ts';

export const API_TOKEN = 'test-token-7f3a9c1e5b2d4086';
const COMMAND = fileURLToPath(new URL('../../dist/paddlock.js', import.meta.url));

type Variables = Record<string, string | undefined>;

export interface ProcessOptions {
  /** Default: an empty folder, so that no `.env` is found. */
  readonly cwd?: string;
  readonly nodeArguments?: readonly string[];
}

/** Starts the built command with only the given settings. It is killed when the test ends. */
export function spawnPaddlock(args: readonly string[], env: Variables = {}, options: ProcessOptions = {}) {
  if (!existsSync(COMMAND)) throw new Error('Run `pnpm build` first: this test starts dist/paddlock.js');
  const child = spawn(process.execPath, [...(options.nodeArguments ?? []), COMMAND, ...args], {
    cwd: options.cwd ?? scratchFolder(),
    env: { PATH: process.env.PATH, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return { child, output, exited };
}

/** Runs a command to its end: `{ code, stdout, stderr }`. */
export function runPaddlock(args: readonly string[], env?: Variables, options?: ProcessOptions) {
  return spawnPaddlock(args, env, options).exited;
}

/** Calls the API at `url` with the token: `{ status, headers, body }`. */
export function apiClient(url: string) {
  async function call(method: string, path: string, body?: unknown) {
    const response = await fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${API_TOKEN}`, 'content-type': 'application/json' },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const { status, headers } = response;
    return {
      status,
      headers,
      body: await (headers.get('content-type')?.includes('json') ? response.json() : response.text()),
    };
  }
  return {
    url,
    call,
    get: (path: string) => call('GET', path),
    post: (path: string, body?: unknown) => call('POST', path, body),
    /** Posts what the fake Paddle signed. */
    deliver: ({ path, headers, body }: { path: string; headers: Record<string, string>; body: string }) =>
      fetch(url + path, { method: 'POST', headers, body }),
  };
}

/**
 * A real `paddlock serve` on a free port, in the sandbox and on the memory store unless `env` says
 * otherwise. It finds the port in the log, so the level must stay at `info` or below.
 */
export async function startService(env: Variables = {}, options?: ProcessOptions) {
  const defaults = {
    PADDLOCK_DATABASE_URL: 'memory:',
    PADDLOCK_PORT: '0',
    PADDLOCK_API_TOKEN: API_TOKEN,
    PADDLE_ENVIRONMENT: 'sandbox',
  };
  const started = spawnPaddlock(['serve'], { ...defaults, ...env }, options);
  const { child, output, exited } = started;
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on(
      'line',
      (line) => line.includes('Listening on') && resolve(JSON.parse(line).url),
    );
    exited.then(({ code, stderr }) => reject(new Error(`paddlock serve exited with ${code}: ${stderr}`)));
  });
  return {
    ...started,
    ...apiClient(url),
    /** The whole lines logged so far. */
    logs: () =>
      output.stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

export type Service = Awaited<ReturnType<typeof startService>>;
