import type { Tally } from '../model/tally.ts';

/** Counts for the overview. No rule reads them. A commit adds to them too, with `ChangeSet.tallies`. */
export interface TallyStore {
  /** Adds to what each hour and name already has. */
  add(tallies: readonly Tally[]): Promise<void>;
  since(hourMs: number): Promise<Tally[]>;
}
