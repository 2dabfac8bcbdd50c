import { expect, test } from 'vitest';
import { paddleBilling, paddleClassic } from '../src/index.ts';
import { thrownBy } from './payloads.ts';

test.each([
  ['environment', paddleBilling, 'hunter2'],
  ['webhookSecrets', paddleBilling, 'hunter2'],
  ['webhookSecrets', paddleBilling, ['hunter2', ' ']],
  ['webhookSecret', paddleBilling, 'hunter2'],
  ['apiKey', paddleBilling, 'hunter2\nhunter2'],
  ['apiKey', paddleBilling, 'pdl_sdbx_hunter2'],
  ['apiUrl', paddleBilling, 'https://user:hunter2@127.0.0.1'],
  ['signatureWindowMs', paddleBilling, Number.NaN],
  ['timeoutMs', paddleClassic, 0],
  ['clock', paddleClassic, {}],
  ['publicKey', paddleClassic, 'hunter2'],
  ['vendorId', paddleClassic, 'hunter2'],
  ['authCode', paddleClassic, 'hunter2'],
])('a bad %s is named and not echoed, case %#', (name, create, value) => {
  const error = thrownBy(() => create({ environment: 'live', [name]: value }));
  expect(error).toMatchObject({ code: 'invalid', message: expect.stringContaining(name) });
  expect(error.message).not.toContain('hunter2');
});

test('without credentials there is no route and no gateway', () => {
  const bare = { verify: undefined, gateway: undefined };
  expect(paddleBilling({ environment: 'live', webhookSecrets: [] })).toMatchObject({
    name: 'billing',
    ...bare,
  });
  expect(paddleClassic({ environment: 'live' })).toMatchObject({ name: 'classic', ...bare });
});
