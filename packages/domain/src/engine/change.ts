import type { Key } from '../model/keys.ts';
import type { Peek, UnitOfWork } from '../model/unit-of-work.ts';

/** One change to the store. Both steps are pure, and may run several times: only the run that commits counts. */
export interface Change<Books, Decided, Result> {
  /** The records that it is known to need. It may come to ask for more. */
  readonly keys: readonly Key[];
  /** Given those, a guess at what else it will ask for. They are read before it first decides. */
  readonly likelyKeys?: (peek: Peek) => readonly Key[];
  /** Records what happened. Throwing refuses the change. */
  decide(books: Books): Decided;
  /** Reads the caller's result from the books, once they have been concluded. Throwing drops the change. */
  answer?(decided: Decided, books: Books): Result;
}

/** What the engine is told of the rules. */
export interface Rulebook<Books> {
  open(unit: UnitOfWork): Books;
  /** Runs after every decision, and derives all that follows from it. */
  conclude(books: Books): void;
}
