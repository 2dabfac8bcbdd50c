import { Refusal } from '../refusal.ts';

/** Routes whose permission does not follow from their entity and method. Null needs none. */
const EXCEPTIONS: Readonly<Record<string, string | null>> = {
  'GET /events': 'notification.read',
  'GET /event-types': null,
  'POST /customers/:id/portal-sessions': 'customer_portal_session.write',
  'POST /pricing-preview': 'transaction.read',
  'PATCH /subscriptions/:id/preview': 'subscription.read',
  'GET /subscriptions/:id/update-payment-method-transaction': 'transaction.write',
};

function permissionFor(route: string): string | null {
  const exception = EXCEPTIONS[route];
  if (exception !== undefined) return exception;
  const [method, entities = ''] = route.split(/ ?\//);
  return `${entities.replace(/s$/, '').replaceAll('-', '_')}.${method === 'GET' ? 'read' : 'write'}`;
}

/** Takes a route such as `GET /transactions/:id`. As at Paddle, a key that may write may also read. */
export function requirePermission(granted: readonly string[] | undefined, route: string): void {
  const needed = permissionFor(route);
  if (granted === undefined || needed === null) return;
  if (granted.includes(needed) || granted.includes(needed.replace(/read$/, 'write'))) return;
  throw new Refusal('forbidden', 'This API key is not permitted to make this request', 403);
}
