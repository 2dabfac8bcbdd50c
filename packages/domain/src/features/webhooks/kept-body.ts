import type { InboxEvent } from '../../model/event.ts';
import { transactionIdIn } from '../../rules/events/file-arrival.ts';
import type { Providers } from '../shared/providers.ts';

/** For an event that release 0.1 parked after it had failed: its row names no transaction. */
export function transactionIdInBody(
  providers: Providers,
  { provider }: InboxEvent,
  body: string,
): string | null {
  const translation = providers.named(provider).read(Buffer.from(body)).translate();
  return 'facts' in translation ? transactionIdIn(translation.facts) : null;
}
