import type { Instant } from '../values/time.ts';

/** Something that the host or a person did, as opposed to something that Paddle said. */
export interface Action {
  readonly at: Instant;
  readonly actor: string;
  readonly action: string;
  readonly note: string | null;
  /** The accounts, where the action moved the sale. */
  readonly move?: { readonly from: string | null; readonly to: string };
}

export interface Actor {
  readonly actor: string;
  readonly note?: string | undefined;
}

export function recordAction(
  subject: { history: readonly Action[] },
  at: Instant,
  action: string,
  { actor, note }: Actor,
  move?: Action['move'],
): void {
  subject.history = [...subject.history, { at, actor, action, note: note || null, ...(move && { move }) }];
}
