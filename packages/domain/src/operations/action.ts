import type { Instant } from '../time.ts';

/** Something that the host or a person did, as opposed to something that Paddle said. */
export interface Action {
  readonly at: Instant;
  readonly actor: string;
  readonly action: string;
  readonly note: string | null;
}
