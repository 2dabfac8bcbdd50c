import type { Core } from '../../core.ts';
import type { Fact } from '../../model/fact.ts';
import type { Books } from '../../rules/books.ts';
import { conclude } from '../../rules/conclude.ts';
import { recordingOf } from '../../rules/record-facts.ts';

/**
 * Books what Paddle's API said, which has no event id. `alongside` joins the same decision.
 * Resolves to whether anything changed.
 */
export function applyFacts(
  core: Core,
  facts: readonly Fact[],
  alongside?: (books: Books) => void,
): Promise<boolean> {
  const { keys, record } = recordingOf(facts, core.settings.storeName);
  return core.change({
    keys,
    decide(books) {
      record(books);
      alongside?.(books);
      conclude(books);
      return books.changed;
    },
  });
}
