import { type Catalogue, checkCatalogue, serveFakePaddle } from '@paddlock/adapter-paddle/testing';
import { PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import { parseInput } from '@paddlock/domain/schemas';
import { z } from 'zod';
import { readJsonFile } from '../json-file.ts';
import { EXIT, type ExitCode, type OutputOptions, printResult } from '../output.ts';
import { portInput } from '../settings.ts';
import { untilSignal } from '../signals.ts';

interface FakePaddleOptions extends OutputOptions {
  readonly to: string;
  readonly port: string;
  readonly catalogue?: string;
  readonly paymentLink?: string;
}

const address = z.url({ protocol: /^https?$/, error: 'expected a URL that starts with http:// or https://' });

export async function serveFake(options: FakePaddleOptions): Promise<ExitCode> {
  const settings = {
    to: parseInput(address, options.to, '--to'),
    port: parseInput(portInput, options.port, '--port'),
    defaultPaymentLink: parseInput(address.optional(), options.paymentLink, '--payment-link'),
    catalogue:
      options.catalogue === undefined
        ? {}
        : readJsonFile<Catalogue>('--catalogue', options.catalogue, checkCatalogue),
  };
  const stopped = untilSignal();
  const fake = await serveFakePaddle(settings).catch((error: unknown) => {
    throw new PaddlockError('unavailable', `Cannot listen on --port: ${messageOf(error)}`);
  });
  const env = Object.fromEntries(Object.entries(fake.env).filter(([name]) => !name.includes('CLASSIC')));
  const text = [
    `A fake Paddle is running, and sends its webhooks to ${settings.to}\n`,
    `Dashboard  ${fake.url}/`,
    `Paddle.js  ${fake.url}/paddle.js\n`,
    ...Object.entries(env).map(([name, value]) => `${name}=${value}`),
    '\nCtrl-C stops it, and it forgets its sales.',
  ];
  printResult(options, { url: fake.url, env }, text.join('\n'));
  await stopped;
  await fake.close();
  return EXIT.ok;
}
