import type { Adjustment } from '../../model/order.ts';

const TAG = /\[\S+ refund (ref_[0-9a-f]+)\]/g;

/** Ends a refund's reason, and pairs the provider's report of the refund with our request for it. */
export function refundTag(storeName: string, entryId: string): string {
  return `[${storeName} refund ${entryId}]`;
}

/** The last tag is ours: any before it was pasted into the reason. */
export function taggedEntryId({ reason }: Adjustment): string | undefined {
  return [...reason.matchAll(TAG)].at(-1)?.[1];
}
