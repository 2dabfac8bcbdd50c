import type { Paddlock } from '@paddlock/domain';
import type { ComponentChildren } from 'preact';
import type { Outcome } from '../outcome.ts';

/** A value of the link or form that led here. Empty when it is missing. */
export type Given = (name: string) => string;

/**
 * Something that a person can do, in up to three steps: a question, a confirmation, and the deed. Each step
 * starts again from the books, so an old page or a second click meets what is true now.
 */
export type Action = (paddlock: Paddlock, given: Given) => Promise<Task>;

export interface Task {
  /** The page of what it is about. */
  readonly home: string;
  /** What names the subject, carried from step to step. */
  readonly subject: Record<string, string>;
  /** Shown above both steps. */
  readonly about: ComponentChildren;
  readonly question?:
    | { readonly title: string; readonly fields: ComponentChildren; readonly button: string }
    | undefined;
  /** Checks the answers, and works out what would follow. It changes nothing. */
  review(): Promise<Confirmation>;
}

export interface Confirmation {
  readonly title: string;
  readonly effect: ComponentChildren;
  readonly button: string;
  readonly isGrave?: boolean;
  /** In place of the note. */
  readonly fields?: ComponentChildren;
  perform(by: { actor: string; note: string }): Promise<Outcome>;
}

/** What was typed is wrong. The form is shown again with these words. */
export class Mistake extends Error {}

/** There is nothing to do, or it has been done. */
export class Moot extends Error {
  readonly outcome: Outcome;

  constructor(path: string, text: string, tone: Outcome['tone'] = 'plain') {
    super(text);
    this.outcome = { path, text, tone };
  }
}
