import type { Case } from '../../model/case.ts';
import type { CaseView } from '../../model/shapes/case.ts';

export function viewCase({ unbooked, ...stored }: Case): CaseView {
  return { ...stored, orderId: unbooked ? null : stored.orderId };
}
