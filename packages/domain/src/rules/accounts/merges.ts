import { accountId } from '../../values/ids.ts';
import { compareInstants, type Instant } from '../../values/time.ts';
import type { Books } from '../books.ts';

/** An account's record must not grow without end. A sale from before all of these follows the oldest. */
const MOST_MERGES = 20;

export function recordMerge(books: Books, from: string, into: string): void {
  const emptied = books.accounts.get(accountId(from));
  const heir = books.accounts.get(accountId(into));
  heir.heirName = into;
  const earlier = emptied.merges.at(-1)?.intoId === heir.id ? emptied.merges.slice(0, -1) : emptied.merges;
  emptied.merges = [...earlier, { intoId: heir.id, at: books.now }].slice(-MOST_MERGES);
}

/** Each merge must come after the one before it, so the walk ends even where two accounts were merged both ways. */
export function heirOf(books: Books, name: string, since: Instant): string {
  const merge = books.accounts.get(accountId(name)).merges.find(({ at }) => compareInstants(since, at) < 0);
  const heir = merge && books.accounts.get(merge.intoId).heirName;
  return merge && heir ? heirOf(books, heir, merge.at) : name;
}
