import { ProviderRefusal } from '@paddlock/domain';
import { z } from 'zod';
import { ForeignReply, fromReply } from '../http.ts';
import { id, listOf, readerOf } from '../values.ts';
import type { BillingApi } from './api.ts';

const readDestinations = readerOf(
  'notification destinations',
  listOf(
    z.object({
      id,
      active: z.boolean(),
      traffic_source: z.string().nullish(),
      endpoint_secret_key: z.string().nullish(),
      subscribed_events: listOf(z.object({ name: z.string() })),
    }),
  ),
);

export interface Destination {
  readonly id: string;
  /** It is switched on, and not for simulated events alone. */
  readonly sendsRealEvents: boolean;
  readonly eventTypes: readonly string[];
}

/** The notification destinations whose webhooks one of our secrets can verify. */
export async function ownDestinations(api: BillingApi, secrets: readonly string[]): Promise<Destination[]> {
  const listed = await api.get('/notification-settings', { per_page: '200' }).catch(refuseIfHidden);
  return fromReply(() => readDestinations(listed))
    .filter((destination) => secrets.includes(destination.endpoint_secret_key ?? ''))
    .map((destination) => ({
      id: destination.id,
      sendsRealEvents: destination.active && destination.traffic_source !== 'simulation',
      eventTypes: destination.subscribed_events.map(({ name }) => name),
    }));
}

/** A proxy that lets only some paths through says no in its own words, and will go on saying it. */
export function refuseIfHidden(error: unknown): never {
  const isHidden = error instanceof ForeignReply && (error.status === 403 || error.status === 404);
  throw isHidden ? new ProviderRefusal('forbidden', error.message) : error;
}
