import type { Fact } from '../../model/fact.ts';
import type { Books } from '../../rules/books.ts';
import { keysNamedBy } from '../../rules/fact-keys.ts';
import { recordFacts } from '../../rules/record-facts.ts';
import type { Needs } from './needs.ts';

/**
 * Books what Paddle's API said, which has no event id. `alongside` joins the same decision.
 * Resolves to whether anything changed.
 */
export function applyFacts(
  { engine, settings }: Needs<'engine' | 'settings'>,
  facts: readonly Fact[],
  alongside?: (books: Books) => void,
): Promise<boolean> {
  return engine.change({
    keys: keysNamedBy(facts, settings.storeName),
    decide(books) {
      recordFacts(books, facts);
      alongside?.(books);
    },
    answer: (_, books) => books.hasChanged(),
  });
}
