import { jsonReply, type ProviderApi } from '../api/call.ts';
import { Refusal } from '../refusal.ts';
import type { Account } from './account.ts';
import { catalogueRoutes } from './catalogue-routes.ts';
import { customerRoutes } from './customers.ts';
import { requirePermission } from './permissions.ts';
import { type NotificationSetting, readRoutes } from './reads.ts';
import { writeRoutes } from './writes.ts';

function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text || '{}');
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

function authenticate(authorization: string | null, apiKey: string): void {
  if (authorization === null) throw new Refusal('authentication_missing', 'No Authorization header', 403);
  const key = /^bearer (\S+)$/i.exec(authorization)?.[1];
  if (key === undefined) throw new Refusal('authentication_malformed', 'Expected "Bearer" and a key', 403);
  if (key !== apiKey) throw new Refusal('invalid_token', 'The API key is not valid', 403);
}

export function billingApi(
  account: Account,
  { apiKey, permissions }: { readonly apiKey: string; readonly permissions: readonly string[] | undefined },
  setting: NotificationSetting,
): ProviderApi {
  const routes = {
    ...readRoutes(account, setting),
    ...catalogueRoutes(account),
    ...customerRoutes(account),
    ...writeRoutes(account),
  };
  const { ids } = account.world;
  return {
    read: ({ url, text }) => ({ provider: 'billing', path: url.pathname, body: objectIn(text) ?? {} }),

    answer({ method, path }, { url, authorization, text }) {
      authenticate(authorization, apiKey);
      const id = path.split('/')[2] ?? '';
      const name = `${method} ${path.replace(/^(\/[^/]+)\/[^/]+/, '$1/:id')}`;
      const route = routes[name];
      if (route === undefined)
        throw new Refusal('invalid_url', `The fake Paddle has no ${method} ${path}`, 404);
      requirePermission(permissions, name);
      const body = objectIn(text);
      if (body === undefined) throw new Refusal('invalid_json', 'The body is no JSON object');
      const { status = 200, data, pagination } = route({ id, url, body });
      return jsonReply(status, { data, meta: { request_id: ids.uuid(), pagination } });
    },

    refuse: ({ status, code, message, errors }) =>
      jsonReply(status, {
        error: {
          type: status >= 500 ? 'api_error' : 'request_error',
          code,
          detail: message,
          documentation_url: `https://developer.paddle.com/errors/${code}`,
          errors,
        },
        meta: { request_id: ids.uuid() },
      }),
  };
}
