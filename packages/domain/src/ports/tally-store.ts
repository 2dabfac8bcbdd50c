export interface Tally {
  /** The start of the hour, in epoch milliseconds. */
  readonly hourMs: number;
  /** At most 64 characters. */
  readonly name: string;
  readonly count: number;
}

/** Hourly counts for the console. They are statistics: no rule reads them. */
export interface TallyStore {
  /** Adds to what each hour and name already has. */
  add(tallies: readonly Tally[]): Promise<void>;
  since(hourMs: number): Promise<Tally[]>;
}
