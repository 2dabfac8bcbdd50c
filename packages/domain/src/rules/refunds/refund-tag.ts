import type { Adjustment } from '../../model/order.ts';

const MARKER = /\[\S+ refund (ref_[0-9a-f]+)\]/g;

/** Ends a refund's reason, and pairs the provider's report of the refund with our request for it. */
export function refundMarker(storeName: string, entryId: string): string {
  return `[${storeName} refund ${entryId}]`;
}

/** The last marker is ours: any before it was pasted into the reason. */
export function markedEntryId({ reason }: Adjustment): string | undefined {
  return [...reason.matchAll(MARKER)].at(-1)?.[1];
}
