import type { Core } from '../core.ts';
import type { Books } from '../shell/books.ts';
import { conclude } from '../shell/conclude.ts';
import type { Fact } from './fact.ts';
import { recordingOf } from './record-facts.ts';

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
