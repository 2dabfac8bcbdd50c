import type { Fact } from '../../model/fact.ts';
import type { Books } from '../../rules/books.ts';
import { messageOf } from '../../values/errors.ts';
import { applyFacts } from './apply-facts.ts';
import type { Needs } from './needs.ts';

/**
 * Books Paddle's reply to a call that has taken effect, and gives the record that `alongside` returned.
 * When storage fails it gives null and never throws: an error would invite a second call, and Paddle's
 * webhook brings the same facts.
 */
export async function bookReply<Subject>(
  needs: Needs<'engine' | 'settings' | 'logger'>,
  subjectId: string,
  facts: readonly Fact[],
  alongside: (books: Books) => Subject,
): Promise<Subject | null> {
  let subject: Subject | null = null;
  try {
    await applyFacts(needs, facts, (books) => {
      subject = alongside(books);
    });
    return subject;
  } catch (error) {
    needs.logger.warn({ subjectId, cause: messageOf(error) }, "Could not record Paddle's reply");
    return null;
  }
}
