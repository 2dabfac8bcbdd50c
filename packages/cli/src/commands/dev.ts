import { randomBytes } from 'node:crypto';
import { PaddlockError } from '@paddlock/domain';
import { runDemo } from '../dev/demo.ts';
import { type DevRun, startOnSomePort, wayIn } from '../dev/dev-service.ts';
import { EXIT, type ExitCode, type OutputOptions, printResult } from '../output.ts';
import { readVariables, type Variables } from '../settings.ts';
import { untilSignal } from '../signals.ts';

const CREDENTIALS = [
  'PADDLE_WEBHOOK_SECRET',
  'PADDLE_API_KEY',
  'PADDLE_CLASSIC_PUBLIC_KEY',
  'PADDLE_CLASSIC_AUTH_CODE',
];

export async function dev(options: OutputOptions): Promise<ExitCode> {
  const variables = readVariables();
  refuseLive(variables);
  // A closed terminal must not leave the throwaway database behind either.
  const stopped = Promise.race([untilSignal(), new Promise((resolve) => process.on('SIGHUP', resolve))]);
  const run = CREDENTIALS.some((name) => variables[name] !== undefined) ? runOnSandbox : runDemo;
  await run({ variables, options, generatedToken: randomBytes(24).toString('hex'), stopped });
  return EXIT.ok;
}

function refuseLive({ PADDLE_ENVIRONMENT: environment, PADDLE_API_KEY: key }: Variables): void {
  let culprit: string | undefined;
  if (environment?.toLowerCase() === 'live') culprit = 'PADDLE_ENVIRONMENT is live';
  else if (key?.startsWith('pdl_live_')) culprit = 'PADDLE_API_KEY is a live key';
  if (culprit === undefined) return;
  throw new PaddlockError('invalid', `${culprit}, and dev never runs on live settings. Use paddlock serve`);
}

async function runOnSandbox({ variables, options, generatedToken, stopped }: DevRun): Promise<void> {
  const ownToken = variables.PADDLOCK_API_TOKEN;
  const service = await startOnSomePort({ ...variables, PADDLOCK_API_TOKEN: ownToken ?? generatedToken });
  const { text, ...entry } = wayIn(service, ownToken === undefined ? generatedToken : null, '/v1/orders');
  const intro =
    'Paddlock is running on your sandbox settings, and plays nothing. Paddle needs a tunnel to reach it.';
  printResult(options, { mode: 'sandbox', ...entry }, `${intro}\n\n${text}\n\nCtrl-C stops it.`);
  await stopped;
  await service.close();
}
