import type { Change } from '../../engine/change.ts';
import { type Store, schemaOf } from '../../ports/store.ts';
import type { Books } from '../../rules/books.ts';
import { PaddlockError, storageFailure } from '../../values/errors.ts';
import type { Needs } from './needs.ts';

/** `preview` decides and then keeps nothing. `imagine` is a preview on a database that has no tables yet. */
export type Mode = 'write' | 'preview' | 'imagine';

export async function dryRunMode(store: Store): Promise<Mode> {
  const { current, latest } = await schemaOf(store).catch((error) => Promise.reject(storageFailure(error)));
  if (current > 0 && current < latest)
    throw new PaddlockError(
      'conflict',
      'A dry run cannot migrate the database. Run `paddlock migrate` first',
    );
  return current === 0 ? 'imagine' : 'preview';
}

/** Thrown to leave a decision, which drops all that it did. */
class Preview<Answer> {
  readonly answer: Answer;

  constructor(answer: Answer) {
    this.answer = answer;
  }
}

export async function changeOrPreview<Decided, Answer>(
  { engine }: Needs<'engine'>,
  mode: Exclude<Mode, 'imagine'>,
  change: Required<Pick<Change<Books, Decided, Answer>, 'keys' | 'decide' | 'answer'>>,
): Promise<Answer> {
  if (mode === 'write') return engine.change(change);
  try {
    return await engine.change({
      ...change,
      answer(decided, books): never {
        throw new Preview(change.answer(decided, books));
      },
    });
  } catch (error) {
    if (error instanceof Preview) return error.answer;
    throw error;
  }
}
