import type { DeclineFact } from '@paddlock/domain/ports';
import { z } from 'zod';
import { stampIn } from '../stamp.ts';
import { id, readerOf } from '../values.ts';
import { anything } from './values.ts';

const readDeclined = readerOf(
  'transaction',
  z.object({ id, subscription_id: id.nullish(), custom_data: anything }),
);

export function declineFact(entity: unknown, eventId: string): DeclineFact {
  const {
    id: transactionId,
    subscription_id: subscriptionId = null,
    custom_data: customData,
  } = readDeclined(entity);
  return { type: 'decline', transactionId, subscriptionId, stamp: stampIn(customData), eventId };
}
