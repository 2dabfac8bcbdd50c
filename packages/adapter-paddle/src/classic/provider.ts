import type { Provider } from '@paddlock/domain';
import { z } from 'zod';
import { commonOptions, credential, type PaddleOptions, readOptions } from '../options.ts';
import { textAs } from '../values.ts';
import { classicApi } from './api.ts';
import { classicDetails } from './details.ts';
import { readClassicEvent } from './event.ts';
import { classicGateway } from './gateway.ts';
import { classicHistory } from './history.ts';
import { inspectClassic } from './inspect.ts';
import { readPublicKey } from './public-key.ts';
import { classicVerifier } from './signature.ts';
import { CLASSIC } from './values.ts';

export interface PaddleClassicOptions extends PaddleOptions {
  /** The PEM text from Paddle's dashboard. Without it there is no webhook route. */
  readonly publicKey?: string | undefined;
  /** With `authCode`. Without them, nothing calls Paddle. */
  readonly vendorId?: string | number | undefined;
  readonly authCode?: string | undefined;
}

const API_URLS = {
  live: 'https://vendors.paddle.com/api/2.0',
  sandbox: 'https://sandbox-vendors.paddle.com/api/2.0',
};

const classicOptions = z
  .strictObject({
    ...commonOptions,
    publicKey: textAs(
      'the whole PEM text of an RSA public key, which in a .env file needs quotes around its lines',
      readPublicKey,
    ).optional(),
    vendorId: z.coerce.string().trim().regex(/^\d+$/, 'expected a whole number').optional(),
    authCode: credential.optional(),
  })
  .refine(({ vendorId, authCode }) => (vendorId === undefined) === (authCode === undefined), {
    error: 'vendorId and authCode go together: give both or neither',
  });

export function paddleClassic(options: PaddleClassicOptions): Provider {
  const { environment, accountField, publicKey, vendorId, authCode, apiUrl, ...transport } = readOptions(
    'Paddle Classic',
    classicOptions,
    options,
  );
  const reading = { environment, accountField };
  const baseUrl = apiUrl ?? API_URLS[environment];
  const connection = authCode === undefined ? undefined : { ...transport, baseUrl, secret: authCode };
  const api = connection && vendorId ? classicApi(connection, vendorId) : undefined;
  return {
    name: CLASSIC,
    environment,
    accountField,
    verify: publicKey && classicVerifier(publicKey),
    read: (body) => readClassicEvent(body, reading),
    gateway: api && classicGateway(api),
    details: api && classicDetails(api),
    history: api && classicHistory(api, reading),
    inspect: connection && vendorId ? () => inspectClassic(connection, vendorId, environment) : undefined,
  };
}
