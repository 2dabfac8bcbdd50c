import { kindEntries } from '../../model/kinds.ts';
import type { Section } from '../../ports/archive.ts';
import type { Store } from '../../ports/store.ts';
import { mirror } from './mirror.ts';

export interface CopyProgress {
  /** The first pass copies. A later one compares both sides again, and carries over what has changed. */
  readonly pass: number;
  readonly step: 'copying' | 'comparing';
  readonly section: string;
  /** How many rows of the section this step has read. */
  readonly rows: number;
}

interface Sides {
  readonly from: Store;
  readonly to: Store;
  readonly onProgress?: ((progress: CopyProgress) => void) | undefined;
}

/**
 * An idle node writes to these too. They are read first in each pass, so if the books have not changed
 * since the pass before, the copy is the whole database as it was at one moment.
 */
const HOUSEKEEPING: readonly Section[] = ['settings', 'leases', 'tallies'];

/** The sections whose rows have ids. */
export function listedSections(): Section[] {
  return [...kindEntries().map(([name]) => name), 'cases', 'events', 'notices', 'deliveries'];
}

/** The walks of one copy through every section. */
export class Passes {
  /** Each section's rows, as the latest pass counted them. */
  readonly rows: Record<string, number> = {};
  overwroteBooks = false;
  private readonly sides: Sides;
  private count = 0;

  constructor(sides: Sides) {
    this.sides = sides;
  }

  async run(): Promise<{ booksChanged: boolean }> {
    const { from, to, onProgress } = this.sides;
    const pass = ++this.count;
    let booksChanged = false;
    for (const section of [...HOUSEKEEPING, ...listedSections(), 'markers' as const]) {
      const mirrored = await mirror(section, from.archive, to.archive, (step, rows) =>
        onProgress?.({ pass, step: pass === 1 ? step : 'comparing', section, rows }),
      );
      this.rows[section] = mirrored.rows;
      if (HOUSEKEEPING.includes(section)) continue;
      booksChanged ||= mirrored.edits > 0;
      this.overwroteBooks ||= mirrored.overwrote;
    }
    return { booksChanged };
  }
}
