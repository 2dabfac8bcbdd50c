import type { Provider } from '@paddlock/domain';
import { MINUTE_MS } from '@paddlock/domain/ports';
import { z } from 'zod';
import { commonOptions, credential, type PaddleOptions, readOptions } from '../options.ts';
import { billingApi } from './api.ts';
import { billingDetails } from './details.ts';
import { readBillingEvent } from './event.ts';
import { billingGateway } from './gateway.ts';
import { billingHistory } from './history.ts';
import { inspectBilling } from './inspect.ts';
import { billingVerifier } from './signature.ts';
import { BILLING } from './values.ts';

export interface PaddleBillingOptions extends PaddleOptions {
  /** Each notification destination's secret. Without one there is no webhook route. */
  readonly webhookSecrets?: readonly string[] | undefined;
  /** Without it, nothing calls Paddle. */
  readonly apiKey?: string | undefined;
  /** How far a signature's time may be from ours, in either direction. Default 300 s. */
  readonly signatureWindowMs?: number | undefined;
}

const API_URLS = { live: 'https://api.paddle.com', sandbox: 'https://sandbox-api.paddle.com' };
const KEY_PREFIXES_OF_THE_OTHER = { live: 'pdl_sdbx_', sandbox: 'pdl_live_' };

const billingOptions = z
  .strictObject({
    ...commonOptions,
    webhookSecrets: z.array(z.string().trim().min(1)).max(16).default([]),
    apiKey: credential.optional(),
    signatureWindowMs: z
      .number()
      .positive()
      .default(5 * MINUTE_MS),
  })
  .refine(
    ({ apiKey, apiUrl, environment }) =>
      apiUrl !== undefined || !apiKey?.startsWith(KEY_PREFIXES_OF_THE_OTHER[environment]),
    { path: ['apiKey'], error: 'a sandbox key cannot serve a live store, nor a live key a sandbox one' },
  );

export function paddleBilling(options: PaddleBillingOptions): Provider {
  const { environment, accountField, webhookSecrets, signatureWindowMs, apiKey, apiUrl, ...transport } =
    readOptions('Paddle Billing', billingOptions, options);
  const reading = { environment, accountField };
  const baseUrl = apiUrl ?? API_URLS[environment];
  const connection = apiKey === undefined ? undefined : { ...transport, baseUrl, secret: apiKey };
  const api = connection && billingApi(connection);
  return {
    name: BILLING,
    environment,
    accountField,
    verify: webhookSecrets.length > 0 ? billingVerifier(webhookSecrets, signatureWindowMs) : undefined,
    read: (body) => readBillingEvent(body, reading),
    gateway: api && billingGateway(api, reading),
    details: api && billingDetails(api),
    history: api && billingHistory(api, reading, webhookSecrets),
    inspect: connection && (() => inspectBilling(connection, environment, webhookSecrets)),
  };
}
