import type { ReviewFact } from '@paddlock/domain/ports';
import { z } from 'zod';
import { id, readerOf, textOrNull } from '../values.ts';
import { type Alert, revisionOfAlert } from './values.ts';

/** In rising rank: within one second, a rejection stands. */
const STATUSES = ['pending', 'accepted', 'rejected'] as const;

const readReview = readerOf('high-risk alert', z.object({ case_id: id, order_id: id.optional() }));

export function reviewFacts(alert: Alert): ReviewFact[] {
  const given = readReview(alert.fields);
  const status = STATUSES.find((known) => known === alert.fields.status) ?? 'pending';
  const revision = revisionOfAlert(alert, STATUSES.indexOf(status), status !== 'pending');
  return [
    {
      type: 'review',
      stamp: alert.stamp,
      transactionId: given.order_id ?? null,
      productId: textOrNull(id, alert.fields.product_id),
      review: { id: given.case_id, revision, status },
    },
  ];
}
